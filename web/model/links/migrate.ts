// Saved links and decks hold numbers as they were typed. Version 0.1 took some spellings that `parseInteger` refuses
// as ambiguous, and no box writes them now, so in a link they still mean what they meant when it was saved.

/** Hex that may as well be scientific notation or binary, as in 1e10000, 0b102 and 1011b. */
const AMBIGUOUS_HEX = /^(\d+e\d{5,}|0b\d*[2-9]\d*|0b[01]*[a-f][01]*|[01]{3,}b)$/i;

/** A whole value, or one in a curve's JSON, whose groups of digits may as well be a list, as in 100, 200. */
const GROUPED = /(?<=^|")[-−–+\s]*\d[\d,\s]*n?(?="|$)/g;

/** The text of a link's key, with each such number spelt so that it has one reading. */
export const migrateNumbers = (text: string): string =>
  text
    .replace(/\b\d[\da-f\s_'’]*/gi, (number) =>
      AMBIGUOUS_HEX.test(number.replace(/[\s_'’]/g, "")) ? `0x${number}` : number,
    )
    .replace(GROUPED, (number) => number.replace(/\s/g, ""));
