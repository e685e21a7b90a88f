// `parseInteger`: reads an integer as people type or paste it, and refuses text that has two readings.
import { checkLength } from "../bytes.ts";
import { CurveError, kindOf } from "../errors.ts";
import { optionsOf } from "./arguments.ts";
import { cleanPasted, describeStray, SHOWN_LENGTH } from "./text.ts";

export type Radix = 2 | 8 | 10 | 16;

export interface ParsedInteger {
  readonly value: bigint;
  /** The radix that the text was read in. */
  readonly radix: Radix;
}

const RADICES = {
  2: { prefix: "0b", nonDigit: /[^01]/gu, name: "a binary" },
  8: { prefix: "0o", nonDigit: /[^0-7]/gu, name: "an octal" },
  10: { prefix: "", nonDigit: /[^0-9]/gu, name: "a decimal" },
  16: { prefix: "0x", nonDigit: /[^0-9a-f]/gu, name: "a hex" },
} as const;

function refuse(message: string): never {
  throw new CurveError("invalid-scalar", message);
}

/** Refuses ambiguous text. The message is `shown`, which quotes it, unless the text is long enough to be a secret. */
function refuseTwoReadings(text: string, shown: string, unshown: string): never {
  return refuse(
    text.length <= SHOWN_LENGTH ? `${text} has two readings: ${shown}` : `The text has two readings: ${unshown}`,
  );
}

/** Refuses digits parted by tabs, or by commas with spaces, as they may be a list. A line may wrap after a comma. */
function refuseList(text: string): void {
  const isList = /\d(?:\s+,|,[^\S\r\n]+\d| *\t[\t ]*\d)/.test(text) || (/,\s+\d/.test(text) && !/,\d/.test(text));
  if (!isList || /[^\d\s,]/.test(text)) return;
  const items = text.match(/\d+/g) ?? [];
  const remedy = "Write one integer, with its digits joined.";
  const shown = `the integer ${items.join("")}, or a list of ${items.join(" and ")}. ${remedy}`;
  refuseTwoReadings(text, shown, `one integer with grouped digits, or a list of several. ${remedy}`);
}

/** Removes commas that group digits in threes. Refuses any other comma, and any point, which may be a decimal mark. */
function withoutMarks(text: string): string {
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(text)) return text.replaceAll(",", "");
  if (/^\d+[.,]\d+$/.test(text)) {
    const remedy = "Write an integer without the mark.";
    const shown = `the integer ${text.replace(/[.,]/, "")}, or the fraction ${text.replace(",", ".")}. ${remedy}`;
    refuseTwoReadings(text, shown, `an integer with grouped digits, or a fraction. ${remedy}`);
  }
  if (/^[\d.,]+e[+-]?\d+$/.test(text) && /[.,+-]/.test(text)) {
    refuse("Scientific notation is not read, as it may have lost digits. Write all the digits.");
  }
  if (/[.,]/.test(text)) refuse("Only commas, in threes, may group decimal digits. Use spaces or _ instead.");
  return text;
}

/** Removes the colons of OpenSSL's dump, which has one between each two pairs of hex digits. */
function withoutColons(text: string): string {
  if (!/^[0-9a-f]{2}(:[0-9a-f]{2})*:?$/.test(text)) {
    refuse("Colons must separate pairs of hex digits, as in 0b:3f. Leave out any label such as priv:.");
  }
  return text.replaceAll(":", "");
}

/** The other plausible reading of hex digits with no 0x, if any: described with the text, and without it. */
function otherReadingOfHex(text: string): [shown: string, unshown: string] | undefined {
  const power = /^(\d+)e(\d+)$/.exec(text);
  if (power) return [`${power[1]} times 10^${power[2]}`, "one in scientific notation"];
  if (/^0b\d+$/.test(text) || (text.length > 5 && /^0b[01]*[a-f][01]*$/.test(text))) {
    return ["a binary number with a mistyped digit", "a binary one with a mistyped digit"];
  }
  return /^[01]{3,}b$/.test(text) ? [`the binary number 0b${text.slice(0, -1)}`, "a binary one marked b"] : undefined;
}

function guessRadix(text: string): Radix {
  if (text.startsWith("0x")) return 16;
  if (text.startsWith("0o")) return 8;
  if (/^0b[01]*$/.test(text)) return 2;
  const other = otherReadingOfHex(text);
  if (other) {
    const remedy = "Write 0x in front for hex; else write all the digits, or 0b and bits alone.";
    refuseTwoReadings(
      text,
      `the hex number 0x${text}, or ${other[0]}. ${remedy}`,
      `a hex number, or ${other[1]}. ${remedy}`,
    );
  }
  return /[a-f]/.test(text) ? 16 : 10;
}

function radixOf(value: unknown): Radix | undefined {
  if (value === undefined || value === 2 || value === 8 || value === 10 || value === 16) return value;
  throw new CurveError("invalid-option", "radix must be 2, 8, 10 or 16.");
}

/**
 * Reads an integer as people type or paste it. Decimal digits are decimal; `0x`, `0b` and `0o` mark other radices;
 * any other text with hex letters, and OpenSSL's colon-separated dump, is hex. An explicit `radix` wins.
 * @throws {CurveError} `invalid-scalar` for text that is no integer, or that has two readings.
 */
export function parseInteger(text: string, options?: { readonly radix?: Radix | undefined }): ParsedInteger {
  const stated = radixOf(optionsOf(options, ["radix"]).radix);
  if (typeof text !== "string") refuse(`parseInteger reads a string, not ${kindOf(text)}.`);
  checkLength(text.length, "The text");

  const signed = cleanPasted(text).toLowerCase();
  const grouped = signed.replace(/^[+\-−–]\s*/, "");
  refuseList(grouped.replace(/n$/, ""));
  // bc and dc end each line of a long number with a backslash.
  const ungrouped = grouped.replace(/\\\r?\n|[\s_'’]/g, "").replace(/(?<=.)n$/, "");
  const isDump = ungrouped.includes(":");
  if (isDump && stated && stated !== 16) refuse(`Text with colons is hex, but radix is ${stated}.`);
  if (!stated && /^0b(\s+[01]{2})+$/.test(grouped)) {
    refuse("The text has two readings: bytes in hex, or a binary number. Write 0x in front, or join the digits.");
  }

  const bare = isDump ? withoutColons(ungrouped.replace(/^0x/, "")) : withoutMarks(ungrouped);
  const radix = isDump ? 16 : (stated ?? guessRadix(bare));
  const { prefix, nonDigit, name } = RADICES[radix];
  const digits = bare.startsWith(prefix) ? bare.slice(prefix.length) : bare;
  if (!digits) refuse("There are no digits. Write an integer, such as 703 or 0x2bf.");
  const stray = describeStray(digits, nonDigit);
  if (stray) refuse(`${stray} is not ${name} digit. Write an integer, such as 703 or 0x2bf.`);

  const magnitude = BigInt(prefix + digits);
  return { value: /^[-−–]/.test(signed) ? -magnitude : magnitude, radix };
}
