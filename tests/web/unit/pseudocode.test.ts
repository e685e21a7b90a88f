import katex from "katex";
import { curve } from "scalarscope";
import { describe, expect, test } from "vitest";
import { methodsDrawnIn } from "../../../web/model/methods.ts";
import { listingOf, recodingListing } from "../../../web/model/pseudocode.ts";
import { chainFor, optionsFor, runOf } from "../../../web/model/runs.ts";

const typeset = (text: string) => {
  for (const [, tex = ""] of text.matchAll(/\$([^$]+)\$/g)) katex.renderToString(tex);
};

describe.each(["P-192", "K-163", "B-163"])("on %s", (name) => {
  const E = curve(name);
  test.each(E.methods)("every step of $name has a line, which does that operation", ({ name, kind, defaultWindow }) => {
    for (const k of [7n ** 50n, -(7n ** 50n)]) {
      const task = { curve: E, k, P: E.G, second: kind === "double" ? { l: 5n ** 40n, Q: E.G.double() } : undefined };
      const run = runOf(task, optionsFor(E, name, kind === "fixed" && defaultWindow ? 3 : defaultWindow));
      const { lines, lineOf } = listingOf(task, run);
      for (const { text } of lines) typeset(text);
      for (const step of run.steps) {
        const line = lines.find(({ id }) => id === lineOf(step));
        expect(line, `${step.phase} ${step.kind}`).toBeDefined();
        if (step.kind !== "load") expect(line?.operation ?? step.kind).toBe(step.kind);
      }
    }
  });
});

test("a method's loop lists its moves, though a short run makes none", () => {
  const E = curve("P-192");
  const task = { curve: E, k: 1n, P: E.G };
  const ids = (method: string) => listingOf(task, runOf(task, { method })).lines.map(({ id }) => id);
  expect(ids("hbtns")).toEqual(["load", "loop", "double", "triple", "add"]);
  expect(ids("naf")).toEqual(["load", "loop", "double", "add", "subtract"]);
});

test.each(methodsDrawnIn("/staircase"))("every column of %s is written by a rule of its pseudocode", (name) => {
  const E = curve("P-192");
  const { kind, defaultWindow } = E.methods.find((method) => method.name === name) ?? {};
  const { bases, digits } = chainFor(kind === "double" ? [7n ** 50n, 5n ** 40n] : [7n ** 50n], optionsFor(E, name));
  const rows = Array.isArray(digits[0]) ? (digits as number[][]) : [digits as number[]];
  const { lines, linesOf } = recodingListing(name, defaultWindow);
  for (const { text } of lines) typeset(text);
  for (const [column, base] of bases.entries()) {
    const zero = rows.every((row) => row[column] === 0);
    expect(linesOf(base, zero).length, `column ${column}`).toBeGreaterThan(1);
  }
});
