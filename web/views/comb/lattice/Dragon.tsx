import { memo } from "react";
import type { Size } from "../../../ui/drawing/useSize.ts";
import type { Position } from "../../../ui/drawing/viewport.ts";
import { driftAt, headingAt, shellsOf } from "./dragon.ts";
import { type Mu, ROW } from "./plane.ts";
import type { Leg } from "./walk.ts";

interface Props {
  readonly mu: Mu;
  readonly leg: Leg;
  readonly size: Size;
}

function latticeDots({ origin, scale }: Leg, { width, height }: Size): string {
  let dots = "";
  const pitch = scale * ROW;
  for (let row = Math.ceil(-origin.y / pitch); origin.y + row * pitch < height; row++) {
    const first = (origin.x + (Math.abs(row) * scale) / 2) % scale;
    for (let x = first; x < width; x += scale) dots += `M${x.toFixed(1)},${(origin.y + row * pitch).toFixed(1)}h0`;
  }
  return dots;
}

/** The plane, shaded by how many digits each point takes, with the lattice itself once it is coarse enough to see. */
export const Dragon = memo(function Dragon({ mu, leg, size }: Props) {
  const { level, scale, origin, stops } = leg;
  const { width, height, rem } = size;
  const [heading, drift] = [headingAt(mu, level), driftAt(mu, level)];
  const [cos, sin] = [heading.x * scale, heading.y * scale];
  const [left, top] = [origin.x + drift.x * scale, origin.y - drift.y * scale];
  const shells = shellsOf(mu).map((shell) => ({
    ...shell,
    /** About how wide it is drawn, in rem. */
    girth: (Math.SQRT2 ** shell.length * scale) / rem,
  }));
  const obstacles = stops.flatMap((stop) => [stop, ...stop.arc]);
  const isClear = ({ x, y }: Position) =>
    Math.abs(x - width / 2) < width / 2 - 3 * rem &&
    Math.abs(y - height / 2) < height / 2 - rem &&
    Math.abs(y - origin.y) > 0.7 * rem &&
    obstacles.every((other) => Math.abs(other.x - x) > 2.6 * rem || Math.abs(other.y - y) > rem);
  const named = shells.flatMap(({ length, centres, girth }) => {
    // A name goes in the largest part of its tile that has room for it.
    const spot = centres
      .filter((_, index) => girth / Math.SQRT2 ** Math.floor(Math.log2(index + 1)) > 5)
      .map(({ x, y }) => ({ x: left + cos * x - sin * y, y: top - sin * x - cos * y }))
      .find(isClear);
    return spot ? [{ length, ...spot }] : [];
  });
  return (
    <>
      <g className="dragon" transform={`matrix(${cos} ${-sin} ${-sin} ${-cos} ${left} ${top})`}>
        {shells.map(({ length, outline, girth }) => (
          <path
            key={length}
            d={outline}
            style={{ color: `var(--series-${[1, 2, 4, 6, 5, 3][(length + level) % 6]})` }}
            fillOpacity={Math.min(0.3, Math.max(0.09, 0.38 - 0.05 * Math.log2(girth)))}
            strokeWidth={1 / scale}
          />
        ))}
      </g>
      <path className="axis" d={`M0,${origin.y}H${width}`} />
      {level === 0 && scale > 0.55 * rem && <path className="dots" d={latticeDots(leg, size)} />}
      {named.map(({ length, x, y }) => (
        <text key={length} className="shell-name" x={x} y={y}>
          {length + level} digits
        </text>
      ))}
    </>
  );
});
