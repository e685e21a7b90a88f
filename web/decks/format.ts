// The deck file, which docs/lectures.md defines. Every version ever written must stay readable.
import * as v from "valibot";
import { decimal, shorten } from "../model/format.ts";
import { holdsPrivateKey } from "../model/input/secrets.ts";
import { attempt, InputError } from "../model/query.ts";
import { download } from "../ui/export/textExports.tsx";
import { type Deck, LIMITS } from "./deck.ts";
import { readLink } from "./links.ts";

const FORMAT = "scalarscope-deck";
const VERSION = 1;

const NOT_A_DECK = `It is not a deck: it does not say "format": "${FORMAT}".`;
const BAD_VERSION = "“version” must be a whole number from 1, with no quotes.";
const BAD_STOPS = `“stops” must list up to ${LIMITS.stops} step numbers, rising.`;
const BAD_MINUTES = `“minutes” must be a number from 0 to ${LIMITS.minutes}.`;

const newerVersion = ({ input }: { input: number }) =>
  `It has format version ${input}, and this Scalarscope reads up to version ${VERSION}. Open it in a newer one.`;

const isObject = (input: unknown) => typeof input === "object" && input !== null && !Array.isArray(input);

/**
 * An object with these fields and no others: skipping a misspelt field would lose its text at the next save. Unlike
 * `strictObject`, it checks the names first, so that the message names the misspelling and not the missing field.
 */
function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries);
  const unknownField = (object: object) => Object.keys(object).find((name) => !names.includes(name));
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, "It must be an object in braces."),
    v.check(
      (object) => unknownField(object) === undefined,
      ({ input }) =>
        `There is no field “${shorten(`${unknownField(input)}`, 40)}”. The fields are: ${names.join(", ")}.`,
    ),
    v.object(entries, ({ path }) => `“${path?.[0].key}” is missing.`),
  );
}

const text = (name: "title" | "text" | "notes" | "link") =>
  v.pipe(
    v.string(`“${name}” must be text in quotes.`),
    v.maxLength(LIMITS[name], `“${name}” is over ${decimal(LIMITS[name])} characters long.`),
    v.transform((value) => value.replace(/\r\n?/g, "\n")),
  );

const viewLink = v.rawCheck<string>(({ dataset, addIssue }) => {
  const { problem } = attempt(() => dataset.typed && readLink(dataset.value));
  if (problem !== undefined) addIssue({ message: problem });
});

const stops = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.ltValue(1e6))),
  v.maxLength(LIMITS.stops),
  v.everyItem((step, index, steps) => step > (steps[index - 1] ?? -1)),
);

const slideSchema = fields({
  link: v.pipe(text("link"), viewLink),
  title: v.nullish(text("title"), ""),
  text: v.nullish(text("text"), ""),
  notes: v.nullish(text("notes"), ""),
  stops: v.optional(v.message(stops, BAD_STOPS), []),
  minutes: v.optional(v.message(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.minutes)), BAD_MINUTES), 0),
});

const version = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(VERSION, newerVersion));

/** What is checked first, since a newer version may have other fields. A missing version fails as 0 would. */
const headerSchema = v.object(
  { format: v.literal(FORMAT, NOT_A_DECK), version: v.optional(v.message(version, BAD_VERSION), 0) },
  NOT_A_DECK,
);

const deckSchema = fields({
  ...headerSchema.entries,
  title: v.nullish(text("title"), ""),
  slides: v.array(slideSchema, "“slides” must be a list in square brackets."),
});

/** `json` as `schema` reads it. @throws {InputError} naming the first fault, and its slide. */
function validate<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [{ message, path }] = issues;
  const index = path?.[1]?.key;
  throw new InputError(typeof index === "number" ? `Slide ${index + 1}: ${message}` : message);
}

export function parseJson(json: string): unknown {
  if (json.trim() === "") throw new InputError("It is empty.");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`It is damaged, or is not JSON: ${shorten((error as Error).message, 160)}.`);
  }
}

export function deckFromJson(json: unknown): Deck {
  validate(headerSchema, json);
  const { title, slides } = validate(deckSchema, json);
  return { title, slides };
}

export const deckToJson = (deck: Deck) => ({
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

export const deckFileText = (deck: Deck): string => `${JSON.stringify(deckToJson(deck), null, 2)}\n`;

/** The deck in a file's text. @throws {InputError} naming what is wrong with the file, as "It …". */
export function parseDeckFile(json: string): Deck {
  const deck = deckFromJson(parseJson(json));
  if (deck.slides.length > LIMITS.slides) throw new InputError(`It has more than ${LIMITS.slides} slides.`);
  if (holdsPrivateKey(deckFileText(deck))) throw new InputError("It holds a private key. Take that out first.");
  return deck;
}

/** Not `Blob.text`, which ignores the byte-order mark of UTF-16. */
const readAsText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The deck in a file that the user chose. @throws {InputError} as `parseDeckFile` does. */
export async function readDeckFile(file: Blob): Promise<Deck> {
  if (file.size > LIMITS.bytes) {
    throw new InputError(`It is too large: ${decimal(file.size)} bytes, and a deck can have ${LIMITS.bytes / 1e6} MB.`);
  }
  const json = await readAsText(file);
  // An unreadable byte becomes U+FFFD, which would lose a letter. Unlike a typed U+FFFD, it makes the text grow.
  const lostLetters = json.includes("\ufffd") && new Blob([json]).size > file.size;
  if (lostLetters || json.includes("\0")) {
    throw new InputError(
      "It is damaged, or is not text in UTF-8 or in UTF-16 with a byte-order mark. If it is a deck, save it again as UTF-8.",
    );
  }
  return parseDeckFile(json);
}

/** A file name that every file system takes. */
export const deckFileName = ({ title }: Pick<Deck, "title">): string =>
  `${(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"]).slice(0, 8).join("-").slice(0, 60)}.deck.json`;

export const saveDeck = (deck: Deck): void => download(deckFileName(deck), "application/json", deckFileText(deck));
