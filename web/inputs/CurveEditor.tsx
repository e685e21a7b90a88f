import { type SyntheticEvent, useState } from "react";
import { attempt } from "../state/attempt.ts";
import type { Binding } from "../state/useUrlState.ts";
import { Rich, Tex } from "../text/Tex.tsx";
import { curveWhere, type Objection, specTextsOf } from "./curves.ts";
import { Field } from "./Field.tsx";
import { Select } from "./Select.tsx";
import { readInteger } from "./scalar.ts";

const HESSIAN = "x^3 + y^3 + 1 = Dxy";
const FORMS = [
  { label: "Weierstrass, prime field", model: "weierstrass", keys: ["p", "a", "b"], tex: "y^2 = x^3 + ax + b" },
  { label: "Weierstrass, binary field", model: "binary", keys: ["poly", "a", "b"], tex: "y^2 + xy = x^3 + ax^2 + b" },
  { label: "Tripling-oriented", model: "dik3", keys: ["p", "u"], tex: "y^2 = x^3 + 3u(x + 1)^2" },
  { label: "Hessian, prime field", model: "hessian", keys: ["p", "D"], tex: HESSIAN },
  { label: "Hessian, binary field", model: "hessian", keys: ["poly", "D"], tex: HESSIAN },
] as const;
const GROUP_KEYS = ["Gx", "Gy", "n", "h"];
const LABELS: Readonly<Record<string, string>> = {
  p: "Prime p",
  poly: "Field polynomial, as bits",
  Gx: "x of G",
  Gy: "y of G",
  n: "Order n of G",
  h: "Cofactor h",
};

function initialTexts(text: string): Record<string, string> {
  const { G, ...rest } = specTextsOf(text);
  const flat = { ...rest, ...(Array.isArray(G) && { Gx: G[0], Gy: G[1] }) };
  return Object.fromEntries(Object.entries(flat).map(([key, value]) => [key, String(value)]));
}

/** A form for a `defineCurve` spec. It starts from the curve in `text`, and passes on only a curve that exists. */
export function CurveEditor({ text, onText, objection }: Binding & { objection?: Objection | undefined }) {
  const [texts, setTexts] = useState(() => initialTexts(text));
  const [form, setForm] = useState(
    () => FORMS.find(({ model, keys }) => model === texts.model && keys[0] in texts) ?? FORMS[0],
  );
  const [refusal, setRefusal] = useState<{ key?: string; problem: string }>();

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const keys = [...form.keys, ...GROUP_KEYS.filter((key) => texts[key]?.trim())];
    for (const key of keys) {
      const { problem } = attempt(() => readInteger(texts[key] ?? ""));
      if (problem !== undefined) return setRefusal({ key, problem });
    }
    const { Gx, Gy, ...rest } = Object.fromEntries(keys.map((key) => [key, texts[key]]));
    if (!Gx !== !Gy) return setRefusal({ key: Gx ? "Gy" : "Gx", problem: "Give both coordinates of G, or neither." });
    const spec = JSON.stringify({ model: form.model, ...rest, ...(Gx && { G: [Gx, Gy] }) });
    const { problem } = attempt(() => curveWhere(objection)(spec));
    if (problem !== undefined) return setRefusal({ problem });
    onText(spec);
  }

  const box = (key: string) => (
    <Field key={key} label={LABELS[key] ?? key} problem={refusal?.key === key ? refusal.problem : undefined}>
      {(control) => (
        <input
          {...control}
          type="text"
          spellCheck={false}
          autoComplete="off"
          value={texts[key] ?? ""}
          onChange={(event) => {
            setTexts({ ...texts, [key]: event.target.value });
            setRefusal(undefined);
          }}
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
        onText={(label) => setForm(FORMS.find((other) => other.label === label) ?? form)}
      />
      <Tex block>{form.tex}</Tex>
      <div className="curve-editor-row">{form.keys.map(box)}</div>
      <p className="note">
        <Rich>{"Leave these empty on a field of up to $2^{20}$ elements, and the core computes them."}</Rich>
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
