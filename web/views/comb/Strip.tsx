import { memo } from "react";
import type { Comb } from "../../figures/comb/layout.ts";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { Cells } from "./Cells.tsx";
import { type Band, bottomOf, rowColour } from "./geometry.ts";

interface Props {
  readonly comb: Comb;
  readonly view: Viewport;
  readonly band: Band;
}

/** As wide as the frame allows, but no wider than the cell that it folds into. */
export const stripPitch = ({ w, d }: Comb, { frame, scaleX }: Viewport): number =>
  Math.min((frame.right - frame.left) / (w * d), scaleX);

/** The middle of a digit of the scalar, written out in one line. */
export const stripX = (comb: Comb, view: Viewport, row: number, column: number): number =>
  (view.frame.left + view.frame.right) / 2 + ((comb.w / 2 - row) * comb.d - column - 0.5) * stripPitch(comb, view);

/** The scalar before it is folded: the rows of the matrix, end to end. */
export const Strip = memo(function Strip({ comb, view, band }: Props) {
  const { w, d, columns } = comb;
  const { rem } = view;
  const pitch = stripPitch(comb, view);
  return Array.from({ length: w }, (_, row) => row).map((row) => {
    const piece = columns.map(({ index, bits }) => ({ x: stripX(comb, view, row, index), bits: [bits[row] === true] }));
    const [left, right] = [stripX(comb, view, row, d - 0.5) + 1.5, stripX(comb, view, row, -0.5) - 1.5];
    return (
      <g key={row} className="piece" style={{ color: rowColour(row) }}>
        <Cells columns={piece} w={1} {...{ band, pitch, rem }} plain />
        <path className="bracket" d={`M${left},${bottomOf(band) + 0.12 * rem}v${0.2 * rem}H${right}v${-0.2 * rem}`} />
        <text className="row-name" x={(left + right) / 2} y={bottomOf(band) + 0.9 * rem}>
          {right - left > 3 * rem ? `row ${row}` : row}
        </text>
      </g>
    );
  });
});

/** The comb that gives the method its name: one tooth for each row, on the digits that make one column. */
export function Teeth({ comb, view, band, column }: Props & { column: number }) {
  const xs = Array.from({ length: comb.w }, (_, row) => stripX(comb, view, row, column));
  const spine = band.top - 0.75 * view.rem;
  const teeth = xs.map((x) => `M${x},${spine}V${band.top - 0.15 * view.rem}`).join("");
  return <path className="teeth" d={`M${xs[0]},${spine}H${xs.at(-1)}${teeth}`} />;
}
