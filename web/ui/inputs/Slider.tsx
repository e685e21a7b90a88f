import type { ReactNode } from "react";
import type { Binding } from "../../app/state/useUrlState.ts";
import { Field } from "./Field.tsx";
import { useGesture } from "./useGesture.ts";

interface Props extends Binding {
  readonly label: ReactNode;
  /** The value as it should be read, if the bare number will not do. */
  readonly hint?: ReactNode;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export function Slider({ label, hint, text, onText, ...range }: Props) {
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
