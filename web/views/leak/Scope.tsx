import "./leak.css";
import { type MouseEvent, useMemo } from "react";
import type { Prices } from "../../model/cost.ts";
import { methodLabel } from "../../model/methods.ts";
import { ColumnZoom, isNarrow, roomForTools } from "../../ui/drawing/ColumnZoom.tsx";
import type { Viewport } from "../../ui/drawing/viewport.ts";
import { useHovered, useSetHovered } from "../../ui/run/hover.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { axisOf, type Lane, openingOf } from "./layout.ts";
import { candidatesText } from "./observer.ts";
import { rowsOf, Trace } from "./Trace.tsx";

interface Props {
  readonly lanes: readonly Lane[];
  /** The lane that the stepper follows, and how many of its operations are done. The others keep the same clock. */
  readonly stepped: Lane;
  readonly step: number;
  readonly prices: Prices;
  readonly hide: boolean;
  readonly onPick?: (lane: Lane, step: number) => void;
}

/** In rem. Lanes that need less than the stage are centred on it. */
const TALLEST = 15;

function Lanes({ lanes, stepped, step, prices, hide, onPick, view }: Props & { view: Viewport }) {
  const { rem, frame, width, originX, scaleX } = view;
  const { columns, timePerColumn } = axisOf(lanes);
  const placed = useMemo(() => {
    const room = view.height - roomForTools(columns, view) - 0.4 * view.rem;
    const height = Math.min(room / lanes.length, TALLEST * view.rem);
    const top = 0.2 * view.rem + (room - lanes.length * height) / 2;
    return lanes.map((lane, index) => ({ lane, rows: rowsOf(top + index * height, height, view.rem, hide) }));
  }, [lanes, view, columns, hide]);
  const hovered = useHovered();
  const setHovered = useSetHovered();
  const xOf = (time: number) => originX + (time * scaleX) / timePerColumn;
  const present = stepped.bursts[step - 1];
  const marked = stepped.bursts.filter((_, index) => {
    const { column, kind } = stepped.steps[index] ?? {};
    return hovered?.column === undefined ? kind && hovered?.operations?.includes(kind) : column === hovered.column;
  });

  function indexAt({ bursts }: Lane, { currentTarget, clientX }: MouseEvent): number {
    const x = clientX - currentTarget.getBoundingClientRect().left;
    return x < originX ? -1 : bursts.findIndex(({ end }) => xOf(end) + 0.1 * scaleX >= x);
  }

  return placed.map(({ lane, rows }) => {
    const own = lane === stepped;
    const top = rows.peak - 0.1 * rem;
    const span = (left: number, right: number) => `M${left},${top}H${right}V${rows.bottom + 0.2 * rem}H${left}Z`;
    const around = ({ start, end }: Lane["bursts"][number]) => span(xOf(start - 1), xOf(end + 1));
    return (
      <g key={lane.method} className="lane" data-method={lane.method}>
        <text x={frame.left} y={rows.title}>
          <tspan className="lane-name">{methodLabel(lane.method, lane.w)}</tspan>
          {!isNarrow(view) && ` ${lane.finding}`}
        </text>
        <text className="verdict" x={frame.right} y={rows.title} data-broken={lane.candidates === 1n}>
          <SvgRich>{candidatesText(lane.candidates)}</SvgRich>
        </text>
        {own && <path className="marked" d={marked.map(around).join("")} />}
        {own && present && <path className="present" d={around(present)} />}
        <Trace {...{ lane, view, rows, timePerColumn, prices, hide }} />
        {present && step < stepped.bursts.length && (
          <path className="veil" d={span(Math.min(width, xOf(present.end + 1)), width)} />
        )}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: pointing is a shortcut for what the stepper does */}
        <path
          className="target"
          d={span(0, width)}
          onPointerMove={(event) => {
            const pointed = own ? lane.steps[indexAt(lane, event)] : undefined;
            setHovered(pointed && { column: pointed.column ?? 0, operations: [pointed.kind] });
          }}
          onPointerLeave={() => setHovered(undefined)}
          onClick={(event) => onPick?.(lane, indexAt(lane, event) + 1)}
        />
      </g>
    );
  });
}

/** Each lane as a bar of its length. */
function Overview({ lanes }: Pick<Props, "lanes">) {
  const { timePerColumn } = axisOf(lanes);
  const pitch = 1 / lanes.length;
  const bars = lanes.map(
    ({ bursts }, row) => `M0,${(row + 0.25) * pitch}h${(bursts.at(-1)?.end ?? 0) / timePerColumn}v${pitch / 2}H0Z`,
  );
  return <path fill="var(--faint)" d={bars.join("")} />;
}

/** Several methods' traces for one key, on one clock, each with what an observer reads off it. It fills its parent. */
export function Scope(props: Props) {
  const { lanes, stepped, step } = props;
  const { columns, timePerColumn } = axisOf(lanes);
  const present = stepped.bursts[step - 1];
  const findings = lanes.map(({ method, w, finding }) => `${methodLabel(method, w)} ${finding}`);
  return (
    <ColumnZoom
      className="leak-figure centred-text"
      label={`Modelled traces of one key. ${findings.join(". ")}.`}
      columns={columns}
      opening={openingOf(lanes)}
      overview={<Overview lanes={lanes} />}
      focus={present && present.end / timePerColumn}
    >
      {(view) => <Lanes {...props} view={view} />}
    </ColumnZoom>
  );
}
