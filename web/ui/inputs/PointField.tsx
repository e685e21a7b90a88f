import { useCallback, useState } from "react";
import type { Curve } from "scalarscope";
import type { HistoryMode } from "../../app/state/location.ts";
import { PUBLIC_KEY, readPoint, spellPoint } from "../../model/input/point.ts";
import { Var } from "../text/Tex.tsx";
import { TextField } from "./TextField.tsx";

interface Props {
  readonly name?: string;
  readonly curve: Curve;
  /** As for `readPoint`. */
  readonly models?: readonly Curve[] | undefined;
  readonly text: string;
  readonly onText: (text: string, mode: HistoryMode, typed: string) => void;
}

export function PointField({ name = "P", curve, models, text, onText }: Props) {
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
  const pass: Props["onText"] = (spelt, mode, typed) => {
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
