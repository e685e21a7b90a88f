import { expect, test } from "vitest";
import { exampleLane } from "../../../web/figures/lanes.ts";
import { scalarOfLength } from "../../../web/figures/thumbnail.ts";

const kinds = (lane: ReturnType<typeof exampleLane>, kind: string) =>
  lane.intervals.filter((interval) => interval.operation === kind);

test("double-and-add has a doubling for each bit but the first, and an addition for each further 1", () => {
  const k = scalarOfLength(256);
  const bits = k.toString(2);
  const lane = exampleLane("P-256", k, { method: "binary" });
  expect(bits).toHaveLength(256);
  expect(kinds(lane, "double")).toHaveLength(255);
  expect(kinds(lane, "add")).toHaveLength(bits.replaceAll("0", "").length - 1);
});

test("a window pays for its table, and a comb, which keeps its own, does not", () => {
  const tableCost = (options: { method: string; w: number }) =>
    exampleLane("P-256", scalarOfLength(256), options).intervals[0]?.to;
  expect(tableCost({ method: "wnaf", w: 5 })).toBeGreaterThan(0);
  expect(tableCost({ method: "comb", w: 8 })).toBe(0);
});
