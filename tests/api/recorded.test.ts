// Pins what every method does, operation by operation. Saved links and decks count steps, so a correct result is not
// enough: the chain, the steps and their costs must stay as they were recorded.
//
// recorded.tsv has one row for each curve and method, with a digest of each part of its runs. The rows drive the test,
// so a new curve, method or window does not fail it. To record again, after a deliberate change or to add rows, run
//   RECORD=1 npx vitest run --project library recorded
// and check in the diff that only the rows and columns that you meant have changed.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { tsvFormat, tsvParse } from "d3-dsv";
import {
  type Counts,
  type Curve,
  CurveError,
  curve,
  defineCurve,
  type MethodOptions,
  type PairTrace,
  type Point,
  recode,
  recodePair,
  type Trace,
  trace,
  tracePair,
} from "scalarscope";
import { type Formula, formulaOf, openPairStep, openStep, STEP_KINDS, tally, tallyPair } from "scalarscope-inspect";
import { expect, test } from "vitest";
import { randomIntegers } from "../support/curves.ts";

const FIXTURE = new URL("recorded.tsv", import.meta.url);

const builtIn = (...names: string[]) => Object.fromEntries(names.map((name) => [name, curve(name)]));

const CURVES: Record<string, Curve | undefined> = {
  ...builtIn("tiny-W97", "tiny-DIK3-1009", "tiny-K7-a1", "tiny-K7-a0", "tiny-Hessian-107"),
  "tiny-K7-a1 Huff": curve("tiny-K7-a1").huff,
  "tiny-Hessian-107 Weierstrass": curve("tiny-Hessian-107").weierstrass,
  "own prime": defineCurve({ model: "weierstrass", p: 1009n, a: 7n, b: 12n }),
  "own binary": defineCurve({ model: "binary", poly: 0x211n, a: 1n, b: 0x35n }),
  "own binary Hessian": defineCurve({ model: "hessian", poly: 0x83n, D: 6n }),
  ...builtIn("P-256", "DIK3-192", "B-163", "K-233", "Hessian-191", "Hessian-256"),
  "B-163 Huff": curve("B-163").huff,
};

const NO_CURVE = "none";

/** Rows of `recode` alone, as [curve, method]: forms without a curve, and the one form that no curve multiplies by. */
const RECODED_ONLY = [
  ...["binary", "naf", "wnaf", "hbtns", "db-optimal"].map((method) => [NO_CURVE, method] as const),
  ...["tiny-K7-a1", "tiny-K7-a0", "K-233"].map((name) => [name, "tau"] as const),
];

const FORMULAS = ["double", "triple", "add", "mixedAdd", "addSubtract", "negate", "frobenius"] as const;

/** The digest of every value that was added under each name. */
class Digests {
  readonly #texts = new Map<string, string>();

  add(parts: Record<string, unknown>): void {
    for (const [part, value] of Object.entries(parts)) {
      const text = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? item.toString(16) : item));
      this.#texts.set(part, (this.#texts.get(part) ?? "") + text);
    }
  }

  get all(): Record<string, string> {
    const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);
    return Object.fromEntries([...this.#texts].map(([part, text]) => [part, digest(text)]));
  }
}

// Members are picked by name, so that neither their order nor a new member changes a digest.

const countsOf = (c: Counts) => [c.M, c.m, c.S, c.I, c.add, c.double, c.triple, c.frobenius];
const phasesOf = ({ precompute, main, convert, total }: Trace["counts"]) =>
  [precompute, main, convert, total].map(countsOf);

const chainOf = ({ digits, bases }: Trace["chain"] | PairTrace["chain"]) => [digits, bases];

const partsOfTrace = ({ result, chain, table, steps, counts }: Trace | PairTrace) => ({
  result: result.coordinates,
  chain: chainOf(chain),
  table: table.map(({ point, multiple, tau }) => [point, multiple, tau]),
  steps: steps.map((s) => [s.kind, s.phase, s.column, s.entry, s.point, s.multiple, s.tau]),
  counts: [phasesOf(counts), steps.map((step) => countsOf(step.counts))],
});

const partsOfTally = ({ result, stored, counts, kinds, tableSteps, spent }: ReturnType<typeof tally>) => ({
  tally: [result, stored, phasesOf(counts), Array.from(kinds, (kind) => STEP_KINDS[kind]), tableSteps, [...spent]],
});

const nodesOf = ({ nodes, outputs }: Formula) => [
  nodes.map(({ op, name, operands, coefficients, value }) => [op, name, operands, coefficients, value]),
  outputs.map(({ name, node }) => [name, node]),
];

/** What `attempt` returns, or the code of the error with which it refuses. */
function orCode<T>(attempt: () => T): T | string {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof CurveError) return error.code;
    throw error;
  }
}

