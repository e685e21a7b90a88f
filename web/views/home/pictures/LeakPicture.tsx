import { curve, trace } from "scalarscope";
import { OperationMark } from "../../../figure/OperationMark.tsx";
import { methodLabel } from "../../../inputs/methods.ts";
import { PAD, WIDTH } from "./frame.ts";

const KEY = 0b1011001101n;
const PITCH = (WIDTH - 2 * PAD) / 15;

/** What an observer sees: the key spelt out by double-and-add, and the same beat for any key from the ladder. */
export function LeakPicture() {
  return ["binary", "ladder"].map((method, row) => {
    const { steps, chain } = trace(curve("P-192").G, KEY, { method });
    const seen = steps.filter(({ kind, phase }) => phase === "main" && kind !== "load").slice(0, 15);
    const top = PAD + 10 + row * 76;
    return (
      <g key={method}>
        <text x={PAD} y={top}>
          {methodLabel(method)}
        </text>
        {seen.map(({ kind, column }, index) => {
          const x = PAD + (index + 0.5) * PITCH;
          const together = seen.filter((other) => other.column === column).length;
          return (
            <g key={`${column} ${kind}`}>
              <OperationMark operation={kind} x={x} y={top + 19} radius={5.5} />
              {seen[index - 1]?.column !== column && (
                <text
                  x={x + ((together - 1) * PITCH) / 2}
                  y={top + 47}
                  textAnchor="middle"
                  fontSize={17}
                  fontWeight={650}
                  fill={method === "binary" ? "var(--danger)" : "var(--muted)"}
                >
                  {method === "binary" ? chain.digits[column ?? 0] : "?"}
                </text>
              )}
            </g>
          );
        })}
      </g>
    );
  });
}
