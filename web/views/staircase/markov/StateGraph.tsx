import { useMemo, useState } from "react";
import { signed } from "../../../model/format.ts";
import type { MarkovChain, MarkovState } from "../../../model/markov.ts";
import { operationOfBase, operationOfDigit } from "../../../model/operations.ts";
import { EXTENT, layoutRing } from "./ring.ts";

function ruleOf({ residues, digits, base, next }: MarkovState): string {
  return `Residue ${residues.join(", ")}: write ${digits.map(signed).join(", ")}, divide by ${base}, and go one of ${next.length} ways`;
}

export function StateGraph({ markov: { modulus, states } }: { markov: MarkovChain }) {
  const { nodes, radius, edges } = useMemo(() => layoutRing(states.map(({ next }) => next)), [states]);
  const [hovered, setHovered] = useState<number>();
  return (
    <svg
      className="state-graph"
      viewBox={`${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`}
      role="img"
      aria-label={`The ${states.length} states modulo ${modulus}, with an arrow for each transition`}
      data-crowded={edges.length > 40}
    >
      {edges.map(({ from, to, d }) => (
        <path
          key={`${from} ${to}`}
          d={d}
          data-operation={operationOfBase(states[from]?.base ?? 2)}
          data-marked={hovered === undefined ? undefined : hovered === from}
        />
      ))}
      {states.map((state, index) => {
        const digit = state.digits.find((candidate) => candidate !== 0);
        const operation = digit === undefined ? undefined : operationOfDigit(digit);
        const label = state.residues.join(",");
        const { x, y } = nodes[index] ?? { x: 0, y: 0 };
        return (
          <g
            key={label}
            data-operation={operation}
            onPointerEnter={() => setHovered(index)}
            onPointerLeave={() => setHovered(undefined)}
          >
            <title>{ruleOf(state)}</title>
            <circle className={operation ? "mark" : "plain"} data-operation={operation} cx={x} cy={y} r={radius} />
            <text x={x} y={y} fontSize={Math.min(15, 1.15 * radius)}>
              {label}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
