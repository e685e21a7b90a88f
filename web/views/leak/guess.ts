import { magnitude, plural } from "../../model/format.ts";
import { unmarkedBits } from "../../model/input/notation.ts";
import { InputError } from "../../model/query.ts";

export interface Judgement {
  readonly outcome: "right" | "unfinished" | "wrong";
  readonly words: string;
}

/** How far the bits that a visitor has typed agree with the key. Nothing, if there are none. */
export function judgeGuess(text: string, k: bigint): Judgement | undefined {
  const bits = unmarkedBits(text).replace(/[\s_,']/g, "");
  if (/[^01]/.test(bits)) throw new InputError("Write the bits as 0 and 1, from left to right.");
  if (bits === "") return undefined;
  const key = magnitude(k).toString(2);
  if (bits === key.padStart(bits.length, "0")) return { outcome: "right", words: "That is the key!" };
  if (key.startsWith(bits)) return { outcome: "unfinished", words: `${plural(bits.length, "bit")} right so far.` };
  if (bits.startsWith(key)) return { outcome: "wrong", words: "The key is shorter than that." };
  const place = [...bits].findIndex((bit, index) => bit !== key[index]) + 1;
  const why = bits.startsWith("0") ? ": the first mark is a 1" : "";
  return { outcome: "wrong", words: `Bit ${place} from the left is wrong${why}.` };
}
