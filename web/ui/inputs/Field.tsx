import "./inputs.css";
import { type ComponentProps, type ReactNode, useId, useRef } from "react";
import type { HistoryMode } from "../../app/state/location.ts";
import type { Binding } from "../../app/state/useUrlState.ts";
import { Var } from "../text/Tex.tsx";

/** A paragraph that says what went wrong, and that a screen reader announces. Without words it is left out. */
export const Alert = (props: ComponentProps<"p">) =>
  props.children && <p className="problem" role="alert" {...props} />;

type ControlProps = Pick<ComponentProps<"input">, "id" | "aria-describedby" | "aria-invalid">;

interface FieldProps {
  /** A letter between dollar signs is set as a variable: "Scalar $k$". */
  readonly label: string;
  /** How the value was read. */
  readonly hint?: ReactNode;
  readonly problem?: string | undefined;
  readonly className?: string | undefined;
  readonly children: (control: ControlProps) => ReactNode;
}

/** A control with its label and hint above it. Over a figure a problem floats, so as not to move it. */
export function Field({ label, hint, problem, className = "", children }: FieldProps) {
  const id = useId();
  return (
    <div className={`field ${className}`}>
      <div className="field-head single-row">
        <label className="strong" htmlFor={id}>
          {label.split("$").map((part, index) => (index % 2 ? <Var key={part}>{part}</Var> : part))}
        </label>
        <span id={`${id}-hint`} className="field-hint muted" title={typeof hint === "string" ? hint : undefined}>
          {hint}
        </span>
      </div>
      <div className="field-row">
        {children({ id, "aria-describedby": `${id}-${problem ? "problem" : "hint"}`, "aria-invalid": !!problem })}
      </div>
      <Alert id={`${id}-problem`} className="problem field-problem boxed">
        {problem}
      </Alert>
    </div>
  );
}

/** Makes a run of changes, such as typing a number or dragging a handle, into one entry of the history. */
export function useGesture(): { mode: () => HistoryMode; end: () => void } {
  const begun = useRef(false);
  return {
    mode() {
      const mode = begun.current ? "replace" : "push";
      begun.current = true;
      return mode;
    },
    end() {
      begun.current = false;
    },
  };
}

interface Option {
  readonly value: string;
  readonly label: string;
  /** Why it cannot be chosen. The option is then listed with the reason, and disabled. */
  readonly disabledReason?: string | undefined;
  readonly group?: string | undefined;
}

interface SelectProps extends Binding, Pick<FieldProps, "label" | "hint" | "className"> {
  readonly options: readonly Option[];
  /** Buttons that follow the list. */
  readonly children?: ReactNode;
}

const toElement = ({ value, label, disabledReason }: Option) => (
  <option key={value} value={value} disabled={disabledReason !== undefined}>
    {disabledReason === undefined ? label : `${label} (${disabledReason})`}
  </option>
);

export function Select({ options, text, onText, children, ...field }: SelectProps) {
  const groups = [...new Set(options.map(({ group }) => group))].map((name) => {
    const members = options.filter(({ group }) => group === name).map(toElement);
    if (name === undefined) return members;
    return (
      <optgroup key={name} label={name}>
        {members}
      </optgroup>
    );
  });
  return (
    <Field {...field}>
      {(control) => (
        <>
          <select {...control} value={text} onChange={(event) => onText(event.target.value)}>
            {groups}
          </select>
          {children}
        </>
      )}
    </Field>
  );
}

interface SliderProps extends Binding {
  readonly label: string;
  /** The value as it should be read, if the bare number will not do. */
  readonly hint?: ReactNode;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export function Slider({ label, hint, text, onText, ...range }: SliderProps) {
  const gesture = useGesture();
  return (
    <Field label={label} hint={hint ?? text}>
      {(control) => (
        <input
          {...control}
          {...range}
          type="range"
          aria-valuetext={typeof hint === "string" ? hint : undefined}
          value={text}
          onChange={(event) => onText(event.target.value, gesture.mode())}
          onPointerUp={gesture.end}
          onBlur={gesture.end}
        />
      )}
    </Field>
  );
}
