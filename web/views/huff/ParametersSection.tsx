import { memo } from "react";
import type { Curve } from "scalarscope";
import { huffDerivation } from "scalarscope-inspect";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Derivation, DerivationStep } from "../../ui/page/Derivation.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { Rich, Tex } from "../../ui/text/Tex.tsx";

const prose = (
  <>
    <p>
      <Rich>
        {
          "Every curve $v^2 + uv = u^3 + a_2 u^2 + a_6$ over a binary field of 16 elements or more has a Huff twin. Finding it takes a short search and two quadratic equations."
        }
      </Rich>
    </p>
    <p>
      <Rich>
        {
          "In such a field $z^2 + z = c$ can be solved for just half of all $c$: those whose trace, a single bit, is 0. The search is for an $f$ that makes both equations solvable."
        }
      </Rich>
    </p>
    <p className="note">
      These are the values for the curve chosen above, which may be your own. On the ten NIST curves they are those of
      the paper’s Tables 1 and 2.
    </p>
  </>
);

export const ParametersSection = memo(function ParametersSection({ curve }: { curve: Curve }) {
  const { field, parameters } = curve;
  const { candidates, rootA6, t, mu, delta, gamma } = huffDerivation(curve);
  const { a, b, f, s } = curve.huff?.parameters ?? {};
  return (
    <Section title="Finding the twin" prose={prose}>
      <Derivation>
        <DerivationStep
          title="Start from the curve"
          text="Every element of a binary field has one square root."
          values={{ a_2: parameters.a, a_6: parameters.b, "\\sqrt{a_6}": rootA6 }}
          field={field}
        />
        <DerivationStep
          title="Search for f"
          text="Take the least $f$ with $\operatorname{Tr}(1/f) = \operatorname{Tr}(a_2)$ and $\operatorname{Tr}(f^8 a_6) = 0$. About one in four will do."
          values={{ f }}
          field={field}
        >
          <DataTable
            caption="The candidates for f"
            rows={candidates}
            columns={[
              { head: <Tex>f</Tex>, cell: (row) => <code>0x{row.f.toString(16)}</code> },
              { head: <Tex>{"\\operatorname{Tr}(1/f)"}</Tex>, cell: (row) => row.traceOfInverse },
              { head: <Tex>{"\\operatorname{Tr}(a_2)"}</Tex>, cell: (row) => row.traceOfA2 },
              { head: <Tex>{"\\operatorname{Tr}(f^8 a_6)"}</Tex>, cell: (row) => row.traceOfPower },
              {
                head: "Verdict",
                cell: (row) =>
                  row.works ? (
                    <b>It will do</b>
                  ) : row.traceOfInverse === row.traceOfA2 ? (
                    "The last is not 0"
                  ) : (
                    "The first two differ"
                  ),
              },
            ]}
          />
        </DerivationStep>
        <DerivationStep
          title="Solve for a and b"
          text="Either root $t$ will do. Only the ratio $a/b = \sqrt{t}$ matters, so take $a = 1$."
          formula="t^2 + \frac{t}{f^4 \sqrt{a_6}} + 1 = 0"
          values={{ t, a, b }}
          field={field}
        />
        <DerivationStep
          title="Solve for s"
          text="This is the slope of the shear in $\Theta$."
          formula="s^2 + s = a_2 + 1/f^2"
          values={{ s }}
          field={field}
        />
        <DerivationStep
          title="Prepare the constants"
          text="The ladder uses only $\gamma$ and $\delta$, which depend on $a_6$ alone. The paper prints $\gamma$ without its factor $f^2$."
          formula="\mu = (a + b)f, \qquad \delta = \frac{ab}{\mu^2} = \sqrt[4]{a_6}, \qquad \gamma = \frac{1}{\delta}"
          values={{ "\\mu": mu, "\\delta": delta, "\\gamma": gamma }}
          field={field}
        />
      </Derivation>
    </Section>
  );
});
