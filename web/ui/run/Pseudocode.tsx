import "./run.css";
import type { Operation } from "../../model/operations.ts";
import { OperationIcon } from "../drawing/OperationMark.tsx";
import { Pane } from "../page/Pane.tsx";
import { Rich } from "../text/Tex.tsx";
import { useHoverLink } from "./hover.tsx";

export interface Line {
  readonly id: string;
  /** Words with `$mathematics$` and `**keywords**`. */
  readonly text: string;
  readonly indent?: number;
  /** What the line does, which puts that shape beside it and links it to the other panes. */
  readonly operation?: Operation;
}

interface Props {
  readonly title?: string;
  readonly lines: readonly Line[];
  /** The id of the line that has just run, or of several. */
  readonly current?: string | readonly string[] | undefined;
}

export function Pseudocode({ title = "Algorithm", lines, current }: Props) {
  const link = useHoverLink();
  return (
    <Pane title={title}>
      <ol className="pseudocode">
        {lines.map(({ id, text, indent = 0, operation }) => (
          <li
            key={id}
            aria-current={[current].flat().includes(id) ? "step" : undefined}
            {...link({ operations: operation && [operation] })}
          >
            <span className="pseudocode-gutter">{operation && <OperationIcon operation={operation} />}</span>
            <span style={{ paddingLeft: `${1.1 * indent}em` }}>
              <Rich>{text}</Rich>
            </span>
          </li>
        ))}
      </ol>
    </Pane>
  );
}
