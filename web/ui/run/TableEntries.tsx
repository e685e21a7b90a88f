import "./run.css";
import type { Field, TracedPoint } from "scalarscope";
import { elementText, plural, shorten } from "../../model/format.ts";
import type { AnyMultiple } from "../../model/multiple.ts";
import { Pane } from "../page/Pane.tsx";
import { useHoverLink } from "./hover.tsx";
import { Multiple } from "./PointValue.tsx";

interface Props {
  readonly table: readonly TracedPoint<AnyMultiple>[];
  readonly field: Field;
  /** The entry that the present step uses or makes. */
  readonly current: number | undefined;
}

/** The precomputed points of a run. */
export function TableEntries({ table, field, current }: Props) {
  const link = useHoverLink();
  const coordinates = ([x, y, z]: TracedPoint["point"]) =>
    z === 0n ? "at infinity" : `(${[x, y].map((value) => shorten(elementText(value, field), 21)).join(", ")})`;
  return (
    <Pane title="Table" aside={plural(table.length, "point")}>
      <ol className="table-entries">
        {table.map((point, entry) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: an entry is its index
            key={entry}
            title={coordinates(point.point)}
            aria-current={entry === current ? "step" : undefined}
            {...link({ entry })}
          >
            <Multiple of={point} />
          </li>
        ))}
      </ol>
    </Pane>
  );
}
