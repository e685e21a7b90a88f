import { useMemo } from "react";
import type { Curve } from "scalarscope";
import { isNarrow } from "../../figure/fieldSquare.ts";
import { type Framing, toPixels, type Viewport, visible } from "../../figure/viewport.ts";
import { Zoomable } from "../../figure/Zoomable.tsx";
import { costText, modelPrices } from "../../run/cost.ts";
import { elementText, plural, shorten } from "../../text/format.ts";
import { SvgRich } from "../../text/SvgRich.tsx";
import { type Climb, inputRatio, type Ladder, outputRatio, tariffOf } from "./climb.ts";
import type { Moment } from "./moment.ts";
import { Rails } from "./Rails.tsx";
import { type Knot, type Place, type Rail, rungAfter } from "./rungs.ts";
import { Tiles, tilesOf } from "./Tiles.tsx";

const FRAMING: Framing = { inset: { left: 0.5, right: 0.5 }, largestUnit: 12.5, stretch: [1, 1] };
/** Every value on show reruns the ladder, which only a short one can afford. */
const MOST_RUNGS_WITH_VALUES = 13;

export const LADDERS = [
  { method: "ladder", title: "Weierstrass", ratio: "$(X : Z)$" },
  { method: "huff-ladder", title: "Huff", ratio: "$(W : Z)$" },
] as const;

interface Props {
  readonly curve: Curve;
  readonly climb: Climb;
  readonly moment: Moment;
  readonly onRung: (rung: number) => void;
}

/** The two numbers that a ladder holds for a knot. Those of the first rung are the operands of the first addition. */
function ratioAt({ open }: Climb, method: Ladder, { step }: Knot, rail: Rail) {
  if (step >= 0) return outputRatio(open(step, method));
  return inputRatio(open(0, method), rail === 0 ? 1 : 2);
}

function Contents({ curve, climb, moment, view }: Props & { view: Viewport }) {
  const { rem, scaleX: pitch, width } = view;
  const { rungs } = climb;
  const tariffs = useMemo(() => LADDERS.map(({ method }) => tariffOf(curve, method).bit), [curve]);
  const { left, right } = visible(view);
  const window = [Math.max(0, Math.floor(left) - 1), Math.min(rungs.length - 1, Math.ceil(right))] as const;
  const xOf = (rung: number) => toPixels(view, { x: rung + 0.5, y: 0 }).x;

  const zooms = (width - rem) / rungs.length <= (FRAMING.largestUnit * rem) / 4;
  const half = (view.height - (zooms ? 3 : 0.3) * rem - 1.6 * rem) / 2;
  const digits = Math.min(9, elementText(0n, curve.field).length);
  const withValues = rungs.length <= MOST_RUNGS_WITH_VALUES && pitch >= (0.5 * digits + 2.2) * rem;
  const box =
    pitch < 3.1 * rem
      ? undefined
      : { width: Math.min(0.74 * pitch, (rungs.length > 13 ? 9 : 5.6) * rem), height: (withValues ? 3.2 : 1.4) * rem };
  const current = xOf(rungAfter(moment.done));

  return (
    <g className="ladders">
      {moment.phase === "ladder" && (
        <rect
          className="present"
          x={current - Math.max(1.5, pitch / 2)}
          width={Math.max(3, pitch)}
          y={0}
          height={2 * half + 1.6 * rem}
        />
      )}
      {LADDERS.map(({ method, title, ratio }, index) => {
        const top = index * (half + 1.6 * rem);
        const margin = (box?.height ?? rem) / 2 + 0.2 * rem;
        const place: Place = (rung, rail) => ({
          x: xOf(rung),
          y: rail ? top + half - margin : top + 1.7 * rem + margin,
        });
        const tariff = tariffs[index];
        const linesOf = (knot: Knot, rail: Rail) =>
          ratioAt(climb, method, knot, rail).map((value) => shorten(elementText(value, curve.field), 9));
        return (
          <g key={method} data-ladder={method}>
            <text className="title halo" x={rem} y={top + 1.15 * rem}>
              <SvgRich>{`${title} ${ratio}`}</SvgRich>
            </text>
            {tariff && (
              <g transform={`translate(${width - (isNarrow(view) ? 0 : 14.5) * rem} ${top + 0.25 * rem})`}>
                <text className="aside halo" textAnchor="end" x={-0.6 * rem} y={0.9 * rem}>
                  each bit: {costText(tariff)}
                </text>
                {!isNarrow(view) && (
                  <Tiles tiles={tilesOf(tariff, modelPrices(curve.field))} unit={2.2 * rem} height={1.15 * rem} />
                )}
              </g>
            )}
            <Rails
              {...{ rungs, window, place, rem, box }}
              radius={pitch < 0.5 * rem ? 0 : Math.min(0.4 * rem, 0.3 * pitch)}
              done={moment.done}
              stepping={moment.phase === "ladder"}
              linesOf={withValues ? linesOf : undefined}
            />
            {box &&
              rungs.slice(window[0], window[1] + 1).map(({ column }, offset) => {
                const [from, to] = [place(window[0] + offset, 0), place(window[0] + offset, 1)];
                return (
                  <text
                    key={column ?? "start"}
                    className="aside halo"
                    textAnchor="middle"
                    x={from.x}
                    y={(from.y + to.y) / 2 + 0.3 * rem}
                  >
                    <SvgRich>{rungs[0]?.knots[1].multiple === 1n ? "$+P$" : "$−P$"}</SvgRich>
                  </text>
                );
              })}
          </g>
        );
      })}
      {pitch > 0.7 * rem &&
        rungs.slice(window[0] + 1, window[1] + 1).map(({ bit, column }, offset) => (
          <text key={column} className="bit" x={xOf(window[0] + offset + 0.5)} y={half + 1.15 * rem}>
            {pitch > 4 * rem ? `bit ${bit}` : bit}
          </text>
        ))}
    </g>
  );
}

/** The thing to see: the same ladder twice, its rails always P apart, with other numbers in the knots. */
export function Ladders(props: Props) {
  const { length } = props.climb.rungs;
  const world = useMemo(() => ({ width: length, height: 1 }), [length]);
  const { phase, done } = props.moment;
  return (
    <Zoomable
      className="drawing huff"
      label={`Montgomery's ladder of ${plural(length, "rung")}, in XZ and in WZ coordinates`}
      world={world}
      framing={FRAMING}
      focus={phase === "rest" ? undefined : { x: rungAfter(done) + 0.5, y: 0.5 }}
      onPick={({ x }) => props.onRung(Math.max(0, Math.min(length - 1, Math.floor(x))))}
    >
      {(view) => <Contents {...props} view={view} />}
    </Zoomable>
  );
}
