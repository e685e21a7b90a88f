import { memo } from "react";
import type { Size } from "../../../figure/useSize.ts";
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
    x: left + cos * shell.centre.x - sin * shell.centre.y,
    y: top - sin * shell.centre.x - cos * shell.centre.y,
    /** About how wide it is drawn, in rem. */
    girth: (Math.SQRT2 ** shell.length * scale) / rem,
  }));
  const obstacles = stops.flatMap((stop) => [stop, ...stop.arc]);
  const named = shells.filter(
    ({ x, y, girth }) =>
      girth > 5.5 &&
      x > 2.5 * rem &&
      x < width - 2.5 * rem &&
      y > rem &&
      y < height - rem &&
      obstacles.every((other) => Math.abs(other.x - x) > 2.4 * rem || Math.abs(other.y - y) > 0.9 * rem),
  );
  return (
    <>
      <g className="dragon" transform={`matrix(${cos} ${-sin} ${-sin} ${-cos} ${left} ${top})`}>
        {shells.map(({ length, outline, girth }) => (
          <path
            key={length}
            d={outline}
            style={{ color: `var(--series-${[1, 2, 4][(length + level) % 3]})` }}
            fillOpacity={Math.min(0.3, Math.max(0.04, 0.38 - 0.055 * Math.log2(girth)))}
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
