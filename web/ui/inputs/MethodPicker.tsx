import type { Curve } from "scalarscope";
import type { Patch } from "../../model/links/address.ts";
import { findMethod, type MethodChoice, methodLabel, whyUnavailable } from "../../model/methods.ts";
import { Var } from "../text/Tex.tsx";
import { Select } from "./Select.tsx";

const KINDS = { single: "One scalar", fixed: "One scalar, with a kept table", double: "Two scalars" };

interface Props extends MethodChoice {
  readonly curve: Curve;
  /** The names that the view gives to `readMethod`. */
  readonly offered: readonly string[];
  readonly onChange: (patch: Patch) => void;
}

/** Sets the keys `method` and `w`. */
export function MethodPicker({ curve, offered, method, w, onChange }: Props) {
  const options = offered.map((name) => {
    const listed = findMethod(curve, name);
    return {
      value: name,
      label: methodLabel(name),
      group: listed ? KINDS[listed.kind] : "Not on this curve",
      objection: listed ? undefined : whyUnavailable(name),
    };
  });
  return (
    <>
      <Select
        className="method-field"
        label="Method"
        options={options}
        text={method.name}
        onText={(name) => onChange({ method: name, w: null })}
      />
      {w !== undefined && (
        <Select
          label={
            <>
              Window <Var>w</Var>
            </>
          }
          options={method.windows.map((size) => ({ value: String(size), label: String(size) }))}
          text={String(w)}
          onText={(size) => onChange({ w: size })}
        />
      )}
    </>
  );
}
