import "./run.css";
import type { Counts } from "scalarscope";
import {
  costFigure,
  costText,
  FIELD_OPERATION_WORDS,
  FIELD_OPERATIONS,
  type Prices,
  pricesText,
  weigh,
} from "../../model/cost.ts";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { OperationIcon } from "../drawing/OperationMark.tsx";
import { Pane } from "../page/Pane.tsx";
import { useHoverLink } from "./hover.tsx";

const COUNTED = ["double", "triple", "frobenius", "add"] as const;

interface Props {
  readonly title?: string;
  readonly spent: Counts;
  /** What the whole run will have spent. */
  readonly total: Counts;
  readonly prices: Prices;
}

/** The running cost: group operations as bars that fill, then field operations, then one figure in multiplications. */
export function CostPane({ title = "Cost so far", spent, total, prices }: Props) {
  const link = useHoverLink();
  const longest = Math.max(...COUNTED.map((operation) => total[operation]));
  const glossary = FIELD_OPERATIONS.map((letter) => `${letter}: a field ${FIELD_OPERATION_WORDS[letter]}`).join("\n");
  return (
    <Pane title={title} aside={pricesText(prices, total)}>
      <ul className="cost-rows">
        {COUNTED.filter((operation) => total[operation] > 0).map((operation) => (
          <li
            key={operation}
            data-operation={operation}
            {...link({ operations: operation === "add" ? ["add", "subtract"] : [operation] })}
          >
            <OperationIcon operation={operation} />
            <span>{OPERATION_WORDS[operation].noun}s</span>
            <span className="cost-bar" style={{ width: `${(100 * total[operation]) / longest}%` }}>
              <span style={{ scale: `${spent[operation] / total[operation]} 1` }} />
            </span>
            <span>
              {spent[operation]} <span className="muted">of {total[operation]}</span>
            </span>
          </li>
        ))}
      </ul>
      <p className="cost-sum" title={glossary}>
        <span className="cost-text">{costText(spent)}</span>
        <span>
          <strong>{costFigure(weigh(spent, prices))}</strong>{" "}
          <span className="muted">of {costFigure(weigh(total, prices))} multiplications</span>
        </span>
      </p>
    </Pane>
  );
}
