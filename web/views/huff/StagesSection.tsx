import type { Coordinates, Field } from "scalarscope";
import type { Formula } from "scalarscope-inspect";
import { costText } from "../../model/cost.ts";
import { Derivation, DerivationStep } from "../../ui/page/Derivation.tsx";
import { Section, Unfold } from "../../ui/page/Section.tsx";
import { FormulaSheet } from "../../ui/run/details.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { type Climb, inputRatio, inWz, outputRatio, productOf } from "./climb.ts";
import { costOf } from "./journeys.ts";
import { formulaAt } from "./Opened.tsx";
import { recoveryOf } from "./recovery.ts";

const named = ([x, y, z]: Coordinates, first: string, second: string) =>
  z === 0n ? { X: x, Y: y, Z: z } : { [first]: x, [second]: y };

const prose = (
  <>
    <p>
      <Rich>
        {
          "The two curves are one group in two sets of coordinates, so it does not matter on which of them $P$ is multiplied. The ladder needs less than a point: the product $w = xy$, which $P$ shares with $-P$, is enough to add two points whose difference is known."
        }
      </Rich>
    </p>
    <p>
      <Rich>
        {
          "Put the three maps together and nearly everything cancels: $xy = \\delta/u$. So the core never visits the Huff curve. It takes the shortcut, and only that is in the running cost."
        }
      </Rich>
    </p>
    <p className="note">The maps leave a common denominator, and dividing it out for display is not counted.</p>
    <p className="note">
      The route is from Gsenger and Hanser,{" "}
      <cite>Improving the Efficiency of Elliptic Curve Scalar Multiplication Using Binary Huff Curves</cite>; the
      formulas of the ladder are Devigne and Joye’s.
    </p>
  </>
);

const LADDER_WZ =
  "\\begin{aligned} R_1 + R_2 &= \\bigl(\\gamma u\\,(W_1 Z_2 + W_2 Z_1)^2 : (W_1 W_2 + Z_1 Z_2)^2\\bigr) \\\\ 2R &= \\bigl(\\gamma\\,(WZ)^2 : (W + Z)^4\\bigr) \\end{aligned}";
const LADDER_XZ =
  "\\begin{aligned} R_1 + R_2 &= \\bigl(X_1 Z_2 X_2 Z_1 : (X_1 Z_2 + X_2 Z_1)^2\\bigr) \\\\ 2R &= \\bigl(X^4 + a_6 Z^4 : X^2 Z^2\\bigr) \\end{aligned}";

export function StagesSection({ climb, field }: { climb: Climb; field: Field }) {
  const home = recoveryOf(climb);
  const { out, run, entry, exit, exceptional } = climb;
  const product = productOf(out);
  const [printedW, printedZ] = outputRatio(out.printedShortcut);
  const recovery = climb.open(run.steps.length);
  const [nextW, nextZ] = inputRatio(recovery, 2);
  const W = exceptional ? "X" : "W";
  const sheet = (formula: Formula | undefined) =>
    formula && (
      <Unfold summary="Its field operations">
        <FormulaSheet formula={formula} field={field} />
      </Unfold>
    );
  return (
    <Section title="The trip, stage by stage" prose={prose}>
      <Derivation>
        <DerivationStep
          title="To the intermediate curve"
          aside={costOf(out.theta.formula)}
          text="A shear and a scaling, after which the right side of the equation splits into three factors."
          formula="\Theta(u, v) = \bigl(\mu^2 u,\ \mu^3 (v + su + \sqrt{a_6})\bigr)"
          values={named(out.theta.point, "u'", "v'")}
          field={field}
        >
          {sheet(out.theta.formula)}
        </DerivationStep>
        <DerivationStep
          title="To the Huff curve"
          aside={costOf(out.phi.formula)}
          text="The identity comes in from infinity to $(0, 0)$, and three other points go out there."
          formula="\Phi(u', v') = \left(\frac{b(u' + a^2)}{v'},\ \frac{a(u' + b^2)}{v' + \mu u'}\right)"
          values={named(out.phi.point, "x", "y")}
          field={field}
        >
          {sheet(out.phi.formula)}
        </DerivationStep>
        <DerivationStep
          title="To one number"
          aside={costOf(product)}
          text={`The ladder keeps $w = xy$ as a fraction $W/Z$, and so never divides.${product ? "" : " This point is the identity or at infinity, so the shortcut supplies its fraction."}`}
          values={{ xy: product?.nodes.at(-1)?.value }}
          field={field}
        />
        <DerivationStep
          title="Or all three at once"
          aside={`${costOf(out.shortcut)}; as printed, ${costOf(out.printedShortcut)}`}
          text="The paper’s shortcut $(W' : Z')$, with $D = v + su + \sqrt{a_6}$, gives $(0 : 0)$ at four points. Everywhere else it is the same fraction as the short one that the core uses."
          formula="\bigl(ab(\mu^2 u + a^2)(\mu^2 u + b^2) : \mu^6 D(D + u)\bigr) = (1 : \gamma u)"
          values={{ "W'": printedW, "Z'": printedZ, W: entry[0], Z: entry[1] }}
          field={field}
        >
          {sheet(inWz(out.printedShortcut, "3"))}
        </DerivationStep>
        <DerivationStep
          title="Up the ladder"
          aside={costText(run.counts.main)}
          text={`One addition and one doubling for each bit, whatever its value. The last rung holds $kP$ and its neighbour.${exceptional ? " This $P$ is its own negative, where the formulas in $(W : Z)$ fail, so the core climbs in $(X : Z)$." : ""}`}
          formula={exceptional ? LADDER_XZ : LADDER_WZ}
          values={{ [`${W}_1`]: exit[0], Z_1: exit[1], [`${W}_2`]: nextW, Z_2: nextZ }}
          field={field}
        />
        <DerivationStep
          title="Home, with the sign"
          aside={costOf(recovery)}
          text={home.text}
          formula={home.formula}
          values={home.values}
          field={field}
        >
          {sheet(formulaAt(climb, "recover", run.steps.length))}
        </DerivationStep>
      </Derivation>
    </Section>
  );
}
