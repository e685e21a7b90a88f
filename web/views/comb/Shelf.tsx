import { memo } from "react";
import { bitsOf, type Comb, entryAt, entryName, powerText, termsOfEntry } from "../../figures/comb/layout.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { Cells } from "./Cells.tsx";
import { type Bands, bottomOf, box, rowColour, type Slots } from "./geometry.ts";

interface Props {
  readonly comb: Comb;
  readonly view: Viewport;
  readonly bands: Bands;
  readonly slots: Slots;
}

export const patternWidth = ({ pitch }: Slots, rem: number): number =>
  pitch < 0.4 * rem ? pitch : Math.min(0.72 * pitch, 1.6 * rem);

/** The table: every entry is drawn as the column that calls for it. */
export const Shelf = memo(function Shelf({ comb, view: { rem }, bands: { table: band }, slots }: Props) {
  const { w, size, tables } = comb;
  const { pitch, xOf } = slots;
  const entries = Array.from({ length: tables * size }, (_, entry) => ({ entry, ...entryAt(comb, entry) }));
  const everyLabel = 2 ** Math.max(0, Math.ceil(Math.log2(((0.5 + 0.45 * String(size).length) * rem) / pitch)));
  // Entries narrower than a pixel cannot be told apart, so those tables are drawn blank, with only what is used on them.
  const blank = pitch < 1;
  const used = new Set(comb.columns.map(({ entry }) => entry));
  const drawn = entries.filter(({ entry }) => !blank || used.has(entry));
  return (
    <g className="shelf">
      {blank &&
        entries
          .filter(({ value }) => value === 1)
          .map(({ entry }) => (
            <path key={entry} className="blank" d={box(xOf(entry), band.top, size * pitch, band.height)} />
          ))}
      <Cells
        columns={drawn.map(({ entry, value }) => ({ x: xOf(entry), bits: bitsOf(value, w) }))}
        pitch={blank ? 1.5 : patternWidth(slots, rem)}
        {...{ w, band, rem }}
      />
      {entries
        .filter(({ value }) => value % everyLabel === 0)
        .map(({ entry, value }) => (
          <text key={entry} className="value" x={xOf(entry)} y={bottomOf(band) + 0.75 * rem}>
            {pitch > 2.6 * rem ? entryName(comb, entry) : value}
          </text>
        ))}
    </g>
  );
});

/** An entry as the sum that it is. Terms that would not fit are left out of the middle. */
export function EntrySum({ comb, entry, rem, room }: { comb: Comb; entry: number; rem: number; room: number }) {
  const terms = termsOfEntry(comb, entry);
  const most = Math.max(2, Math.floor(room / (3.7 * rem)) - 1);
  const shown = terms.length > most ? [...terms.slice(0, most - 1), ...terms.slice(-1)] : terms;
  return (
    <>
      {entryName(comb, entry)} ={" "}
      {shown.map(({ row, power }, index) => (
        <tspan key={row}>
          {index > 0 && (shown !== terms && index === most - 1 ? " + … + " : " + ")}
          <tspan className="term" style={{ color: rowColour(row) }}>
            <SvgRich>{powerText(comb, power)}</SvgRich>
          </tspan>
        </tspan>
      ))}
    </>
  );
}