/** The point with the least x that lies outside the subgroup of G, or on a curve of prime order another multiple. */
function outsidePoint(E: Curve): Point {
  if (E.h === 1n) return E.G.double().add(E.G);
  const { weierstrass } = E;
  const hexDigits = weierstrass.G.toHex({ compressed: true }).length - 2;
  for (let x = 2; ; x++) {
    const found = orCode(() => weierstrass.decode(`02${x.toString(16).padStart(hexDigits, "0")}`));
    if (typeof found !== "string" && !found.inSubgroup()) return found.to(E);
  }
}

/** The runs of one method at one window, as [P, k, Q, l]. Only the first window has a full-size scalar, for speed. */
function casesOf(E: Curve, isFirstWindow: boolean): [Point, bigint, Point, bigint][] {
  const random = randomIntegers("recorded");
  const bits = E.n.toString(2).length;
  const [G, outside] = [E.G, outsidePoint(E)];
  const short: ReturnType<typeof casesOf> = [[G, 703n, G.double(), 1225n]];
  if (!isFirstWindow) return short;
  const edges: ReturnType<typeof casesOf> = [
    [G, 1n, G, -1n],
    [G, E.n, G.negate(), E.n - 1n],
    [E.identity, 27n, G, 5n],
    [G, random(70), outside, random(60)],
  ];
  return [
    ...short,
    [G, 0n, G.double(), 0n],
    [outside, -random(14), G, random(12)],
    [G.double(), random(bits), outside, -random(bits)],
    ...(bits < 20 ? edges : []),
  ];
}

function addRun(digests: Digests, [P, k, Q, l]: [Point, bigint, Point, bigint], options: MethodOptions): void {
  const method = options.method ?? "";
  const isPair = P.curve.methods.find(({ name }) => name === method)?.kind === "double";
  const run = orCode(() => (isPair ? tracePair(P, k, Q, l, options) : trace(P, k, options)));
  if (typeof run === "string") {
    digests.add({ result: run });
    return;
  }
  digests.add(partsOfTrace(run));
  digests.add(partsOfTally(isPair ? tallyPair(P, k, Q, l, options) : tally(P, k, options)));

  for (const reduce of [true, false]) {
    const how = { ...options, method, curve: P.curve, reduce };
    digests.add({ recode: orCode(() => chainOf(isPair ? recodePair(k, l, how) : recode(k, how))) });
  }

  if (k !== 703n) return;
  const { length } = run.steps;
  // The index `length` is the conversion after the last step.
  for (const step of [0, 1, length >> 1, length - 1, length]) {
    const open = () => (isPair ? openPairStep(P, k, Q, l, options, step) : openStep(P, k, options, step));
    digests.add({ opened: orCode(() => nodesOf(open())) });
  }
}

/** The row of one method on one curve. `windows` is a list with spaces, which is empty if the method has none. */
function rowOf(curveName: string, method: string, windows: string): Record<string, string> {
  const E = CURVES[curveName];
  const digests = new Digests();
  const multiplies = E?.methods.some(({ name }) => name === method);
  if (E && multiplies) {
    for (const [index, w] of (windows ? windows.split(" ").map(Number) : [undefined]).entries()) {
      for (const operands of casesOf(E, index === 0)) addRun(digests, operands, { method, w });
    }
    digests.add({ formulas: FORMULAS.map((name) => orCode(() => nodesOf(formulaOf(E, name, method)))) });
  } else {
    const scalars = [0n, 703n, -727n, 3n ** 100n];
    digests.add({ recode: scalars.map((k) => orCode(() => chainOf(recode(k, { method, curve: E })))) });
  }
  return { curve: curveName, method, windows, ...digests.all };
}

/** Every method of every curve above, at its default window, its smallest and one more of middling size. */
function record(): void {
  const rows = Object.entries(CURVES).flatMap(([curveName, E]) =>
    (E?.methods ?? []).map(({ name, windows, defaultWindow }) => {
      const chosen = windows.length ? [defaultWindow, windows[0], windows[Math.min(2, windows.length - 1)]] : [];
      return rowOf(curveName, name, [...new Set(chosen)].join(" "));
    }),
  );
  const recodings = RECODED_ONLY.map(([curveName, method]) => rowOf(curveName, method, ""));
  writeFileSync(FIXTURE, `${tsvFormat([...rows, ...recodings])}\n`);
}

if (process.env.RECORD) record();

const recorded = tsvParse(readFileSync(FIXTURE, "utf8"));

test.each([...Object.keys(CURVES), NO_CURVE])("every method does what was recorded, on the curve %s", (curveName) => {
  const rows = recorded.filter((row) => row.curve === curveName);
  expect(rows.length).toBeGreaterThan(0);
  const differences = rows.flatMap((row) => {
    const { method = "", windows = "" } = row;
    const now = rowOf(curveName, method, windows);
    const parts = recorded.columns.filter((part) => (now[part] ?? "") !== row[part]);
    return parts.length ? [`${method} on ${curveName} differs in: ${parts.join(", ")}`] : [];
  });
  expect(differences).toEqual([]);
});
