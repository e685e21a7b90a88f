import * as Plot from "@observablehq/plot";
import { max, min, range } from "d3-array";
import { useCallback, useMemo } from "react";
import { amortisedCost, type Pricing } from "../../figures/lanes.ts";
import { decimal, plural } from "../../model/format.ts";
import { logTicks, PlotFigure } from "../../ui/drawing/PlotFigure.tsx";
import type { Size } from "../../ui/drawing/useSize.ts";
import { Section } from "../../ui/page/Section.tsx";
import { type Reign, type Runner, reigns } from "./layout.ts";
import { MOST_REUSE } from "./state.ts";

const USES = range(81).map((index) => MOST_REUSE ** (index / 80));
const colourOf = (index: number) => `var(--series-${(index % 5) + 1})`;

function reusePlot(runners: readonly Runner[], winners: readonly Reign[], pricing: Pricing, { width, rem }: Size) {
  const curves = runners.map(({ label, run }) =>
    USES.map((reuse) => ({ label, reuse, cost: Math.max(1, amortisedCost(run.counts, { ...pricing, reuse })) })),
  );
  const ends = curves.map((points) => points.at(-1)?.cost ?? 1);
  const domain: [number, number] = [(min(ends) ?? 1) / 1.3, (max(ends) ?? 1) * 1.3];
  const line = { x: "reuse", y: "cost", z: "label", clip: true } as const;
  return {
    height: Math.min(22 * rem, Math.max(15 * rem, 0.5 * width)),
    marginLeft: 3.2 * rem,
    marginRight: 1.5 * rem,
    marginTop: 1.8 * rem,
    marginBottom: 2.8 * rem,
    x: {
      type: "log",
      ticks: [1, 10, 100, 1000, MOST_REUSE],
      tickFormat: (uses: number) => decimal(uses),
      label: "Times that the table is used",
      labelAnchor: "center",
      labelArrow: false,
    },
    y: {
      type: "log",
      domain,
      ticks: logTicks(domain, 8),
      tickFormat: (cost: number) => decimal(cost),
      label: "Cost of one multiplication, in M",
      labelArrow: false,
    },
    marks: [
      Plot.line(curves.flat(), { ...line, stroke: "var(--faint)", strokeWidth: 0.06 * rem }),
      Plot.ruleX([pricing.reuse], { strokeDasharray: "3 3" }),
      winners.map(({ label, from }, index) => {
        const own = curves.find(([first]) => first?.label === label) ?? [];
        const until = winners[index + 1]?.from ?? MOST_REUSE;
        const reign = own.filter(({ reuse }) => reuse >= from / 1.06 && reuse <= until * 1.06);
        const stroke = colourOf(index);
        return [
          Plot.line(own, { ...line, stroke, strokeWidth: 0.08 * rem }),
          Plot.line(reign, { ...line, stroke, strokeWidth: 0.28 * rem }),
        ];
      }),
    ],
  } satisfies Plot.PlotOptions;
}

export function ReuseSection({ runners, pricing }: { runners: readonly Runner[]; pricing: Pricing }) {
  const winners = useMemo(() => reigns(runners, pricing.prices, MOST_REUSE), [runners, pricing]);
  const options = useCallback((size: Size) => reusePlot(runners, winners, pricing, size), [runners, winners, pricing]);
  return (
    <Section
      title="When does a table pay?"
      prose={
        <>
          <p>
            A table is built once for a point, and then serves any number of scalars. A key exchange meets each point
            once. A signer multiplies the same base point all day, and can afford hundreds of stored multiples.
          </p>
          <p>Each line is a method, and the lowest wins. For this scalar, at these prices:</p>
          <ul className="race-reigns" aria-label="Winners">
            {winners.map(({ label, from }, index) => (
              <li key={from}>
                <b style={{ color: colourOf(index) }}>{label}</b> from {plural(from, "use")}
              </li>
            ))}
          </ul>
        </>
      }
    >
      <PlotFigure
        label="The cost of each method against the number of times that its table is used"
        options={options}
      />
    </Section>
  );
}
