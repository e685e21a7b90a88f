import "./inputs.css";
import { type MouseEvent, type ReactNode, useId } from "react";
import type { Binding, UrlState } from "../../app/state/useUrlState.ts";

interface Choice {
  readonly value: string;
  readonly label: ReactNode;
  /** Why it cannot be chosen. */
  readonly disabledReason?: string | undefined;
  /** For `Chips`: more about it, under the pointer. */
  readonly about?: string | undefined;
  /** For `Chips`: whether it is always selected. */
  readonly always?: boolean;
}

interface SegmentedProps extends Binding {
  readonly label: string;
  readonly options: readonly Choice[];
}

/** After a click with a pointer, space and the arrows go back to the stepper. A click made by key has no `detail`. */
function releaseKeys({ detail, currentTarget }: MouseEvent<HTMLElement>): void {
  if (detail > 0) currentTarget.blur();
}

/** A choice may replace the part of the page that holds its own control. The focus then goes to the new control. */
function keepFocus(input: HTMLElement, label: string): void {
  if (document.activeElement !== input) return;
  requestAnimationFrame(() => {
    if (input.isConnected) return;
    document.querySelector<HTMLElement>(`.segmented[aria-label="${CSS.escape(label)}"] :checked`)?.focus();
  });
}

/** Radio buttons, side by side. The label is for screen readers only. */
export function Segmented({ label, options, text, onText }: SegmentedProps) {
  const name = useId();
  return (
    <fieldset className="segmented row" aria-label={label}>
      {options.map(({ value, label: words, disabledReason }) => (
        <label key={value} className="single-row muted" title={disabledReason}>
          <input
            type="radio"
            name={name}
            checked={value === text}
            disabled={disabledReason !== undefined}
            onChange={({ target }) => {
              keepFocus(target, label);
              onText(value);
            }}
            onClick={releaseKeys}
          />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** Checkboxes, drawn as chips. The text is a list with commas, as `listOf` reads it. */
export function Chips({ label, options, text, onText }: SegmentedProps) {
  const chosen = text.split(",").filter(Boolean);
  const toggle = (value: string) =>
    onText((chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]).join(","));
  return (
    <fieldset className="chips row" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {options.map(({ value, label, disabledReason, about, always = false }) => (
        <label key={value} className="single-row muted" title={disabledReason ?? about}>
          <input
            type="checkbox"
            checked={always || (disabledReason === undefined && chosen.includes(value))}
            disabled={always || disabledReason !== undefined}
            onChange={() => toggle(value)}
            onClick={releaseKeys}
          />
          {label}
          {disabledReason && <span className="visually-hidden"> ({disabledReason})</span>}
        </label>
      ))}
    </fieldset>
  );
}

interface ScenePickerProps extends Omit<SegmentedProps, keyof Binding> {
  readonly url: Pick<UrlState<unknown>, "bind" | "set">;
  /** The keys in use whose defaults differ from scene to scene. A switch writes them out, so that their values stay. */
  readonly kept?: readonly string[];
}

/** The picker of a view's scenes, which sets the key `show`. */
export const ScenePicker = ({ url: { bind, set }, kept = [], ...choices }: ScenePickerProps) => (
  <Segmented
    {...choices}
    text={bind("show").text}
    onText={(show) => set({ show, ...Object.fromEntries(kept.map((key) => [key, bind(key).text])) })}
  />
);
