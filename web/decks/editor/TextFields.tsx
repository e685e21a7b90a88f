import "../decks.css";
import { useState } from "react";
import { decimal, plural } from "../../model/format.ts";
import { holdsPrivateKey, NO_PRIVATE_KEYS } from "../../model/input/secrets.ts";
import { Field } from "../../ui/inputs/Field.tsx";
import { LIMITS, type Slide } from "../deck.ts";

export type SlideTexts = Pick<Slide, "title" | "text" | "notes">;

interface Props {
  readonly label: string;
  readonly name: keyof SlideTexts;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly hint?: string;
  /** The height of a text area. Without it the box is a single line. */
  readonly rows?: number;
}

/** A box for one of a deck's texts. It refuses private keys, and says when the text is over its limit. */
function LimitedTextField({ label, name, value, onChange, hint, rows }: Props) {
  const most = LIMITS[name];
  const [refused, setRefused] = useState(false);
  // A box with `maxLength` would cut a pasted text short, and lose its end before the writer could choose what goes.
  const [typed, setTyped] = useState("");
  const shown = typed.length > most && typed.startsWith(value) && value.length === most ? typed : value;
  const over = shown.length - most;
  const excess = over > 0 ? `${plural(over, "character")} too many: only the first ${decimal(most)} are kept.` : "";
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
      problem={refused ? NO_PRIVATE_KEYS : excess}
      label={label}
      hint={value.length < most ? hint : `full: ${decimal(most)} characters`}
    >
      {(control) => (
        <Box
          {...control}
          {...(rows ? { rows, className: "boxed" } : { type: "text" })}
          data-autofocus={label === "Title" || undefined}
          data-refuses-keys
          ref={(box: HTMLInputElement | HTMLTextAreaElement | null) => box?.setCustomValidity(excess)}
          value={shown}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setRefused(false)}
        />
      )}
    </Field>
  );
}

export function DeckNameField(props: Pick<Props, "value" | "onChange">) {
  return <LimitedTextField label="Name of the deck" name="title" {...props} />;
}

interface SlideTextFieldsProps {
  readonly texts: SlideTexts;
  readonly onChange: (texts: Partial<SlideTexts>) => void;
}

export function SlideTextFields({ texts, onChange }: SlideTextFieldsProps) {
  const bind = (name: keyof SlideTexts) => ({
    name,
    value: texts[name],
    onChange: (text: string) => onChange({ [name]: text }),
  });
  return (
    <>
      <LimitedTextField label="Title" {...bind("title")} />
      <LimitedTextField label="Text" hint="formulas go in $…$ or $$…$$" rows={3} {...bind("text")} />
      <LimitedTextField label="Speaker notes" rows={5} {...bind("notes")} />
    </>
  );
}
