// Runs the examples of docs/api.md and the README in order, in one folder. `expression; // => value` is an assertion.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as library from "scalarscope";
import * as keys from "scalarscope/keys";
import { afterAll, beforeAll, expect, test } from "vitest";
import { EXPLORER_HOSTS, LIBRARY_HOSTS, listHosts } from "../../wasm/src/hosts.ts";
import { hasOpenssl } from "./support.ts";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
// The README's shell commands start the explorer and these very tests, so only its JavaScript is run.
const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8").replace(/^```sh\n.*?^```/gms, "");
const examples = (page + readme).split(/^#+ /m).flatMap((section) =>
  [...section.matchAll(/^```(js|sh)\n(.*?)^```/gms)].map(([, language, code = ""]) => {
    return { heading: section.split("\n")[0] ?? "", language, code };
  }),
);

const home = process.cwd();
const folder = mkdtempSync(join(tmpdir(), "scalarscope-docs-"));
beforeAll(() => process.chdir(folder));
afterAll(() => {
  process.chdir(home);
  rmSync(folder, { recursive: true });
});

for (const [index, { heading, language, code }] of examples.entries()) {
  test.skipIf(heading.includes("OpenSSL") && !hasOpenssl)(`${heading} (${language})`, async () => {
    if (language === "sh") {
      execFileSync("sh", ["-ec", code], { stdio: "pipe" });
      return;
    }
    const file = join(folder, `example-${index}.js`);
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "expect($1).toEqual($2);");
    writeFileSync(file, `import { expect } from "vitest";\n${checked}`);
    expect.assertions(code.split("// =>").length - 1);
    await import(file);
  });
}

test("the page names every export, member and method", () => {
  const key = keys.generateKey("K-163");
  const { G, methods } = key.curve;
  const run = library.trace(G, 3n);
  const objects = [key.curve, G, G.precompute(), key, key.publicKey];
  const names = [
    ...[library, keys, run, run.steps[0] ?? {}, run.counts, run.counts.total, ...objects].flatMap(Object.keys),
    ...objects.flatMap((object) => Object.keys(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)))),
    ...[...methods, ...library.curve("P-256").methods].map(({ name }) => name),
  ];
  const quoted = new Set((page.replace(/^```.*?^```/gms, "").match(/`[^`]+`/g) ?? []).join().split(/[^\w-]/));
  expect(names.filter((name) => name !== "constructor" && !quoted.has(name))).toEqual([]);
});

test("the docs name the hosts that the builds are for", () => {
  const explorer = readFileSync(new URL("../../docs/explorer.md", import.meta.url), "utf8");
  const flowed = (text: string) => text.replace(/\s+/g, " ");
  for (const text of [readme, page]) expect(flowed(text)).toContain(listHosts(LIBRARY_HOSTS));
  for (const text of [readme, explorer]) expect(flowed(text)).toContain(listHosts(EXPLORER_HOSTS));
});
