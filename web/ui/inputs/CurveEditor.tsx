import { type SyntheticEvent, useState } from "react";
import type { Binding } from "../../app/state/useUrlState.ts";
import { curveWhere, type Objection } from "../../model/curves.ts";
import { edited, type Filled, FORMS, filledFrom, GROUP_KEYS, readBoxes, specOf } from "../../model/input/curveForm.ts";
import { attempt } from "../../model/links/attempt.ts";
import { Rich, Tex } from "../text/Tex.tsx";
import { Field } from "./Field.tsx";
import { Select } from "./Select.tsx";

const LABELS: Readonly<Record<string, string>> = {
  p: "Prime p",
  poly: "Field polynomial, as bits",
  Gx: "x of G",
  Gy: "y of G",
  n: "Order n of G",
  h: "Cofactor h",
};

/** The editor before any edit, over the curve in `text`. */
const opened = (text: string, start = filledFrom(text)) => ({ text, start, edits: { form: start.form, texts: {} } });

/** A form for a `defineCurve` spec. It starts from the curve in `text`, and passes on only a curve that exists. */
export function CurveEditor({ text, onText, objection }: Binding & { objection?: Objection | undefined }) {
  const [state, setState] = useState(() => opened(text));
  const [refusal, setRefusal] = useState<{ key?: string; problem: string }>();
  // The curve that was submitted may come back as `text` some renders later, and its boxes then stay as they were typed.
  const [seen, setSeen] = useState(text);
  if (seen !== text) {
    setSeen(text);
    if (state.text !== text) setState(opened(text));
    setRefusal(undefined);
  }
  const filled = edited(state.start, state.edits);
  const { form, texts } = filled;
  const boxes = readBoxes(filled);

  function edit(change: Partial<Filled>) {
    setState({ ...state, edits: { ...state.edits, ...change } });
    setRefusal(undefined);
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    for (const [key, { problem }] of boxes) if (problem !== undefined) return setRefusal({ key, problem });
    if (boxes.has("Gx") !== boxes.has("Gy")) {
      return setRefusal({ key: boxes.has("Gx") ? "Gy" : "Gx", problem: "Give both coordinates of G, or neither." });
    }
    const spec = specOf(form, boxes);
    const { problem } = attempt(() => curveWhere(objection)(spec));
    if (problem !== undefined) return setRefusal({ problem });
    setState(opened(spec, filled));
    onText(spec);
  }

  const hintOf = (key: string) => {
    const hint = boxes.get(key)?.value?.hint;
    return hint && `read as ${hint}`;
  };
  const box = (key: string) => (
    <Field
      key={key}
      label={LABELS[key] ?? key}
      hint={hintOf(key)}
      problem={refusal?.key === key ? refusal.problem : undefined}
    >
      {(control) => (
        <input
          {...control}
          type="text"
          spellCheck={false}
          autoComplete="off"
          value={texts[key] ?? ""}
          onChange={(event) => edit({ texts: { ...state.edits.texts, [key]: event.target.value } })}
        />
      )}
    </Field>
  );

  return (
    <form className="curve-editor" onSubmit={submit}>
      <Select
        label="Form"
        options={FORMS.map(({ label }) => ({ value: label, label }))}
        text={form.label}
        onText={(label) => edit({ form: FORMS.find((other) => other.label === label) ?? form })}
      />
      <Tex block>{form.tex}</Tex>
      <div className="curve-editor-row">{form.keys.map(box)}</div>
      <p className="note">
        <Rich>
          {
            "On a field of up to $2^{20}$ elements, leave these empty and the core computes them. A larger one needs $G$ and $n$."
          }
        </Rich>
      </p>
      <div className="curve-editor-row">{GROUP_KEYS.map(box)}</div>
      {refusal && !refusal.key && (
        <p className="problem" role="alert">
          {refusal.problem}
        </p>
      )}
      <button type="submit" className="button primary">
        Use this curve
      </button>
    </form>
  );
}
