import { useCallback } from "react";
import type { Curve } from "scalarscope";
import type { Binding } from "../state/useUrlState.ts";
import { Var } from "../text/Tex.tsx";
import { readPoint } from "./point.ts";
import { TextField } from "./TextField.tsx";

export function PointField({ name = "P", curve, ...binding }: Binding & { name?: string; curve: Curve }) {
  const describe = useCallback((typed: string) => readPoint(typed, curve).notation, [curve]);
  return (
    <TextField
      className="point-field"
      label={
        <>
          Point <Var>{name}</Var>
        </>
      }
      placeholder="5G, (x, y) or hex"
      describe={describe}
      {...binding}
    />
  );
}
