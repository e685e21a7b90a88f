// The boxes for the curve, the scalars and the points of a multiplication.

import { Dices } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import type { Curve } from "scalarscope";
import type { HistoryMode } from "../../app/state/location.ts";
import type { Binding, UrlState } from "../../app/state/useUrlState.ts";
import type { Patch } from "../../model/address.ts";
import { bitLength } from "../../model/format.ts";
import { spellBases } from "../../model/input/notation.ts";
import { formOf, type PointInModels, PUBLIC_KEY, readPoint, spellPoint } from "../../model/input/point.ts";
import { describeInteger, MOST_BITS, randomScalar } from "../../model/input/scalar.ts";
import type { Task } from "../../model/runs.ts";
import { Button } from "./Button.tsx";
import { CurvePicker } from "./CurvePicker.tsx";
import { Select } from "./Field.tsx";
import { TextField } from "./TextField.tsx";

const SIZES = [8, 16, 32, 64, 128, 256, 571];

interface Props extends Binding {
  readonly name?: string;
  /** Supplies `n`, `h` and `p` to expressions, and the first size of a random scalar. */
  readonly curve: Curve;
}

export function ScalarField({ name = "k", curve, text, onText }: Props) {
  const natural = Math.max(16, bitLength(curve.n));
  const sizes = [...new Set([...SIZES, natural])].sort((a, b) => a - b);
  const [chosen, setChosen] = useState(0);
  const size = sizes.includes(chosen) ? chosen : natural;

  const describe = useCallback(
    (text: string, typed: string) => describeInteger(text, curve, MOST_BITS, typed),
    [curve],
  );

  function randomise(bits: number) {
    const value = randomScalar(bits);
    onText(bits > 32 ? `0x${value.toString(16)}` : String(value));
  }

  return (
    <TextField
      className="scalar-field"
      label={`Scalar $${name}$`}
      placeholder="703, 0x2bf or 2^160 - 47"
      spell={spellBases}
      {...{ text, onText, describe }}
    >
      <Button label="Random" icon={Dices} aria-label={`Random ${name}`} onClick={() => randomise(size)} />
      <select
        aria-label={`Size of a random ${name}`}
        value={size}
        onChange={(event) => {
          setChosen(Number(event.target.value));
          randomise(Number(event.target.value));
        }}
      >
        {sizes.map((bits) => (
          <option key={bits} value={bits}>
            {bits} bits
          </option>
        ))}
      </select>
    </TextField>
  );
}

interface PointFieldProps extends Omit<Props, "onText"> {
  /** As for `readPoint`. */
  readonly models?: readonly Curve[] | undefined;
  readonly onText: (text: string, mode: HistoryMode, typed: string) => void;
}

function PointField({ name = "P", curve, models, text, onText }: PointFieldProps) {
  const [fromKey, setFromKey] = useState<string>();
  const spell = useCallback((typed: string) => spellPoint(typed, curve), [curve]);
  const describe = useCallback(
    (spelt: string) => {
      const { notation } = readPoint(spelt, curve, models);
      return spelt === fromKey ? PUBLIC_KEY : notation;
    },
    [curve, models, fromKey],
  );

  /** Of a key's file only the point goes into the link, and none of the text around it. */
  const pass: PointFieldProps["onText"] = (spelt, mode, typed) => {
    const { value, notation } = readPoint(spelt, curve, models);
    const hex = notation === PUBLIC_KEY ? value.toHex() : undefined;
    setFromKey(hex);
    onText(hex ?? spelt, mode, typed);
  };

  return (
    <TextField
      className="point-field"
      label={`Point $${name}$`}
      placeholder="5G, (x, y), hex or a key"
      {...{ describe, spell, text }}
      onText={pass}
    />
  );
}

interface PointInModelsFieldProps {
  readonly url: UrlState<PointInModels>;
  /** What to call each model, by its value for `form`. */
  readonly labels: Readonly<Record<string, string>>;
  /** The model that a first coordinate's letter names, in a view that gives each its own letters. */
  readonly letters?: Readonly<Record<string, string>>;
}

/** The point, and for coordinates the model that they were read in. Where they lie on both, that can be changed. */
export function PointInModelsField({ url: { state, bind, set }, labels, letters }: PointInModelsFieldProps) {
  const { models } = state;
  const { curve } = state.P;
  const { text } = bind("P");
  const fitting = useMemo(() => readPoint(text, curve, models).models?.map(formOf), [text, curve, models]);
  return (
    <>
      <PointField
        {...{ curve, models, text }}
        onText={(P, mode, typed) => {
          const form = letters?.[/^\W*(\w)\s*=/.exec(typed.toLowerCase())?.[1] ?? ""];
          set({ P, ...(form && { form }) }, mode);
        }}
      />
      {fitting && (
        <Select
          className="form-field"
          label="Read as"
          hint={fitting.length > 1 && "it is on both"}
          options={Object.entries(labels).map(([value, label]) => ({
            value,
            label,
            disabledReason: fitting.includes(value) ? undefined : "not on it",
          }))}
          text={fitting[0] ?? ""}
          onText={bind("form").onText}
        />
      )}
    </>
  );
}

interface TaskFieldsProps {
  readonly url: UrlState<Pick<Task, "curve">>;
  /** Which of the keys `curve`, `k`, `P`, `l` and `Q` get a box. By default the first three. */
  readonly keys?: readonly (string | false)[];
  /** Other keys to change along with each of those, as a new k drops the moves that were drawn for the old one. */
  readonly resets?: Readonly<Record<string, Patch | false>>;
}

export function TaskFields({ url: { state, bind, set }, keys = ["curve", "k", "P"], resets }: TaskFieldsProps) {
  return keys.map((key) => {
    if (!key) return null;
    const { text } = bind(key);
    const onText = (next: string, mode?: HistoryMode) => set({ [key]: next, ...resets?.[key] }, mode);
    if (key === "curve") return <CurvePicker key={key} {...{ text, onText }} />;
    const Box = key === "k" || key === "l" ? ScalarField : PointField;
    return <Box key={key} name={key} curve={state.curve} {...{ text, onText }} />;
  });
}
