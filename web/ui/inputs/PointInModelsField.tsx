import { useMemo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { readPoint } from "../../model/input/point.ts";
import { formOf, type PointInModels } from "../../model/models.ts";
import { PointField } from "./PointField.tsx";
import { Select } from "./Select.tsx";

interface Props {
  readonly url: UrlState<PointInModels>;
  /** What to call each model, by its value for `form`. */
  readonly labels: Readonly<Record<string, string>>;
  /** The model that a first coordinate's letter names, in a view that gives each its own letters. */
  readonly letters?: Readonly<Record<string, string>>;
}

/** The point, and for coordinates the model that they were read in. Where they lie on both, that can be changed. */
export function PointInModelsField({ url: { state, bind, set }, labels, letters }: Props) {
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
            objection: fitting.includes(value) ? undefined : "not on it",
          }))}
          text={fitting[0] ?? ""}
          onText={bind("form").onText}
        />
      )}
    </>
  );
}
