// The public test vectors live beside the checkout, in ../shared. Without them, the tests that read them are skipped.
import { existsSync, readFileSync } from "node:fs";
import { describe, test } from "vitest";

const folder = new URL("../../../shared/vectors/", import.meta.url);

export const sharedText = (file: string): string => readFileSync(new URL(file, folder), "utf8");
export const sharedJson = (file: string) => JSON.parse(sharedText(file));

/** A suite that is only defined where the vectors are. */
export function describeWithVectors(name: string, body: () => void) {
  if (existsSync(folder)) return describe(name, body);
  console.warn(`Skipped "${name}": ../shared/vectors is not here.`);
  return test.skip(`${name} (needs ../shared/vectors)`, () => {});
}

/** The sections of a NIST response file: `{ header, cases }`, where a case maps each key to its text. */
export function nistSections(file: string, firstKey: string) {
  const sections: { header: string; cases: Record<string, string>[] }[] = [];
  for (const line of sharedText(`nist/${file}`).split(/\r?\n/)) {
    const [, header] = /^\[([PKB]-\d+.*)\]/.exec(line) ?? [];
    const [, key, value = ""] = /^(\w+) = (.*)$/.exec(line) ?? [];
    if (header) sections.push({ header, cases: [] });
    if (key === firstKey) sections.at(-1)?.cases.push({});
    const current = sections.at(-1)?.cases.at(-1);
    if (key && current) current[key] = value.trim();
  }
  return sections;
}
