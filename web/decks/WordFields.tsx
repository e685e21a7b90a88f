import "./decks.css";
import { useState } from "react";
import { decimal, plural } from "../model/format.ts";
import { holdsPrivateKey, NO_PRIVATE_KEYS } from "../model/input/secrets.ts";
import { Field } from "../ui/inputs/Field.tsx";
import { LIMITS, type Slide } from "./deck.ts";

export type Words = Pick<Slide, "title" | "text" | "notes">;

interface Props {
  readonly label: string;
  readonly name: keyof Words;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly hint?: string;
  /** Without it, a single line. */
  readonly rows?: number;
}

export function WordField({ label, name, value, onChange, hint, rows }: Props) {
  const most = LIMITS[name];
  const [refused, setRefused] = useState(false);
  // A box with `maxLength` would cut a pasted text short, and lose its end before the writer could choose what goes.
  const [typed, setTyped] = useState("");
  const shown = typed.length > most && typed.startsWith(value) && value.length === most ? typed : value;
  const excess = `${plural(shown.length - most, "character")} too many: only the first ${decimal(most)} are kept.`;
  function change(text: string) {
    const secret = holdsPrivateKey(text);
    setRefused(secret);
    if (secret) return;
    setTyped(text);
    onChange(text.slice(0, most));
  }
  const Box = rows ? "textarea" : "input";
  return (
    <Field
      problem={refused ? NO_PRIVATE_KEYS : shown.length > most ? excess : undefined}
      className="word-field"
      label={label}
      hint={value.length < most ? hint : `full: ${decimal(most)} characters`}
    >
      {(control) => (
        <Box
          {...control}
          {...(rows ? { rows } : { type: "text" })}
          data-autofocus={label === "Title" || undefined}
          data-refuses-keys
          ref={(box: HTMLInputElement | HTMLTextAreaElement | null) =>
            box?.setCustomValidity(shown.length > most ? excess : "")
          }
          value={shown}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setRefused(false)}
        />
      )}
    </Field>
  );
}

export function WordFields({ words, onChange }: { words: Words; onChange: (words: Partial<Words>) => void }) {
  const bind = (name: keyof Words) => ({
    name,
    value: words[name],
    onChange: (text: string) => onChange({ [name]: text }),
  });
  return (
    <>
      <WordField label="Title" {...bind("title")} />
      <WordField label="Text" hint="formulas go in $…$ or $$…$$" rows={3} {...bind("text")} />
      <WordField label="Speaker notes" rows={5} {...bind("notes")} />
    </>
  );
}
