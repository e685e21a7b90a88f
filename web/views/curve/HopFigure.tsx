import { useMemo } from "react";
import type { Point } from "scalarscope";
import type { HistoryMode } from "../../app/state/location.ts";
import { canDrawLines, lineThrough, pixelOf } from "../../figures/points/plane.ts";
import { bowed, type Panel, pathThrough } from "../../ui/drawing/geometry.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { clockOf } from "./clock.ts";
import { FieldPlane } from "./FieldPlane.tsx";
import { type Cycle, cycleOf, lineOfHop } from "./hops.ts";
import { Diptych, Title } from "./parts.tsx";
import { Ring } from "./Ring.tsx";
import { Trail, type TrailProps } from "./Trail.tsx";

const controlOf = (from: Position, to: Position) => bowed(from, to, 0.16);

interface Props extends Omit<TrailProps, "panel"> {
  readonly P: Point;
  /** With none, P cannot be moved. */
  readonly onMove?: (key: string, text: string, mode: HistoryMode) => void;
}

function Scatter({ panel, cycle, P, onMove, ...trail }: Props & { panel: Panel; cycle: Cycle }) {
  const { curve } = P;
  const { hops, done } = trail;
  const places = useMemo(() => hops.map(({ point }) => pixelOf(panel, curve.field, point)), [hops, panel, curve]);
  const hop = hops[done - 1];
  const strands = canDrawLines(curve.field) ? lineThrough(panel, lineOfHop(P, hops[done - 2], hop)) : [];

  function nameOf(point: Point) {
    const multiple = cycle.points.findIndex((other) => other.equals(point));
    return multiple > 0 ? `$${multiple === 1 ? "" : multiple}P$` : undefined;
  }

  return (
    <FieldPlane {...{ panel, curve, onMove, nameOf }} movable={onMove ? { P } : {}}>
      <path className="line faint" data-operation={hop?.kind} d={strands.map(pathThrough).join("")} />
      <Trail {...trail} {...{ panel, places, controlOf }} />
    </FieldPlane>
  );
}

/** The same hops twice: among the points where their coordinates put them, and among the multiples in order. */
export function HopFigure({ label, ...props }: Props & { label: string }) {
  const { P, hops, done, goal } = props;
  const cycle = useMemo(() => cycleOf(P), [P]);
  const clock = useMemo(() => clockOf(cycle.length), [cycle]);
  const period = clock.logarithmic ? "a logarithmic scale" : `$${cycle.length === 1n ? "" : cycle.length}P = O$`;
  return (
    <Diptych label={label} over={(panel) => <Ring {...{ panel, clock, hops, done, goal }} />}>
      {([panel, second]) => (
        <>
          <Scatter {...props} {...{ panel, cycle }} />
          <Title panel={second}>{`The multiples of $P$ in order: ${period}`}</Title>
        </>
      )}
    </Diptych>
  );
}
