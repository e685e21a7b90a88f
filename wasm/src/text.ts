const QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  "`": "`",
  "“": "”",
  "‘": "’",
  "„": "“",
  "«": "»",
};

/** Text without what copying adds: invisible marks, space and quotes around it, and full-width forms of ASCII. */
export function cleanPasted(text: string): string {
  const plain = text
    .replace(/\p{Cf}/gu, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  return plain.length > 1 && QUOTES[plain.charAt(0)] === plain.at(-1) ? plain.slice(1, -1).trim() : plain;
}

/** The digits of pasted hex, which may have colons, spaces, and `0x` before the whole or before each byte. */
export const compactHex = (text: string): string =>
  cleanPasted(text)
    .replace(/(?:^|,\s*|\s)0x/gi, "")
    .replace(/[\s:]/g, "");

/** One character, for a message; by its code if it might not show. */
export function describeCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /[!-~]/.test(character) ? `"${character}"` : `The character U+${code}`;
}
