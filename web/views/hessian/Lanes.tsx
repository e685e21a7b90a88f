import { memo, useMemo } from "react";
import { isNarrow } from "../../figures/points/fieldSquare.ts";
import { decimal, plural } from "../../model/format.ts";
import { type Framing, toPixels, type Viewport, visible } from "../../ui/drawing/viewport.ts";
import { Zoomable } from "../../ui/drawing/Zoomable.tsx";
import { Block } from "./Block.tsx";
import { layoutFloor } from "./floorLayout.ts";
import { KINDS } from "./forms.ts";
import { type Machine, spanAt, verdictOf } from "./machine.ts";

/** Only the timelines zoom, and only sideways. */
const FRAMING: Framing = { inset: { left: 6.4, right: 3.4 }, largestUnit: 0.5, stretch: [1000, 1] };

interface Props {
  readonly machines: readonly [hessian: Machine, rival: Machine];
  /** How many rounds have run. */
  readonly tick: number;
}

/** A whole multiplication as a strip of its doublings and additions, each as long as its rounds. */
const Timeline = memo(function Timeline({ machine, view, y }: { machine: Machine; view: Viewport; y: number }) {
  const { rem, frame } = view;
  const { left, right } = visible(view);
  const xOf = (tick: number) => Math.max(frame.left, Math.min(frame.right, toPixels(view, { x: tick, y: 0 }).x));
  const gap = view.scaleX > 2 ? 1 : 0;
  const inSight = machine.spans.filter(({ start, end }) => end > left && start < right);
  return (
    <g className="timeline" data-form={machine.form.name} transform={`translate(0 ${y})`}>
      <text x={frame.left - 0.5 * rem} y={0.8 * rem} textAnchor="end">
        {machine.form.name}
      </text>
      {KINDS.map((kind) => (
        <path
          key={kind}
          className="mark"
          data-operation={kind}
          d={inSight
            .filter((span) => span.kind === kind)
            // Additions are drawn thinner, so that colour is not the only cue.
            .map(({ start, end }) => {
              const [top, bottom] = kind === "add" ? [0.2 * rem, 0.85 * rem] : [0, 1.05 * rem];
              return `M${xOf(start).toFixed(2)},${top}H${(xOf(end) - gap).toFixed(2)}V${bottom}H${xOf(start).toFixed(2)}Z`;
            })
            .join("")}
        />
      ))}
      <text className="title total" x={xOf(machine.total) + 0.4 * rem} y={0.85 * rem}>
        {decimal(machine.total)}
      </text>
    </g>
  );
});

function Contents({ machines, tick, view }: Props & { view: Viewport }) {
  const { width, height, rem, frame } = view;
  const [hessian, rival] = machines;
  const zooms = (frame.right - frame.left) / Math.max(hessian.total, rival.total) <= (FRAMING.largestUnit * rem) / 4;
  const { blocks, foot } = useMemo(
    () => layoutFloor(machines, { width, height, rem }, zooms ? 2.4 * rem : 0),
    [machines, width, height, rem, zooms],
  );
  const now = toPixels(view, { x: tick, y: 0 }).x;
  const spans = machines.map((machine) => spanAt(machine, tick));
  const verdict = verdictOf(hessian.total, rival.total);

  return (
    <>
      {blocks.map((slots) => {
        const { form, graphs } = machines[slots.machine] ?? hessian;
        const span = spans[slots.machine];
        return (
          <Block
            key={slots.machine + slots.kind}
            name={form.name}
            kind={slots.kind}
            graph={graphs[slots.kind]}
            slots={slots}
            running={span?.kind === slots.kind ? tick - span.start - 1 : undefined}
          />
        );
      })}
      <text className="verdict" x={(isNarrow(view) ? 0.6 : 1) * rem} y={foot + 1.25 * rem}>
        {isNarrow(view) ? "In this model" : "The rounds of the whole multiplication"}:{" "}
        <tspan className="title">{hessian.total === 0 ? "this scalar needs none" : verdict}</tspan>
      </text>
      {machines.map((machine, index) => (
        <Timeline key={machine.form.name} machine={machine} view={view} y={foot + (1.85 + 1.35 * index) * rem} />
      ))}
      {tick > 0 && now >= frame.left && now <= frame.right + 1 && (
        <path className="playhead" d={`M${now},${foot + 1.6 * rem}v${2.9 * rem}`} />
      )}
    </>
  );
}

/** The thing to see: the Hessian formulas fill every lane in every round, and the usual ones leave holes. */
export function Lanes({ machines, tick }: Props) {
  const length = Math.max(1, ...machines.map(({ total }) => total));
  const world = useMemo(() => ({ width: length, height: 1 }), [length]);
  const totals = machines.map(({ form, total }) => `${form.name} takes ${plural(total, "round")}`).join(", ");
  return (
    <Zoomable
      className="drawing hessian"
      label={`Doubling and addition packed into ${plural(machines[0].graphs.add.lanes, "lane")}. For the whole multiplication, ${totals}`}
      world={world}
      framing={FRAMING}
      focus={tick > 0 ? { x: tick, y: 0.5 } : undefined}
    >
      {(view) => <Contents {...{ machines, tick, view }} />}
    </Zoomable>
  );
}
