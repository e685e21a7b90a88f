// The public test vectors live beside the checkout, in ../shared. Without them, the tests that read them are skipped.
import { existsSync, readFileSync } from "node:fs";
import { describe, test } from "vitest";

const folder = new URL("../../../shared/vectors/", import.meta.url);

export const sharedText = (file) => readFileSync(new URL(file, folder), "utf8");
export const sharedJson = (file) => JSON.parse(sharedText(file));

/** A suite that is only defined where the vectors are. */
export function describeWithVectors(name, body) {
  if (existsSync(folder)) return describe(name, body);
  console.warn(`Skipped "${name}": ../shared/vectors is not here.`);
  return test.skip(`${name} (needs ../shared/vectors)`, () => {});
}

/** The sections of a NIST response file: `{ header, cases }`, where a case maps each key to its text. */
export function nistSections(file, firstKey) {
  const sections = [];
  for (const line of sharedText(`nist/${file}`).split(/\r?\n/)) {
    const header = /^\[([PKB]-\d+.*)\]/.exec(line);
    const field = /^(\w+) = (.*)$/.exec(line);
    if (header) sections.push({ header: header[1], cases: [] });
    if (field?.[1] === firstKey) sections.at(-1).cases.push({});
    if (field && sections.at(-1).cases.length) sections.at(-1).cases.at(-1)[field[1]] = field[2].trim();
  }
  return sections;
}
