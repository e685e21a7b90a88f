import { curve } from "scalarscope";
import { expect, test } from "vitest";
import { linesOf } from "../../../web/run/algorithm.ts";
import { modelPrices } from "../../../web/run/cost.ts";
import { judgeGuess } from "../../../web/views/leak/guess.ts";
import { type Lane, layoutLane, waveOf } from "../../../web/views/leak/layout.ts";
import { candidatesText } from "../../../web/views/leak/observer.ts";

const { G, n, field } = curve("P-256");
const read = ({ notes }: Lane) => notes.map(({ text }) => text).join(" ");
const seen = ({ bursts }: Lane) => bursts.map((burst) => burst.seen).join();

test.each([1n, 2n, 703n, -703n, n, n - 7n ** 89n])("double-and-add spells |k| (%#)", (k) => {
  const lane = layoutLane(G, k, "binary");
  expect(read(lane).replaceAll(" ", "")).toBe(k.toString(2).replace("-", ""));
  expect(lane.candidates).toBe(1n);
});

test("the NAF of 703 = 1024 − 256 − 64 − 1 loses its signs, and its ladder all but the length", () => {
  expect(read(layoutLane(G, 703n, "naf"))).toBe("1 0 ±1 0 ±1 0 0 0 0 0 ±1");
  expect(read(layoutLane(G, 703n, "ladder"))).toBe("1 ? ? ? ? ? ? ? ? ?");
});

test.each<[string, number?]>([["binary"], ["naf"], ["wnaf", 3], ["wnaf", 4], ["ladder"]])(
  "%s (%#): the keys said to fit are as many as trying them all finds",
  (method, w) => {
    const lanes = Array.from({ length: 512 }, (_, k) => layoutLane(curve("tiny-W97").G, BigInt(k), method, w));
    const traces = lanes.map(seen);
    // Whatever looks like a key below 32 is below 512.
    for (const lane of lanes.slice(0, 32)) {
      expect(lane.candidates).toBe(BigInt(traces.filter((other) => other === seen(lane)).length));
    }
  },
);

test.each(["P-256", "B-163", "K-233"])("on %s the constant-time trace is one and the same for every key", (name) => {
  const E = curve(name);
  const [first, ...others] = [0n, 1n, -703n, E.n - 1n, E.n].map((k) => layoutLane(E.G, k, "constant-time"));
  expect(first?.bursts.length).toBeGreaterThan(256);
  expect(first?.candidates).toBe(E.n);
  expect(first?.notes.length).toBeGreaterThan(160);
  const lines = first && linesOf(first).map(({ id }) => id);
  for (const kind of new Set(first?.steps.map((step) => step.kind))) expect(lines).toContain(kind);
  for (const lane of others) expect(lane.bursts).toEqual(first?.bursts);
});

test("a burst has one peak for each field operation, within its own time", () => {
  for (const burst of layoutLane(G, 703n, "naf").bursts.slice(1)) {
    const wave = waveOf(burst, modelPrices(field));
    const { M, m, S } = burst.counts;
    expect(wave.filter(([, height]) => height > 0.5)).toHaveLength(M + m + S);
    expect(wave.every(([time]) => time >= burst.start && time <= burst.end + 1e-9)).toBe(true);
  }
});

test("counts of keys are exact where they can be", () => {
  expect([1n, 32_768n, 2n ** 85n, n].map(candidatesText)).toEqual([
    "1 key fits",
    "32,768 keys fit",
    "$2^{85}$ keys fit",
    "about $2^{256}$ keys fit",
  ]);
});

test("a guess is judged as people type it", () => {
  expect(["1011 01", "0b101101", "00101101"].map((text) => judgeGuess(text, -45n))).toEqual(
    Array(3).fill("that is the key!"),
  );
  expect(judgeGuess("101", 45n)).toBe("3 bits right so far");
  expect(judgeGuess("1010", 45n)).toBe("bit 4 from the left is wrong");
  expect(judgeGuess("1011011", 45n)).toBe("the key is shorter than that");
  expect(() => judgeGuess("45", 45n)).toThrow(/as 0 and 1/);
});
