import { useCallback, useMemo, useState } from "react";
import type { Curve } from "scalarscope";
import type { HistoryMode } from "../../app/state/location.ts";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { formOf, type PointInModels, PUBLIC_KEY, readPoint, spellPoint } from "../../model/input/point.ts";
import { Var } from "../text/Tex.tsx";
import { Select } from "./Field.tsx";
import { TextField } from "./TextField.tsx";

interface PointFieldProps {
  readonly name?: string;
  readonly curve: Curve;
  /** As for `readPoint`. */
  readonly models?: readonly Curve[] | undefined;
  readonly text: string;
  readonly onText: (text: string, mode: HistoryMode, typed: string) => void;
}

export function PointField({ name = "P", curve, models, text, onText }: PointFieldProps) {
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
      label={
        <>
          Point <Var>{name}</Var>
        </>
      }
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
