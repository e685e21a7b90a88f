import { expect, test } from "vitest";
import { linkTo, parseAddress, patchQuery } from "../../../web/model/address.ts";
import { readCurve } from "../../../web/model/curves.ts";
import { scalarOn } from "../../../web/model/input/scalar.ts";
import { integerIn, listOf, oneOf, type Read, readQuery } from "../../../web/model/query.ts";

function describeState(read: Read) {
  const most = read("most", "10", integerIn(1, 100));
  return { most, size: read("size", "1", integerIn(1, most)), tags: read("tags", "a", listOf(oneOf(["a", "b"]))) };
}

test("a missing key takes its default, and an empty list is not a missing one", () => {
  expect(readQuery("", describeState)).toMatchObject({ state: { most: 10, size: 1, tags: ["a"] }, ignored: [] });
  expect(readQuery("tags=", describeState).state.tags).toEqual([]);
});

test("a key is read in the light of those before it", () => {
  expect(readQuery("size=50&most=60", describeState).state.size).toBe(50);
  expect(readQuery("size=50", describeState).ignored).toEqual([
    { key: "size", text: "50", reason: "It must be a whole number from 1 to 10." },
  ]);
});

test("damage to one key costs only that key", () => {
  const { state, ignored } = readQuery("most=%E0%A4%A&size=2&colour=red&tags=b,a,b", describeState);
  expect(state).toEqual({ most: 10, size: 2, tags: ["b", "a"] });
  expect(ignored.map(({ key }) => key)).toEqual(["most", "colour"]);
});

test("a bug in a parser is not passed off as a bad link", () => {
  expect(() => readQuery("a=1", (read) => read("a", "2", (text) => JSON.parse(`${text}{`)))).toThrow(SyntaxError);
});

test("any text survives a link", () => {
  const text = '2^160 + 47 & "x"=#?%, é';
  const { path, query } = parseAddress(new URL(linkTo("/staircase", { k: text }), "http://localhost").hash);
  expect([path, new URLSearchParams(query).get("k")]).toEqual(["/staircase", text]);
});

test("a plus that someone typed into a link is a plus, before and after another key changes", () => {
  const k = (query: string) => readQuery(query, (read) => read("k", "", String)).state;
  expect(k("k=256+128")).toBe("256+128");
  expect(k(patchQuery("k=256+128", { w: 4 }))).toBe("256+128");
  expect(k(patchQuery("", { k: "1 000 + 1" }))).toBe("1 000 + 1");
});

test.each([
  ["1e10000", 0x1e10000n],
  ["0b102", 0xb102n],
  ["-0B10a1", -0xb10a1n],
  ["10 11b", 0x1011bn],
  ["2*0b12 + 1", 2n * 0xb12n + 1n],
  ["100, 200", 100200n],
  ["100\t200", 100200n],
])("k=%s in a link of version 0.1 keeps its value, in a spelling that a box takes", (text, value) => {
  const { state, texts, ignored } = readQuery(patchQuery("", { k: text }), (read) => read("k", "1", scalarOn()));
  expect([state, scalarOn()(texts.get("k") ?? ""), ignored]).toEqual([value, value, []]);
  expect(() => scalarOn()(text)).toThrow(/two readings/);
});

test("so does a curve of one's own, and what no version took is still ignored", () => {
  const curve = JSON.stringify({ model: "weierstrass", p: "100, 003", a: "0b12", b: "3" });
  const { state, ignored } = readQuery(patchQuery("k=1e10", { curve }), (read) => ({
    E: read("curve", "tiny-W97", readCurve),
    k: read("k", "1", scalarOn()),
  }));
  expect(state.E).toMatchObject({ field: { p: 100003n }, parameters: { a: 0xb12n } });
  expect(ignored).toEqual([{ key: "k", text: "1e10", reason: expect.stringContaining("two readings") }]);
});
