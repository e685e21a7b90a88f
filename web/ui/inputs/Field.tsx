import "./inputs.css";
import { type ReactNode, useId } from "react";

export interface ControlProps {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

interface Props {
  readonly label: ReactNode;
  /** How the value was read. */
  readonly hint?: ReactNode;
  readonly problem?: string | undefined;
  readonly className?: string | undefined;
  readonly children: (control: ControlProps) => ReactNode;
}

/** A control with its label and hint above it. Over a figure a problem floats, so as not to move it. */
export function Field({ label, hint, problem, className = "", children }: Props) {
  const id = useId();
  return (
    <div className={`field ${className}`}>
      <div className="field-head">
        <label htmlFor={id}>{label}</label>
        <span id={`${id}-hint`} className="field-hint" title={typeof hint === "string" ? hint : undefined}>
          {hint}
        </span>
      </div>
      <div className="field-row">
        {children({ id, "aria-describedby": `${id}-${problem ? "problem" : "hint"}`, "aria-invalid": !!problem })}
      </div>
      {problem && (
        <p id={`${id}-problem`} className="field-problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
