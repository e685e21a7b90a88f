import "../../ui/drawing/figure.css";
import "./comb.css";
import { range } from "d3-array";
import { rectangle } from "../../ui/drawing/geometry.ts";
import { type Band, rowColour } from "./layout.ts";

interface Props {
  readonly columns: readonly { readonly x: number; readonly bits: readonly boolean[] }[];
  readonly w: number;
  readonly band: Band;
  readonly pitch: number;
  readonly rem: number;
  /** Draws every row in the parent's colour. */
  readonly plain?: boolean;
  /** The CSS transform that each row's opening animation starts from. */
  readonly foldsFrom?: (row: number, top: number, height: number) => string;
}

/** Columns of bits, row 0 lowest, each row in its colour. Digits are written in wherever they fit. */
export function BitCells({ columns, w, band, pitch, rem, plain, foldsFrom }: Props) {
  const height = band.height / w;
  const gapOf = (size: number) => (size < 4 ? 0 : Math.min(0.12 * size, 0.14 * rem));
  const [gapX, gapY] = [gapOf(pitch), gapOf(height)];
  const fontSize = Math.min(0.72 * height, 0.85 * pitch, 1.3 * rem);
  return range(w).map((row) => {
    const top = band.top + (w - 1 - row) * height;
    const holding = (bit: boolean) => columns.filter(({ bits }) => bits[row] === bit);
    const boxes = (bit: boolean) =>
      holding(bit)
        .map(({ x }) => rectangle(x - (pitch - gapX) / 2, top + gapY / 2, pitch - gapX, height - gapY))
        .join("");
    const style = { fill: plain ? undefined : rowColour(row), "--unfolded": foldsFrom?.(row, top, height) };
    return (
      <g key={row} className={`bit-row middle ${foldsFrom ? "folding" : ""}`} data-row={row} style={style}>
        <path className="zeros" d={boxes(false)} />
        <path className="ones" d={boxes(true)} />
        {fontSize >= 0.68 * rem &&
          columns.map(({ x, bits }) => (
            <text key={x} x={x} y={top + height / 2} fontSize={fontSize} data-bit={Number(bits[row])}>
              {Number(bits[row])}
            </text>
          ))}
      </g>
    );
  });
}
