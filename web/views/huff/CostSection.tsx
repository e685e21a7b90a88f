import { useMemo } from "react";
import type { Curve } from "scalarscope";
import { linkTo } from "../../model/address.ts";
import { costText, modelPrices, pricesText, weigh } from "../../model/cost.ts";
import { decimal, fieldBits, plural } from "../../model/format.ts";
import { Drawing } from "../../ui/drawing/Drawing.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { tariffOf } from "./climb.ts";
import { Tiles, tilesOf } from "./Tiles.tsx";

const RIVALS = [
  { method: "ladder-baseline", title: "XZ, as the paper counts it" },
  { method: "huff-ladder", title: "WZ, on the Huff curve" },
  { method: "ladder", title: "XZ, prepared in the same way" },
] as const;

const FULL_SIZE = { name: "B-233", bits: 233 };

interface Props {
  readonly curve: Curve;
  readonly curveText: string;
  /** The length of the run above, unless that run could not use the Huff ladder. */
  readonly bits: number | undefined;
}

export function CostSection({ curve, curveText, bits }: Props) {
  const prices = modelPrices(curve.field);
  const rows = useMemo(() => RIVALS.map((rival) => ({ ...rival, ...tariffOf(curve, rival.method) })), [curve]);
  const longest = Math.max(...rows.map(({ bit }) => weigh(bit, prices)));
  // On a toy field the call takes longer than the ladder, so a real curve is timed in its place.
  const toy = fieldBits(curve.field) < 100;
  const fullBits = toy ? FULL_SIZE.bits : fieldBits(curve.field);
  const lengths = [...new Set([bits ?? fullBits, fullBits])];
  const [usual, huff] = rows.map(({ bit, once }) => ({ bit: weigh(bit, prices), once: weigh(once, prices) }));
  const repaid = usual && huff ? Math.floor((huff.once - usual.once) / (usual.bit - huff.bit) + 1e-9) + 1 : 0;
  const timings = linkTo("/timings", {
    curve: toy ? FULL_SIZE.name : curveText,
    method: "huff-ladder",
    against: "ladder,ladder-baseline",
  });
  const prose = (
    <>
      <p>
        Against the usual ladder, the Huff ladder trades a multiplication M for a cheaper one by a prepared constant, m,
        and a squaring S. That is the paper’s gain.
        {repaid > 1 && ` The trip is paid for once, and a scalar of ${decimal(repaid)} bits repays it.`}
      </p>
      <p>
        <Rich>
          {
            "But one factor in the usual ladder is the first coordinate of $P$, which never changes either. Prepare it too, and the Huff ladder is a squaring behind."
          }
        </Rich>{" "}
        <a href={timings}>Time all three{toy && ` on ${FULL_SIZE.name}`} in this browser.</a>
      </p>
    </>
  );
  return (
    <Section title="Is the trip worth it?" prose={prose}>
      <ul className="huff-costs" data-figure="The cost of a bit in three ladders">
        {rows.map(({ method, title, bit, once }) => (
          <li key={method}>
            <p>
              <b>{title}</b>
              <span>
                {costText(bit)} = <b>{decimal(weigh(bit, prices), 1)}</b> a bit
              </span>
            </p>
            <Drawing className="huff" label={`${costText(bit)} for each bit`}>
              {({ width, height }) => <Tiles tiles={tilesOf(bit, prices)} unit={width / longest} height={height} />}
            </Drawing>
            <p className="note">
              With {costText(once)} to get in and out:{" "}
              {lengths
                .map(
                  (length) =>
                    `${decimal(length * weigh(bit, prices) + weigh(once, prices), 1)}M for ${plural(length, "bit")}`,
                )
                .join(", and ")}
              .
            </p>
          </li>
        ))}
      </ul>
      <p className="note">
        The core counted the operations. Their lengths are a model: {pricesText(prices, { M: 1, m: 1, S: 1, I: 1 })}.
      </p>
    </Section>
  );
}
