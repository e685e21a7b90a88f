// The deck file, which docs/lectures.md defines. Every version ever written must stay readable.

import { decimal, shorten } from "../model/format.ts";
import { attempt, InputError } from "../model/query.ts";
import { type Deck, LIMITS, type Slide } from "./deck.ts";
import { readLink } from "./link.ts";

const FORMAT = "scalarscope-deck";
const VERSION = 1;

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A misspelt field is refused: skipping it would lose its text at the next save. */
function expectOnly(fields: Fields, names: readonly string[]): void {
  const unknown = Object.keys(fields).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`There is no field “${shorten(unknown, 40)}”. The fields are: ${names.join(", ")}.`);
  }
}

function textIn(fields: Fields, name: "title" | "text" | "notes" | "link"): string {
  const value = fields[name] ?? "";
  if (typeof value !== "string") throw new InputError(`“${name}” must be text in quotes.`);
  if (value.length > LIMITS[name]) throw new InputError(`“${name}” is over ${decimal(LIMITS[name])} characters long.`);
  return value.replace(/\r\n?/g, "\n");
}

const areStops = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length <= LIMITS.stops &&
  value.every((step, index) => Number.isInteger(step) && step > (value[index - 1] ?? -1) && step < 1e6);

function readSlide(fields: unknown): Slide {
  if (!isFields(fields)) throw new InputError("It must be an object in braces.");
  expectOnly(fields, ["link", "title", "text", "notes", "stops", "minutes"]);
  const { stops = [], minutes = 0 } = fields;
  if (!areStops(stops)) throw new InputError(`“stops” must list up to ${LIMITS.stops} step numbers, rising.`);
  if (typeof minutes !== "number" || minutes < 0 || minutes > LIMITS.minutes) {
    throw new InputError(`“minutes” must be a number from 0 to ${LIMITS.minutes}.`);
  }
  return {
    link: readLink(textIn(fields, "link")),
    title: textIn(fields, "title"),
    text: textIn(fields, "text"),
    notes: textIn(fields, "notes"),
    stops,
    minutes,
  };
}

export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`It is damaged, or is not JSON: ${shorten((error as Error).message, 160)}.`);
  }
}

/** The deck in a file's parsed JSON. */
export function fromFields(fields: unknown): Deck {
  if (!isFields(fields) || fields.format !== FORMAT) {
    throw new InputError(`It is not a deck: it does not say "format": "${FORMAT}".`);
  }
  const { version, slides } = fields;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new InputError("“version” must be a whole number from 1, with no quotes.");
  }
  if (version > VERSION) {
    throw new InputError(
      `It has format version ${version}, and this Scalarscope reads up to version ${VERSION}. Open it in a newer one.`,
    );
  }
  expectOnly(fields, ["format", "version", "title", "slides"]);
  if (!Array.isArray(slides)) throw new InputError("“slides” must be a list in square brackets.");
  return {
    title: textIn(fields, "title"),
    slides: slides.map((slide, index) => {
      const read = attempt(() => readSlide(slide));
      if (read.problem !== undefined) throw new InputError(`Slide ${index + 1}: ${read.problem}`);
      return read.value;
    }),
  };
}

export const toFields = (deck: Deck) => ({
  format: FORMAT,
  version: VERSION,
  title: deck.title,
  slides: deck.slides.map(({ link, title, text, notes, stops, minutes }) => ({
    link,
    title,
    text,
    notes,
    ...(stops.length > 0 && { stops }),
    ...(minutes > 0 && { minutes }),
  })),
});

export function expectSize(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new InputError(`It is too large: ${decimal(bytes)} bytes, and a deck can have ${LIMITS.bytes / 1e6} MB.`);
  }
}

/** JSON starts with an ASCII character, so even without a byte-order mark a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    // Strictly: a lenient decoder would replace the letters that it cannot read, and so lose them.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("It is damaged, or is not text in UTF-8 or UTF-16. If it is a deck, save it again as UTF-8.");
  }
}

/** @throws {InputError} naming what is wrong with the file, as "It …". */
export function readDeckFile(bytes: Uint8Array): Deck {
  expectSize(bytes.length);
  const deck = fromFields(parseJson(decode(bytes)));
  if (deck.slides.length > LIMITS.slides) throw new InputError(`It has more than ${LIMITS.slides} slides.`);
  return deck;
}

export const deckFileText = (deck: Deck): string => `${JSON.stringify(toFields(deck), null, 2)}\n`;

/** A name that every file system takes. */
export const deckFileName = ({ title }: Pick<Deck, "title">): string =>
  `${(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"]).slice(0, 8).join("-").slice(0, 60)}.deck.json`;
