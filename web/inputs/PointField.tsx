import { useCallback, useState } from "react";
import type { Curve } from "scalarscope";
import type { Binding } from "../state/useUrlState.ts";
import { Var } from "../text/Tex.tsx";
import { PUBLIC_KEY, readPoint } from "./point.ts";
import { TextField } from "./TextField.tsx";

interface Props extends Binding {
  readonly name?: string;
  readonly curve: Curve;
  /** As for `readPoint`. */
  readonly twin?: Curve | undefined;
}

export function PointField({ name = "P", curve, twin, text, onText }: Props) {
  const [fromKey, setFromKey] = useState<string>();
  const describe = useCallback(
    (typed: string) => {
      const { notation } = readPoint(typed, curve, twin);
      return typed === fromKey ? PUBLIC_KEY : notation;
    },
    [curve, twin, fromKey],
  );

  /** Of a key's file only the point goes into the link, and none of the text around it. */
  const pass: Binding["onText"] = (typed, mode) => {
    const { value, notation } = readPoint(typed, curve, twin);
    const hex = notation === PUBLIC_KEY ? value.toHex() : undefined;
    setFromKey(hex);
    onText(hex ?? typed, mode);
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
      describe={describe}
      text={text}
      onText={pass}
    />
  );
}
