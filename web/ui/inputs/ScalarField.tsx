import { Dices } from "lucide-react";
import { useCallback, useState } from "react";
import type { Curve } from "scalarscope";
import type { Binding } from "../../app/state/useUrlState.ts";
import { bitLength } from "../../model/format.ts";
import { spellBases } from "../../model/input/notation.ts";
import { describeInteger, MOST_BITS, randomScalar } from "../../model/input/scalar.ts";
import { Var } from "../text/Tex.tsx";
import { Button } from "./Button.tsx";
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
      label={
        <>
          Scalar <Var>{name}</Var>
        </>
      }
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
