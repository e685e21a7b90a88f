import { type ReactNode, useMemo, useRef, useState } from "react";
import { attempt } from "../state/attempt.ts";
import type { Binding } from "../state/useUrlState.ts";
import { Field } from "./Field.tsx";
import { refusePrivateKey } from "./secrets.ts";
import { useGesture } from "./useGesture.ts";

interface Props extends Binding {
  readonly label: ReactNode;
  /** Says how a text is read, or throws an `InputError` or a `CurveError`. Memoise it if that is slow. */
  readonly describe: (text: string) => ReactNode;
  readonly placeholder?: string;
  readonly className?: string;
  /** Buttons that follow the box. */
  readonly children?: ReactNode;
}

const judge = (describe: Props["describe"], text: string) =>
  attempt(() => {
    refusePrivateKey(text);
    return describe(text);
  });

/** Passes on each text that can be read, as it is typed. One that cannot stays in the box, with the reason. */
export function TextField({ label, text, onText, describe, placeholder, className, children }: Props) {
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const gesture = useGesture();
  const typed = useRef(text);
  if (draft && draft.over !== text) setDraft(undefined);
  const shown = draft?.text ?? text;
  const { value: hint, problem } = useMemo(() => judge(describe, shown), [describe, shown]);

  function change(next: string) {
    if (judge(describe, next).problem !== undefined) return setDraft({ over: text, text: next });
    // The text changed by other means, such as Back, so this keystroke starts a new entry.
    if (typed.current !== text) gesture.end();
    typed.current = next;
    setDraft(undefined);
    onText(next, gesture.mode());
  }

  return (
    <Field label={label} hint={hint} problem={problem} className={className}>
      {(control) => (
        <>
          <input
            {...control}
            type="text"
            data-refuses-keys
            value={shown}
            placeholder={placeholder}
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => change(event.target.value)}
            onBlur={gesture.end}
            onKeyDown={(event) => {
              if (event.key === "Enter") gesture.end();
              if (event.key === "Escape") setDraft(undefined);
            }}
          />
          {children}
        </>
      )}
    </Field>
  );
}
