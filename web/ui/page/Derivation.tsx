import "./derivation.css";
import type { ReactNode } from "react";
import type { Field } from "scalarscope";
import { elementText } from "../../model/format.ts";
import { LongNumber } from "../text/LongNumber.tsx";
import { Rich, Tex } from "../text/Tex.tsx";

/** A numbered calculation, made of `DerivationStep`s. */
export const Derivation = ({ children }: { children: ReactNode }) => (
  <ol className="derivation" data-figure="The calculation, step by step">
    {children}
  </ol>
);

interface Props {
  readonly title: string;
  /** A remark at the far end of the title's line, such as a cost. */
  readonly aside?: string;
  /** Words with `$mathematics$`. */
  readonly text: string;
  readonly formula?: string;
  /** What the step gave, each under its name in TeX. */
  readonly values?: Readonly<Record<string, bigint | undefined>>;
  readonly field: Field;
  readonly children?: ReactNode;
}

export function DerivationStep({ title, aside, text, formula, values = {}, field, children }: Props) {
  return (
    <li aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside && <span>{aside}</span>}
      </header>
      <p>
        <Rich>{text}</Rich>
      </p>
      {formula && <Tex block>{formula}</Tex>}
      <dl>
        {Object.entries(values).map(
          ([name, value]) =>
            value !== undefined && (
              <div key={name}>
                <dt>
                  <Tex>{`${name} =`}</Tex>
                </dt>
                <dd>
                  <LongNumber value={elementText(value, field)} most={21} />
                </dd>
              </div>
            ),
        )}
      </dl>
      {children}
    </li>
  );
}
