import { range } from "d3-array";
import { useMemo } from "react";
import { combinationText } from "../../model/steps.ts";
import { alongArc, arrow, distance, type Panel, pathThrough } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";
import { useHoverLink } from "../../ui/run/hover.tsx";
import { type Hop, trailOf } from "./hops.ts";
import { ArrowPath, type Name, Names } from "./parts.tsx";

const LONGEST_NAME = 8;
/** A step then changes one short path, and the browser keeps the rest as they are. */
const CRUMBS_TO_A_PATH = 40;

export interface TrailProps {
  readonly panel: Panel;
  readonly hops: readonly Hop[];
  /** How many hops are made. With none, all are shown. */
  readonly done: number;
  /** The index of the hop that gives kP, if one does. */
  readonly goal: number | undefined;
}

interface Props extends TrailProps {
  /** One for each hop. Memoise it. */
  readonly places: readonly Position[];
  readonly controlOf: (from: Position, to: Position) => Position;
  /** Names stand on the side of their points that faces away from this. */
  readonly hub?: Position;
  /** The indices of the hops to draw as arrows. By default, the latest. */
  readonly drawn?: readonly number[] | undefined;
}

/** The way to kP as arrows. A long way leaves only dots behind its latest hops. */
export function Trail({ panel, hops, done, goal, places, controlOf, hub, drawn }: Props) {
  const link = useHoverLink();
  const { rem } = panel;
  const present = (done || hops.length) - 1;
  const trail = drawn ?? trailOf(hops.length, done);
  const crumbs = useMemo(() => places.map((place) => `${pathThrough([place])}h0`), [places]);
  const left = drawn ? 0 : (trail[0] ?? 0);
  const shown = trail.flatMap((index) => {
    const [hop, at] = [hops[index], places[index]];
    if (!hop || !at) return [];
    const from = places[index - 1] ?? at;
    // Between marks that touch there is no room for an arrow.
    return [{ index, hop, at, from, control: distance(from, at) > 0.9 * rem ? controlOf(from, at) : undefined }];
  });

  const names = shown
    .filter(({ index }) => index <= present)
    .reverse()
    // The two ends matter most, so they choose their places first.
    .sort((a, b) => Number(b.index === present || b.index === 0) - Number(a.index === present || a.index === 0))
    .flatMap(({ index, hop, at }): Name[] => {
      const text = combinationText(hop);
      const name = text.length <= LONGEST_NAME ? text : index === goal ? "kP" : index === present ? "R" : undefined;
      const bearing = hub && Math.atan2(at.y - hub.y, at.x - hub.x);
      return name ? [{ at, bearing, text: name, operation: hop.kind === "load" ? undefined : hop.kind }] : [];
    });
  const clutter = hub ? [] : shown.flatMap(({ from, control, at }) => (control ? alongArc(from, control, at) : []));
  const standing = places[present];

  return (
    <g className="trail">
      <g className="crumbs">
        {range(0, left, CRUMBS_TO_A_PATH).map((start) => (
          <path key={start} d={crumbs.slice(start, Math.min(left, start + CRUMBS_TO_A_PATH)).join("")} />
        ))}
      </g>
      {shown.map(({ index, hop, at, from, control }) => (
        <g
          key={index}
          className="hop"
          data-operation={hop.kind}
          data-pale={index > present}
          data-present={done > 0 && index === present}
          {...link({ column: hop.column ?? undefined, operations: [hop.kind] })}
        >
          {control && <ArrowPath {...arrow(from, control, at, 0.4 * rem, 0.55 * rem)} />}
          <OperationMark operation={hop.kind} {...at} radius={0.3 * rem} />
        </g>
      ))}
      {standing && <circle className="standing" cx={standing.x} cy={standing.y} r={0.56 * rem} />}
      <Names {...{ names, panel, clutter }} />
    </g>
  );
}
