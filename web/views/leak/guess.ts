import { InputError } from "../../state/attempt.ts";
import { magnitude, plural } from "../../text/format.ts";

/** How far the bits that a visitor has typed agree with the key. */
export function judgeGuess(text: string, k: bigint): string {
  const bits = text.replace(/[\s_,']/g, "").replace(/^0b/i, "");
  if (/[^01]/.test(bits)) throw new InputError("Write the bits as 0 and 1, from left to right.");
  if (bits === "") return "an addition after a doubling is a 1";
  const [guess, key] = [bits.replace(/^0+(?=.)/, ""), magnitude(k).toString(2)];
  if (guess === key) return "that is the key!";
  if (key.startsWith(guess)) return `${plural(guess.length, "bit")} right so far`;
  if (guess.startsWith(key)) return "the key is shorter than that";
  return `bit ${[...guess].findIndex((bit, index) => bit !== key[index]) + 1} from the left is wrong`;
}
