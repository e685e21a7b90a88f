import "./reduction.css";
import { memo, useMemo } from "react";
import { type Curve, curve as namedCurve } from "scalarscope";
import { linkTo } from "../../../model/address.ts";
import { plural } from "../../../model/format.ts";
import { Section } from "../../../ui/page/Section.tsx";
import { Rich, Var } from "../../../ui/text/Tex.tsx";
import { isKoblitz } from "../state.ts";
import { Fold } from "./Fold.tsx";
import { EXAMPLE, formsOf } from "./folding.ts";

interface Props {
  readonly curve: Curve;
  readonly k: bigint;
}

function Lengths({ curve, k }: Props) {
  const forms = useMemo(() => formsOf(curve, k), [curve, k]);
  const longest = Math.max(40, ...forms.map(({ digits }) => digits.length));
  return (
    <dl className="comb-lengths" data-figure="The digits of k in three forms">
      {forms.map(({ name, digits }) => (
        <div key={name}>
          <dt>
            Your <Var>{k < 0n ? "|k|" : "k"}</Var> {name}
          </dt>
          <dd>
            <b>{plural(digits.length, "digit")}</b>
            <svg viewBox={`0 0 ${longest} 1`} preserveAspectRatio="none" aria-hidden="true">
              <rect width={digits.length} height={1} opacity={0.16} />
              <path d={digits.map((digit, at) => (digit ? `M${digits.length - at},0h-1v1h1Z` : "")).join("")} />
            </svg>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export const ReductionSection = memo(function ReductionSection({ curve, k }: Props) {
  const tiny = namedCurve("tiny-K7-a1");
  const walk = (reduce: number) => linkTo("/comb", { curve: tiny.name, show: "lattice", k: EXAMPLE, reduce });
  const toTop = () => window.scrollTo(0, 0);
  return (
    <Section
      title="Why reduction halves the length"
      prose={
        <>
          <p>
            <Rich>
              {
                "On a Koblitz curve, squaring both coordinates of a point gives another point. This Frobenius map $\\tau$ is nearly free, and can stand in for doubling once $k$ is written in base $\\tau$. But a digit of that base is worth only $\\sqrt 2$ in distance, so $k$ takes two digits for each of its bits."
              }
            </Rich>
          </p>
          <p>
            <Rich>
              {
                "The cure is that scalars now have a whole plane to live in. The number $\\delta = (\\tau^m - 1)/(\\tau - 1)$ sends every point of order $n$ to $O$, so taking a multiple of $\\delta$ off $k$ leaves $kP$ as it was. That cuts the line of $n$ scalars into pieces, and stacks them within $\\sqrt n$ of zero. The square root of the distance is half the digits."
              }
            </Rich>
          </p>
          <p>
            Watch {EXAMPLE} walk home{" "}
            <a href={walk(0)} onClick={toTop}>
              as it stands
            </a>{" "}
            and{" "}
            <a href={walk(1)} onClick={toTop}>
              once reduced
            </a>
            .
          </p>
          <p className="note">
            The picture is of {tiny.name}. The τ-comb is from Christian Hanser and Christian Wagner,{" "}
            <cite>Speeding Up the Fixed-Base Comb Method for Faster Scalar Multiplication on Koblitz Curves</cite>. A
            reduced scalar can have m + 3 digits, more than their matrix holds, so this one may be a column wider.
          </p>
        </>
      }
    >
      <Fold curve={tiny} />
      {isKoblitz(curve) && <Lengths {...{ curve, k }} />}
    </Section>
  );
});
