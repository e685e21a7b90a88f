import { type CSSProperties, useMemo } from "react";
import type { Curve } from "scalarscope";
import { decimal, plural } from "../../../model/format.ts";
import { isNarrow } from "../../../ui/drawing/ColumnZoom.tsx";
import { type Size, useSize } from "../../../ui/drawing/useSize.ts";
import { usePointed } from "../../../ui/run/hover.tsx";

import { CORNERS, ROW } from "../lattice/plane.ts";
import { EXAMPLE, type Folded, foldAll } from "./folding.ts";

interface Props {
  readonly scalars: readonly Folded[];
  readonly size: Size;
}

const mean = (values: readonly number[]): string =>
  decimal(values.reduce((sum, value) => sum + value) / values.length, 1);

function Drawing({ scalars, size }: Props) {
  const { width, rem } = size;
  const count = scalars.length;
  const [pointed, pointing] = usePointed<Folded>();
  const chosen = pointed ?? scalars[EXAMPLE];
  const reach = Math.max(...scalars.map(({ y }) => Math.abs(y))) + 0.8;
  const span = Math.max(...scalars.map(({ x }) => Math.abs(x))) + 0.6;
  const unit = Math.min((8.6 * rem) / reach, width / (2 * span));
  const narrow = isNarrow(size);
  const centre = { x: width / 2, y: 14.6 * rem };
  const pitch = width / count;
  const line = 3.1 * rem;
  const at = ({ x, y }: Folded) => ({ x: centre.x + x * unit, y: centre.y - y * unit });
  const hexagon = `M${CORNERS.map(({ x, y }) => `${x * unit},${y * unit}`).join(" ")}Z`;
  // Scalars that one multiple of δ brings home keep their spacing, so each run of the line lands as one row.
  const tint = ({ y }: Folded): CSSProperties => ({
    color: `var(--series-${[1, 2, 4, 6, 5][(Math.round(y / ROW) + 100) % 5]})`,
  });
  const end = chosen && at(chosen);
  const from = ((chosen?.k ?? 0) + 0.5) * pitch;

  return (
    <>
      <text className="heading" y={0.7 * rem}>
        {narrow ? "In a line" : `The ${count} scalars in a line`}: {mean(scalars.map(({ before }) => before))} digits on
        average
      </text>
      {scalars.map((scalar) => (
        <g key={scalar.k} className="folded" style={tint(scalar)} {...pointing(scalar)}>
          <rect x={scalar.k * pitch} y={line - 0.5 * rem} width={0.86 * pitch} height={rem} />
          {scalar.k % 10 === 0 && (
            <text className="value" x={Math.min((scalar.k + 0.5) * pitch, width - 0.5 * rem)} y={line - 1.05 * rem}>
              {scalar.k}
            </text>
          )}
          <g transform={`translate(${at(scalar).x} ${at(scalar).y})`}>
            <path d={hexagon} />
            <text fontSize={Math.min(0.55 * unit, 0.9 * rem)} fontWeight={scalar.k === 0 ? 800 : 400}>
              {scalar.k}
            </text>
          </g>
        </g>
      ))}
      {end && <path className="lit" d={hexagon} transform={`translate(${end.x} ${end.y})`} />}
      {end && (
        <path
          className="lit"
          d={`M${from},${line + 0.5 * rem}C${from},${line + 2.5 * rem} ${end.x},${line + rem} ${end.x},${end.y - 0.75 * unit}`}
        />
      )}
      <text className="heading" x={centre.x} y={24.1 * rem} textAnchor="middle">
        {narrow ? "Modulo δ" : "The same scalars modulo δ"}: {mean(scalars.map(({ after }) => after))} digits on average
      </text>
      {chosen && (
        <text x={centre.x} y={25.4 * rem} textAnchor="middle">
          In base τ, {chosen.k} goes from {chosen.before} to {plural(chosen.after, "digit")}.
        </text>
      )}
    </>
  );
}

/** All the scalars of a tiny Koblitz curve, on the number line and where reduction puts them. */
export function Fold({ curve }: { curve: Curve }) {
  const [ref, size] = useSize();
  const scalars = useMemo(() => foldAll(curve), [curve]);
  return (
    <div ref={ref}>
      <svg
        className="comb-fold"
        role="img"
        aria-label={`The ${scalars.length} scalars of ${curve.name}: a long line, and modulo δ a small patch around zero`}
      >
        {size && <Drawing {...{ scalars, size }} />}
      </svg>
    </div>
  );
}
