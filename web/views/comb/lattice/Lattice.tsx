import "./lattice.css";
import { useMemo } from "react";
import { plural } from "../../../model/format.ts";
import { Drawing } from "../../../ui/drawing/Drawing.tsx";
import type { Size } from "../../../ui/drawing/useSize.ts";
import { useHoverLink } from "../../../ui/run/hover.tsx";
import { Dragon } from "./Dragon.tsx";
import { remainderText } from "./plane.ts";
import { layoutLeg, legStart, type Walk } from "./walk.ts";

interface Props {
  readonly walk: Walk;
  /** How many digits are written. */
  readonly step: number;
  readonly onPick: (step: number) => void;
}

function Spiral({ walk, step, onPick, size }: Props & { size: Size }) {
  const { rem, width } = size;
  const start = legStart(walk, step);
  const leg = useMemo(() => layoutLeg(walk, start, size), [walk, start, size]);
  const link = useHoverLink();
  const { origin, stops } = leg;
  const here = stops[step - start];
  const left = walk.stops[step];
  const reached = (index: number) => step === 0 || index <= step;
  // Stops crowd together towards 0, where a full-sized disc would hide its neighbours.
  const radiusOf = ({ x, y }: { x: number; y: number }) =>
    Math.min(0.62 * rem, 0.42 * Math.max(Math.hypot(x - origin.x, y - origin.y), leg.level === 0 ? leg.scale : 0));
  const tag = left ? remainderText(left) : "";
  const half = (0.3 * tag.length + 0.4) * rem;

  return (
    <>
      <Dragon mu={walk.mu} {...{ leg, size }} />
      {stops.map(({ index, x, y, arc: [from, ...arc] }) => (
        <g key={index} data-reached={reached(index + 1)}>
          {from && <path className="take" data-operation="add" d={`M${x},${y}L${from.x},${from.y}`} />}
          {from && (
            <polyline
              className="divide"
              data-operation="frobenius"
              points={[from, ...arc].map((point) => `${point.x},${point.y}`).join(" ")}
            />
          )}
        </g>
      ))}
      <circle className="origin" cx={origin.x} cy={origin.y} r={0.22 * rem} />
      {stops.map((stop) => {
        const { index, digit, x, y } = stop;
        const radius = radiusOf(stop);
        if (digit === undefined) return null;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: a click is a shortcut for what the stepper does
          <g
            key={index}
            className="stop"
            data-digit={digit}
            data-reached={reached(index)}
            onClick={() => onPick(index)}
            {...link({ column: index, operations: digit ? ["add", "frobenius"] : ["frobenius"] })}
          >
            <circle cx={x} cy={y} r={radius} />
            {radius > 0.36 * rem && (
              <text x={x} y={y} fontSize={1.45 * radius}>
                {digit}
              </text>
            )}
          </g>
        );
      })}
      {here && (
        <g className="here">
          <circle cx={here.x} cy={here.y} r={radiusOf(here) + 0.25 * rem} />
          <text x={Math.max(half, Math.min(width - half, here.x))} y={here.y + (here.y < 2.6 * rem ? 1.6 : -1.6) * rem}>
            {tag}
          </text>
        </g>
      )}
    </>
  );
}

/** The τ-adic recoding as a spiral to 0, over the fractal that its digits fill. It fills its parent. */
export function Lattice(props: Props) {
  const { stops, chain } = props.walk;
  const from = stops[0] ? remainderText(stops[0]) : "0";
  return (
    <Drawing
      className="lattice"
      label={`The walk from ${from} to 0 on the lattice Z[τ], in ${plural(chain.digits.length, "step")}`}
    >
      {(size) => <Spiral {...props} size={size} />}
    </Drawing>
  );
}
