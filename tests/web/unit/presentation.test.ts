import { csvParse } from "d3-dsv";
import katex from "katex";
import { curve, trace } from "scalarscope";
import { huffStages, openStep } from "scalarscope-inspect";
import { expect, test } from "vitest";
import { decimal, duration, elementText } from "../../../web/model/format.ts";
import { formulaLines } from "../../../web/model/formula.ts";
import { combinationText } from "../../../web/model/steps.ts";
import { fit, magnify, toPixels, toWorld, visible } from "../../../web/ui/drawing/viewport.ts";
import { toCsv } from "../../../web/ui/export/textExports.tsx";

test("no text in a CSV can become a formula, and numbers stay numbers", () => {
  const rows = [{ a: "=1+1", b: " @x", c: "-2^3", d: -2, e: 'say "a,b"\n' }];
  expect({ ...csvParse(toCsv(rows))[0] }).toEqual({ a: "'=1+1", b: "' @x", c: "'-2^3", d: "-2", e: 'say "a,b"\n' });
});

test.each([
  [0.000021, "21.0 ns"],
  [0.1234, "123 µs"],
  [0.9996, "1.00 ms"],
  [1500, "1.50 s"],
])("%f ms reads %s", (milliseconds, text) => expect(duration(milliseconds).replace("\u00a0", " ")).toBe(text));

test.each([0, 7, 999.996, 1000, 12345.6789, -1234567.891, 0.00004, 1e15, Number.POSITIVE_INFINITY])(
  "%d is grouped as in English",
  (value) => {
    for (const places of [0, 1, 4]) {
      const english = value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });
      expect(decimal(value, places)).toBe(english.replace("-", "−"));
    }
  },
);

test("field elements are decimal when tiny, and otherwise hex of the field's width", () => {
  expect(elementText(43n, curve("tiny-W97").field)).toBe("43");
  expect(elementText(1n, curve("P-521").field)).toBe(`0x${"0".repeat(131)}1`);
});

test("a point of a run is named by its multiples", () => {
  expect(combinationText({ multiple: 0n, tau: 0n })).toBe("O");
  expect(combinationText({ multiple: -1n, tau: 2n })).toBe("−P + 2τP");
  expect(combinationText({ multiple: [3n, -2n], tau: [0n, 0n] })).toBe("3P − 2Q");
});

test("a formula's graph reads as a straight-line program", () => {
  const lines = formulaLines({
    nodes: [
      { op: "input", name: "X1", operands: [], value: 3n },
      { op: "sqr", operands: [0], value: 9n },
      { op: "linear", operands: [1, 0], coefficients: [2, -1], value: 15n },
    ],
    outputs: [{ name: "X3", node: 2 }],
  });
  expect(lines.map(({ tex, cost }) => [tex, cost])).toEqual([
    ["X_{1}", undefined],
    ["t_{1} = X_{1}^2", "S"],
    ["X_{3} = 2t_{1} - X_{1}", undefined],
  ]);
});

test.each(["tiny-W97", "tiny-DIK3-1009", "tiny-Hessian-107", "K-163", "B-163"])(
  "%s: every name in every formula is typeset whole",
  (name) => {
    const { G, methods, huff } = curve(name);
    const stages = huff && huffStages(G);
    const formulas = stages ? [stages.theta, stages.phi, stages.psi, stages.omega].map(({ formula }) => formula) : [];
    for (const { name: method } of methods.filter(({ kind }) => kind === "single")) {
      const kinds = trace(G, 703n, { method }).steps.map(({ kind }) => kind);
      const indices = [...new Set(kinds)].map((kind) => kinds.lastIndexOf(kind));
      formulas.push(...[...indices, kinds.length].map((index) => openStep(G, 703n, { method }, index)));
    }
    const named = formulas.flatMap((formula) =>
      formula.nodes.flatMap(({ name }, index) =>
        name ? [[name, formulaLines(formula)[index]?.tex ?? ""] as const] : [],
      ),
    );
    expect(named.length).toBeGreaterThan(10);
    for (const [own, tex] of new Map(named)) {
      const markup = katex.renderToString(tex, { output: "mathml", strict: true }).replace(/<annotation.*/, "");
      expect(markup.replace("<msqrt>", "√").replace(/<[^>]*>/g, "")).toContain(own.normalize("NFKC"));
    }
  },
);

const size = { width: 1000, height: 400, rem: 10 };

test("a world is fitted inside the insets, centred, and stretched no further than allowed", () => {
  const view = fit({ width: 4, height: 4 }, size, { inset: { left: 10 }, largestUnit: 100, stretch: [1.5, 1] });
  expect([view.scaleX, view.scaleY]).toEqual([150, 100]);
  expect([toPixels(view, { x: 0, y: 0 }), toPixels(view, { x: 4, y: 4 })]).toEqual([
    { x: 250, y: 0 },
    { x: 850, y: 400 },
  ]);
  expect(fit({ width: 1, height: 1 }, size, { largestUnit: 5 }).scaleX).toBe(50);
});

test("magnifying twice about the middle shows the middle half", () => {
  const view = magnify(fit({ width: 100, height: 40 }, size, { largestUnit: 5 }), { k: 2, x: -500, y: -200 });
  expect(visible(view)).toEqual({ left: 25, top: 10, right: 75, bottom: 30 });
  expect(toWorld(view, toPixels(view, { x: 7, y: 9 }))).toEqual({ x: 7, y: 9 });
});

test("a fitted world is in sight to its very edge, at any size", () => {
  for (let height = 200; height < 500; height++) {
    const view = fit(
      { width: 5, height: 5 },
      { ...size, height, rem: 16 },
      { inset: { top: 1.7, bottom: 0.5 }, largestUnit: 100 },
    );
    expect(visible(view).bottom, `${height} px`).toBe(5);
  }
});
