import "./run.css";
import type { Coordinates, Field } from "scalarscope";
import { elementText, fieldBits } from "../../model/format.ts";
import { type Combination, termsOf } from "../../model/steps.ts";
import { LongNumber } from "../text/LongNumber.tsx";
import { Var } from "../text/Tex.tsx";

/** A point by what it is a multiple of, as in 27·P. */
export function Multiple({ of, most }: { of: Combination; most?: number }) {
  const terms = termsOf(of);
  if (terms.length === 0) return <Var>O</Var>;
  return terms.map(({ sign, factor, point }) => (
    <span key={point}>
      {sign}
      {factor !== 1n && <LongNumber value={factor} most={most ?? (terms.length > 1 ? 9 : 17)} />}
      {factor !== 1n && "·"}
      <Var>{point}</Var>
    </span>
  ));
}

/** The names of the two coordinates, where a view does not call them x and y. */
export type Letters = readonly [string, string];

interface Props {
  readonly coordinates: Coordinates;
  readonly field: Field;
  /** Shows every digit of up to 256 bits, wrapped, in place of the two ends. */
  readonly whole?: boolean;
  readonly letters?: Letters | undefined;
}

/** A point's x and y; or, for a point at infinity, which has neither, (X : Y : Z). */
export function PointValue({ coordinates: [x, y, z], field, whole = false, letters = ["x", "y"] }: Props) {
  const element = (value: bigint, most: number) => <LongNumber value={elementText(value, field)} most={most} />;
  if (z === 0n) {
    const brief = (value: bigint) => (value > 1n ? element(value, 9) : String(value));
    return (
      <p>
        at infinity: ({brief(x)} : {brief(y)} : 0)
      </p>
    );
  }
  const wrapped = whole && fieldBits(field) <= 256;
  return (
    <dl className="point-value row" data-whole={wrapped}>
      {Object.entries({ [letters[0]]: x, [letters[1]]: y }).map(([name, value]) => (
        <div key={name} className="single-row">
          <dt className="muted">
            <Var>{name}</Var> =
          </dt>
          <dd>{element(value, wrapped ? Number.POSITIVE_INFINITY : 33)}</dd>
        </div>
      ))}
    </dl>
  );
}
