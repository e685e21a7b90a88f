import { useMemo } from "react";
import type { Curve } from "scalarscope";
import { Drawing } from "../../figure/Drawing.tsx";
import { Section } from "../../page/Section.tsx";
import { costText, modelPrices, pricesText, weigh } from "../../run/cost.ts";
import { linkTo } from "../../state/address.ts";
import { decimal, plural } from "../../text/format.ts";
import { Rich } from "../../text/Tex.tsx";
import { tariffOf } from "./climb.ts";
import { Tiles, tilesOf } from "./Tiles.tsx";

const RIVALS = [
  { method: "ladder-baseline", title: "XZ, as the paper counts it" },
  { method: "huff-ladder", title: "WZ, on the Huff curve" },
  { method: "ladder", title: "XZ, prepared in the same way" },
] as const;

export function CostSection({ curve, curveText, bits }: { curve: Curve; curveText: string; bits: number }) {
  const prices = modelPrices(curve.field);
  const rows = useMemo(() => RIVALS.map((rival) => ({ ...rival, ...tariffOf(curve, rival.method) })), [curve]);
  const longest = Math.max(...rows.map(({ bit }) => weigh(bit, prices)));
  const timings = linkTo("/timings", { curve: curveText, method: "huff-ladder", against: "ladder,ladder-baseline" });
  const prose = (
    <>
      <p>
        Against the usual ladder, the Huff ladder trades a multiplication M for a cheaper one by a prepared constant, m,
        and a squaring S. That is the paper’s gain.
      </p>
      <p>
        <Rich>
          {
            "But one factor in the usual ladder is the first coordinate of $P$, which never changes either. Prepare it too, and the Huff ladder is a squaring behind."
          }
        </Rich>{" "}
        <a href={timings}>Time all three in this browser.</a>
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
              With {costText(once)} to get in and out, {decimal(bits * weigh(bit, prices) + weigh(once, prices), 1)}{" "}
              multiplications for {plural(bits, "bit")}.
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
