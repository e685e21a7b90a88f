import { type CSSProperties, useMemo, useState } from "react";
import type { Curve } from "scalarscope";
import { type Size, useSize } from "../../../figure/useSize.ts";
import { plural } from "../../../text/format.ts";
import { isNarrow } from "../geometry.ts";
import { CORNERS } from "../lattice/plane.ts";
import { type Folded, foldAll } from "./folding.ts";

interface Props {
  readonly scalars: readonly Folded[];
  readonly size: Size;
}

const HEIGHT = 23;

function Drawing({ scalars, size }: Props) {
  const { width, rem } = size;
  const count = scalars.length;
  const [pointed, setPointed] = useState<Folded>();
  const chosen = pointed ?? scalars[Math.floor(0.8 * count)];
  const reach = Math.max(...scalars.map(({ y }) => Math.abs(y))) + 0.8;
  const span = Math.max(...scalars.map(({ x }) => Math.abs(x))) + 0.6;
  const unit = Math.min((8.6 * rem) / reach, width / (2 * span));
  const narrow = isNarrow(size);
  const centre = { x: narrow ? width / 2 : span * unit, y: 14.2 * rem };
  const pitch = width / count;
  const line = 2 * rem;
  const at = ({ x, y }: Folded) => ({ x: centre.x + x * unit, y: centre.y - y * unit });
  const hexagon = `M${CORNERS.map(({ x, y }) => `${x * unit},${y * unit}`).join(" ")}Z`;
  // Scalars that one multiple of δ brings home keep their spacing, so each run of the line lands as one row.
  const runs = scalars.map((_, k) => scalars.filter((s, i) => i > 0 && i <= k && s.y !== scalars[i - 1]?.y).length);
  const tint = (k: number): CSSProperties => ({ color: `var(--series-${[1, 2, 4, 5][(runs[k] ?? 0) % 4]})` });
  const end = chosen && at(chosen);
  const from = ((chosen?.k ?? 0) + 0.5) * pitch;

  return (
    <>
      <text className="heading" y={0.7 * rem}>
        In a line, the scalars reach {count - 1} from zero, and take up to{" "}
        {Math.max(...scalars.map(({ before }) => before))} digits.
      </text>
      {scalars.map((scalar) => (
        <g key={scalar.k} className="folded" style={tint(scalar.k)} onPointerEnter={() => setPointed(scalar)}>
          <rect x={scalar.k * pitch} y={line - 0.5 * rem} width={0.86 * pitch} height={rem} />
          {scalar.k % 10 === 0 && (
            <text className="value" x={Math.min((scalar.k + 0.5) * pitch, width - 0.5 * rem)} y={line + 1.1 * rem}>
              {scalar.k}
            </text>
          )}
          <g transform={`translate(${at(scalar).x} ${at(scalar).y})`}>
            <path d={hexagon} data-chosen={scalar === chosen} />
            <text fontSize={Math.min(0.55 * unit, 0.9 * rem)} fontWeight={scalar.k === 0 ? 800 : 400}>
              {scalar.k}
            </text>
          </g>
        </g>
      ))}
      {end && (
        <path
          className="lit"
          pointerEvents="none"
          d={`M${from},${line + 0.5 * rem}C${from},${end.y - 4 * rem} ${end.x},${line + 2 * rem} ${end.x},${end.y - 0.75 * unit}`}
        />
      )}
      {[
        `Modulo δ they pack into a patch about`,
        `√${count} across, and take at most ${Math.max(...scalars.map(({ after }) => after))} digits.`,
        chosen ? `${chosen.k} goes from ${chosen.before} to ${plural(chosen.after, "digit")}.` : "",
      ].map((words, index) => (
        <text
          key={words}
          className="heading"
          x={narrow ? 0 : 2 * span * unit + 1.5 * rem}
          y={(narrow ? HEIGHT + 0.7 : 17) * rem + (index === 2 ? 2.4 : index) * 1.3 * rem}
        >
          {words}
        </text>
      ))}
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
        className="comb-figure fold"
        width="100%"
        style={{ height: `${size && isNarrow(size) ? HEIGHT + 4.6 : HEIGHT}rem` }}
        role="img"
        aria-label={`The ${scalars.length} scalars of ${curve.name}: a long line, and modulo δ a small patch around zero`}
      >
        {size && <Drawing {...{ scalars, size }} />}
      </svg>
    </div>
  );
}
