import { type ReactNode, useMemo, useRef, useState } from "react";
import type { HistoryMode } from "../../app/state/location.ts";
import { holdsPrivateKey, NO_PRIVATE_KEYS, refusePrivateKey } from "../../model/input/secrets.ts";
import { attempt } from "../../model/query.ts";
import { Field, useGesture } from "./Field.tsx";

interface Props {
  readonly text: string;
  readonly label: string;
  /** Says how a text is read, or throws an `InputError` or a `CurveError`. Memoise it if that is slow. */
  readonly describe: (text: string, typed: string) => ReactNode;
  /** Turns what was typed into the text that is described and passed on. The box keeps what was typed. */
  readonly spell?: (typed: string) => string;
  /** Receives the text as the link spells it, and as it was typed. */
  readonly onText: (text: string, mode: HistoryMode, typed: string) => void;
  readonly placeholder?: string;
  readonly className?: string;
  /** Buttons that follow the box. */
  readonly children?: ReactNode;
}

const asTyped = (typed: string) => typed;

const tryReading = (describe: Props["describe"], spell: typeof asTyped, typed: string) =>
  attempt(() => {
    refusePrivateKey(typed);
    const text = spell(typed);
    return { text, hint: describe(text, typed) };
  });

/** Passes on each text that can be read, as it is typed. One that cannot stays in the box, with the reason. */
export function TextField({ label, text, onText, describe, spell = asTyped, placeholder, className, children }: Props) {
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const gesture = useGesture();
  const passed = useRef(text);
  if (draft && draft.over !== text) setDraft(undefined);
  const shown = draft?.text ?? text;
  const spelling = draft ? spell : asTyped;
  const { value, problem } = useMemo(() => tryReading(describe, spelling, shown), [describe, spelling, shown]);

  function change(typed: string) {
    const next = tryReading(describe, spell, typed).value?.text;
    if (next === undefined) return setDraft({ over: text, text: typed });
    // The text changed by other means, such as Back, so this keystroke starts a new entry.
    if (passed.current !== text) gesture.end();
    passed.current = next;
    setDraft(next === typed ? undefined : { over: next, text: typed });
    onText(next, gesture.mode(), typed);
  }

  return (
    <Field label={label} hint={value?.hint} problem={problem} className={className}>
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

/**
 * Stops a private key at every box that takes free text, before the page sees it, and says why in the browser's own
 * bubble. A box with `data-refuses-keys` explains itself.
 */
export function guardFields(): void {
  window.addEventListener("beforeinput", (event) => {
    const box = event.target;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) || "refusesKeys" in box.dataset)
      return;
    const refused = holdsPrivateKey(event.data ?? event.dataTransfer?.getData("text/plain") ?? "");
    box.setCustomValidity(refused ? NO_PRIVATE_KEYS : "");
    if (!refused) return;
    event.preventDefault();
    box.reportValidity();
    box.addEventListener("blur", () => box.setCustomValidity(""), { once: true });
  });
}
