import type { ReactNode } from "react";
import type { Binding } from "../../app/state/useUrlState.ts";
import { Field } from "./Field.tsx";

export interface Option {
  readonly value: string;
  readonly label: string;
  /** Why it cannot be chosen. The option is then listed with the reason, and disabled. */
  readonly objection?: string | undefined;
  readonly group?: string | undefined;
}

interface Props extends Binding {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly options: readonly Option[];
  readonly className?: string;
  /** Buttons that follow the list. */
  readonly children?: ReactNode;
}

const toElement = ({ value, label, objection }: Option) => (
  <option key={value} value={value} disabled={objection !== undefined}>
    {objection === undefined ? label : `${label} (${objection})`}
  </option>
);

export function Select({ options, text, onText, children, ...field }: Props) {
  const groups = [...new Set(options.map(({ group }) => group))];
  return (
    <Field {...field}>
      {(control) => (
        <>
          <select {...control} value={text} onChange={(event) => onText(event.target.value)}>
            {groups.map((name) => {
              const members = options.filter(({ group }) => group === name).map(toElement);
              return name === undefined ? (
                members
              ) : (
                <optgroup key={name} label={name}>
                  {members}
                </optgroup>
              );
            })}
          </select>
          {children}
        </>
      )}
    </Field>
  );
}
