import type { Point } from "scalarscope";
import { hessianDerivation } from "scalarscope-inspect";
import { Derivation, DerivationStep } from "../../ui/page/Derivation.tsx";
import { Section } from "../../ui/page/Section.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { Matrix } from "./Matrix.tsx";

const prose = (
  <>
    <p>
      <Rich>
        {
          "All that a Hessian form takes is a point $T$ of order 3, and a field in which every element has exactly one cube root."
        }
      </Rich>
    </p>
    <p>
      <Rich>
        {"The map is linear in $(x : y : z)$, so it has no exceptional point, and the way back is the inverse matrix."}
      </Rich>
    </p>
    <p className="note">
      <Rich>
        {
          "These are the values for the curve chosen above. On Hessian-191, Smart’s example, $D$ is the one that he prints; the point that he prints as $T$ has a large prime order, and the true one stands here."
        }
      </Rich>
    </p>
  </>
);

const named = ({ coordinates: [x, y, z] }: Point) => ({ x, y, z });

export function MapSection({ P }: { P: Point }) {
  const { curve } = P;
  const { field, weierstrass } = curve;
  const { order3, slope, a1, a3, fromWeierstrass, toWeierstrass } = hessianDerivation(curve);
  const [x3, y3] = order3.coordinates;
  return (
    <Section title="From Weierstrass form and back" prose={prose}>
      <Derivation>
        <DerivationStep
          title="Find a point of order 3"
          text="The tangent at such a point $T$ meets the curve there three times, and nowhere else."
          formula={field.kind === "binary" ? "y^2 + xy = x^3 + ax^2 + b" : "y^2 = x^3 + ax + b"}
          values={{ ...weierstrass.parameters, x_T: x3, y_T: y3 }}
          field={field}
        />
        <DerivationStep
          title="Move it to the origin"
          text="Put $X = x - x_T$ and $Y = y - y_T - sX$, where $s$ is the tangent’s slope. The tangent becomes the axis, and only two coefficients are left."
          formula="Y^2 + a_1 XY + a_3 Y = X^3"
          values={{ s: slope, a_1: a1, a_3: a3 }}
          field={field}
        />
        <DerivationStep
          title="Take a cube root"
          text="That gives the one parameter of $x^3 + y^3 + z^3 = Dxyz$."
          formula="c = \sqrt[3]{a_1^3 - 27a_3}, \qquad D = \frac{3(a_1 + 2c)}{a_1 - c}"
          values={{ D: curve.parameters.D }}
          field={field}
        />
        <DerivationStep
          title="Carry points across"
          text="Multiply a Weierstrass point by this matrix, and scale. It takes $P$ to:"
          values={named(P)}
          field={field}
        >
          <Matrix rows={fromWeierstrass} field={field} label="The matrix from the Weierstrass form" />
        </DerivationStep>
        <DerivationStep
          title="And back"
          text="The inverse matrix, up to a factor that the scaling removes. It returns $P$ to:"
          values={named(P.to(weierstrass))}
          field={field}
        >
          <Matrix rows={toWeierstrass} field={field} label="The matrix to the Weierstrass form" />
        </DerivationStep>
      </Derivation>
    </Section>
  );
}
