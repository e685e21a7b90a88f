import { memo, useMemo } from "react";
import { type Curve, trace } from "scalarscope";
import { operationCounts } from "scalarscope-inspect";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { linkTo } from "../../model/address.ts";
import { costText } from "../../model/cost.ts";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { Rich, Tex } from "../../ui/text/Tex.tsx";
import { HopFigure } from "./HopFigure.tsx";
import type { State } from "./state.ts";

const K = 83n;
const KEPT = ["curve", "P", "Q", "k", "method", "a", "b", "realP", "realQ"];

const Preview = memo(function Preview({ curve: { G } }: { curve: Curve }) {
  const hops = useMemo(() => trace(G, K, { method: "binary" }).steps, [G]);
  return (
    <div className="card hop-preview">
      <HopFigure
        label={`The ${hops.length - 1} hops of double-and-add from P to ${K} times P`}
        P={G}
        hops={hops}
        done={0}
        goal={hops.length - 1}
      />
    </div>
  );
});

export const HopSection = ({ url }: { url: UrlState<State> }) => (
  <Section
    title="Again and again is a multiplication"
    prose={
      <>
        <p>
          <Rich>
            {`Add $P$ to itself until there are $k$ of it, and you have $kP$. Doubling gets there far sooner. Here is the way to $${K}P$, first by coordinates, where it looks like chance, then with the same points set out in order.`}
          </Rich>
        </p>
        <p>
          <a
            href={linkTo("/curve", {
              show: "multiply",
              ...Object.fromEntries(KEPT.map((key) => [key, url.bind(key).text])),
            })}
            onClick={() => window.scrollTo(0, 0)}
          >
            Step through the hops
          </a>
          , with your own point and any scalar.
        </p>
      </>
    }
  >
    <Preview curve={url.state.curve} />
  </Section>
);

const CHORD = "\\lambda = \\frac{y_2 - y_1}{x_2 - x_1}";
const THIRD_Y = "y_3 = y_1 + \\lambda (x_3 - x_1)";
const PRIME_MIRROR = "-(x, y) = (x, -y)";

/** The rule in each model: the slopes of chord and tangent, the third point, and the mirror. */
const RULES: Readonly<Record<string, readonly [string, string, string, string]>> = {
  weierstrass: [CHORD, "\\lambda = \\frac{3x_1^2 + a}{2y_1}", "x_3 = \\lambda^2 - x_1 - x_2", PRIME_MIRROR],
  dik3: [CHORD, "\\lambda = \\frac{3x_1^2 + 6u(x_1 + 1)}{2y_1}", "x_3 = \\lambda^2 - 3u - x_1 - x_2", PRIME_MIRROR],
  binary: [
    "\\lambda = \\frac{y_1 + y_2}{x_1 + x_2}",
    "\\lambda = x_1 + \\frac{y_1}{x_1}",
    "x_3 = \\lambda^2 + \\lambda + a + x_1 + x_2",
    "-(x, y) = (x, x + y)",
  ],
  hessian: [
    CHORD,
    "\\lambda = \\frac{Dy_1 - 3x_1^2}{3y_1^2 - Dx_1}",
    "x_3 = \\frac{D\\lambda - 3\\lambda^2 (y_1 - \\lambda x_1)}{1 + \\lambda^3} - x_1 - x_2",
    "-(x, y) = (y, x)",
  ],
};

export const RuleSection = memo(function RuleSection({ curve }: { curve: Curve }) {
  const [chord = "", tangent = "", third = "", mirror = ""] = RULES[curve.model] ?? [];
  const costs = useMemo(() => operationCounts(curve), [curve]);
  const rows = [
    { name: "The slope of a chord", formulas: [chord] },
    { name: "The slope of a tangent", formulas: [tangent] },
    { name: "The third point", formulas: [third, THIRD_Y] },
    { name: "The mirror", formulas: [mirror] },
  ];
  return (
    <Section
      title="Why there is always a third point"
      prose={
        <>
          <p>
            <Rich>
              {
                "Put a line into the curve’s equation, and a cubic in $x$ is left. Two of its roots are known, so the third takes only arithmetic, which any field has. The line through a point and its own mirror image is the one exception. We say that it meets the curve at infinity, in the point $O$, which adds like zero."
              }
            </Rich>
          </p>
          <p>
            A division costs dozens of multiplications, so the core keeps fractions and divides once, at the end. Within
            a multiplication on this curve, an <OperationWord operation="add">addition</OperationWord> then takes{" "}
            <span className="tex">{costText(costs.add)}</span> and a{" "}
            <OperationWord operation="double">doubling</OperationWord>{" "}
            <span className="tex">{costText(costs.double)}</span>, where M is a multiplication in the field, m one by a
            constant, and S a squaring.
          </p>
        </>
      }
    >
      <dl className="rule-formulas">
        {rows.map(({ name, formulas }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {formulas.map((formula) => (
                <Tex key={formula} block>
                  {formula}
                </Tex>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
});
