import * as Plot from "@observablehq/plot";
import { useCallback } from "react";
import { operationCounts } from "scalarscope-inspect";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { linkTo } from "../../model/address.ts";
import { costFigure, costText, modelPrices, pricesText } from "../../model/cost.ts";
import { bitLength, fieldBits } from "../../model/format.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import type { Size } from "../../ui/drawing/Drawing.tsx";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import { Section } from "../../ui/page/Section.tsx";
import type { Rival } from "./costs.ts";
import type { State } from "./state.ts";

const TOY_BITS = 64;
const PARTS = ["double", "triple", "add", "table"] as const;

function costPlot(rivals: readonly Rival[], { rem, width }: Size): Plot.PlotOptions {
  const parts = rivals.flatMap(({ label, cost }) =>
    PARTS.map((part) => ({ label, cost: cost[part], fill: part === "table" ? "var(--faint)" : `var(--${part})` })),
  );
  return {
    height: (rivals.length * 1.75 + 2.6) * rem,
    marginLeft: (width < 30 * rem ? 7.5 : 9.5) * rem,
    marginRight: 3.2 * rem,
    marginTop: 0,
    marginBottom: 2.6 * rem,
    x: {
      label: "Field multiplications",
      labelArrow: false,
      ticks: width / (7 * rem),
      domain: [0, Math.max(1, ...rivals.map(({ cost }) => cost.total))],
    },
    y: { label: null, tickSize: 0, padding: 0.35, domain: rivals.map(({ label }) => label) },
    marks: [
      Plot.barX(parts, { x: "cost", y: "label", fill: "fill", stroke: "var(--page)" }),
      Plot.text(rivals, {
        x: ({ cost }: Rival) => cost.total,
        y: "label",
        text: ({ cost }: Rival) => costFigure(cost.total),
        textAnchor: "start",
        dx: 0.35 * rem,
      }),
    ],
  };
}

export function CostSection({ url, rivals }: { url: UrlState<State>; rivals: readonly Rival[] }) {
  const { curve, k, second, method, w } = url.state;
  const counts = operationCounts(curve);
  const options = useCallback((size: Size) => costPlot(rivals, size), [rivals]);
  // A tiny curve or a short scalar would time little but the call itself.
  const realCurve = fieldBits(curve.field) > TOY_BITS;
  const timings = linkTo("/timings", {
    curve: realCurve ? url.bind("curve").text : null,
    k: realCurve && !second && bitLength(k) > TOY_BITS ? url.bind("k").text : null,
    method: method.name,
    w: w ?? null,
  });
  const count = (operation: "double" | "triple" | "add", head: string) => ({
    head: <OperationWord operation={operation}>{head}</OperationWord>,
    cell: ({ operations }: Rival) => operations[operation],
    numeric: true,
  });

  return (
    <Section
      title="What each walk costs"
      prose={[
        `Every walk ends on the same point, so only the price differs. On this curve the core counts
        ${costText(counts.double)} for a [double: doubling], ${costText(counts.triple)} for a [triple: tripling] and
        ${costText(counts.add)} for an [add: addition], where M is a multiplication in the field and S a squaring.`,
        `The optimal chain is the cheapest of all walks with the digits 0 and ±1. A window allows larger digits, and
        so fewer of them, but must first pay for a table of points, in grey. That pays off on long scalars only.`,
        <p key="timings">
          <a href={timings}>Time these methods in your browser, at full size</a>
        </p>,
        <p key="model" className="note">
          The totals are a model, with {pricesText(modelPrices(curve.field), { ...counts.add, S: 1, I: 1 })} for an
          inversion. They leave out the last conversion to x and y, which every walk pays alike. Each operation has its
          usual price, even where a small group meets O or adds a point to itself.
        </p>,
      ]}
    >
      <PlotFigure label="The cost of each method’s walk, split by operation" options={options} />
      <DataTable
        caption="The operations in each method’s walk"
        rows={rivals}
        columns={[
          { head: "Method", cell: ({ label }) => label },
          count("double", "Doublings"),
          count("triple", "Triplings"),
          count("add", "Additions"),
          { head: "Points in table", cell: ({ points }) => points, numeric: true },
          { head: "Cost", cell: ({ cost }) => `${costFigure(cost.total)}M`, numeric: true },
        ]}
      />
    </Section>
  );
}
