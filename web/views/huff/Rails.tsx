import { shorten } from "../../model/format.ts";
import { operationShape } from "../../model/operations.ts";
import { combinationText } from "../../model/steps.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { useHoverLink } from "../../ui/run/hover.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { type Knot, type Place, RAILS, type Rail, type Rung, strandsOf } from "./rungs.ts";

const KINDS = ["add", "double"] as const;

interface Props {
  readonly rungs: readonly Rung[];
  readonly window: readonly [first: number, last: number];
  readonly place: Place;
  readonly rem: number;
  /** How many steps are done, and whether the last of them is the stepper's. */
  readonly done: number;
  readonly stepping: boolean;
  /** The size of a knot's label. Without it, knots are bare marks of that `radius`. */
  readonly box: { readonly width: number; readonly height: number } | undefined;
  readonly radius?: number;
  /** Lines to write under a knot's multiple. */
  readonly linesOf?: ((knot: Knot, rail: Rail) => readonly string[]) | undefined;
}

export const multipleText = (multiple: bigint, most: number): string =>
  combinationText({ multiple, tau: 0n }, (digits) => shorten(digits, most)).replace(/[PO]/, "$$$&$$");

const segment = (from: Position, to: Position) =>
  `M${from.x.toFixed(1)},${from.y.toFixed(1)}L${to.x.toFixed(1)},${to.y.toFixed(1)}`;

/** A stretch of the ladder, in any direction. Strands of one kind and standing are one path. */
export function Rails({ rungs, window, place, rem, done, stepping, box, radius = 0, linesOf }: Props) {
  const link = useHoverLink();
  const [first, last] = window;
  const shown = rungs.slice(first, last + 1).map((rung, offset) => ({ ...rung, index: first + offset }));
  const knots = shown.flatMap(({ knots, index, column }) =>
    RAILS.map((rail) => ({ knot: knots[rail], rail, column, at: place(index, rail), key: 2 * index + rail })),
  );
  const strands = strandsOf(rungs, window, place);
  const standing = (step: number) => (step >= done ? "pending" : stepping && step === done - 1 ? "current" : "done");

  return (
    <g className="rails">
      <path className="rung" d={shown.map(({ index }) => segment(place(index, 0), place(index, 1))).join("")} />
      {KINDS.flatMap((kind) =>
        ["pending", "done", "current"].map((state) => {
          const wanted = (part: Pick<Knot, "kind" | "step">) => part.kind === kind && standing(part.step) === state;
          const lines = strands.filter(wanted).map(({ from, to }) => segment(from, to));
          const marked = box ? [] : knots.filter(({ knot }) => wanted(knot));
          return (
            <g key={kind + state} data-operation={kind} data-standing={state}>
              <path className="strand" d={lines.join("")} />
              <path className="mark" d={marked.map(({ at }) => operationShape[kind](at.x, at.y, radius)).join("")} />
            </g>
          );
        }),
      )}
      {box &&
        knots.map(({ knot, rail, column, at, key }) => {
          const lines = linesOf?.(knot, rail) ?? [];
          return (
            <g
              key={key}
              className="knot"
              data-operation={knot.kind}
              data-standing={standing(knot.step)}
              transform={`translate(${at.x} ${at.y})`}
              {...link({ column, operations: [knot.kind] })}
            >
              <rect
                x={-box.width / 2}
                y={-box.height / 2}
                {...box}
                rx={knot.kind === "add" ? Math.min(box.height / 2, rem) : knot.kind === "load" ? 0.25 * rem : 0}
              />
              <text className="multiple" y={(0.3 - 0.46 * lines.length) * rem}>
                <SvgRich>{multipleText(knot.multiple, Math.max(3, Math.floor(box.width / (0.5 * rem)) - 3))}</SvgRich>
              </text>
              {lines.map((line, row) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a line is its place
                <text key={row} className="value" y={(1.25 + 0.88 * row - 0.46 * lines.length) * rem}>
                  {line}
                </text>
              ))}
            </g>
          );
        })}
    </g>
  );
}
