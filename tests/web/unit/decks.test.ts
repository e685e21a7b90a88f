import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Deck, newSlide, splitFormulas } from "../../../web/decks/deck.ts";
import { deckFileName, deckFileText, parseDeckFile } from "../../../web/decks/format.ts";
import { embedAddress, presentedLink, readLink, readPastedLink } from "../../../web/decks/links.ts";
import { commandOf, type Focus } from "../../../web/decks/presenter/commands.tsx";
import {
  fitStops,
  nextPosition,
  openingStep,
  type Position,
  previousPosition,
  readStops,
  stopsAhead,
  stopsText,
} from "../../../web/decks/stops.ts";
import { attempt } from "../../../web/model/query.ts";

// Never edit the fixture: it stands for the files that people already have.
const FIXTURE = readFileSync(new URL("../fixtures/version-1.deck.json", import.meta.url), "utf8");
const changed = (fields: object) => JSON.stringify({ ...JSON.parse(FIXTURE), ...fields });
const withSlide = (fields: object) => changed({ slides: [{ link: "#/" }, { link: "#/comb", ...fields }] });

describe("the deck file", () => {
  test("version 1 opens, with every field", () => {
    const { title, slides } = parseDeckFile(FIXTURE);
    expect(title).toBe("Week 7: τ, López–Dahab and 𝔽₂");
    expect(slides).toHaveLength(3);
    expect(slides[0]).toEqual({
      link: "#/staircase?k=703&method=hbtns&step=3",
      title: "The walk of $703$",
      text: "Three digits, where binary has eight.",
      notes: "Ask first.\n\nThen press → twice.",
      stops: [5, 10],
      minutes: 2.5,
    });
    const blank = { title: "", text: "", notes: "", stops: [], minutes: 0 };
    expect(slides[2]).toEqual({ link: "#/staircase?method=naf&tools=1", ...blank });
  });

  test("with CRLF, between the lines and within a text, it opens the same", () => {
    expect(parseDeckFile(FIXTURE.replace(/\r?\n/g, "\r\n").replaceAll("\\n", "\\r\\n"))).toEqual(
      parseDeckFile(FIXTURE),
    );
  });

  test("a text that is null is empty", () => {
    expect(parseDeckFile(withSlide({ title: null, notes: null })).slides[1]).toEqual(newSlide({ link: "#/comb" }));
  });

  test("whatever is saved opens as it was", () => {
    const text = fc.string({ unit: "binary", maxLength: 40 }).filter((typed) => !typed.includes("\r"));
    const stops = fc.uniqueArray(fc.nat(999)).map((steps) => steps.sort((a, b) => a - b));
    const slide = fc.record({
      link: fc.constant("#/comb?k=1"),
      title: text,
      text,
      notes: text,
      stops,
      minutes: fc.nat(600),
    });
    fc.assert(
      fc.property(fc.record({ title: text, slides: fc.array(slide) }), (deck: Deck) => {
        expect(parseDeckFile(deckFileText(deck))).toEqual(deck);
      }),
    );
  });

  test.each([
    ["", "empty"],
    [FIXTURE.slice(0, 300), "damaged"],
    ["[]", "not a deck"],
    ["null", "not a deck"],
    [changed({ version: 2, sections: [] }), "format version 2"],
    [changed({ version: "1" }), "“version”"],
    [changed({ version: undefined }), "“version”"],
    [changed({ slides: undefined, Slides: [] }), "There is no field “Slides”"],
    [changed({ slides: undefined }), "“slides” is missing"],
    [changed({ slides: [[]] }), "Slide 1: It must be an object"],
    [changed({ slides: {} }), "“slides” must be a list"],
    [changed({ slides: [7] }), "Slide 1: It must be an object"],
    [changed({ slides: Array(501).fill({ link: "#/" }) }), "more than 500 slides"],
    [withSlide({ note: "kept?" }), "Slide 2: There is no field “note”"],
    [withSlide({ title: 7 }), "Slide 2: “title” must be text"],
    [withSlide({ text: "x".repeat(1001) }), "Slide 2: “text” is over 1,000"],
    [withSlide({ stops: [3, 3] }), "Slide 2: “stops”"],
    [withSlide({ stops: ["3"] }), "Slide 2: “stops”"],
    [withSlide({ stops: [-1] }), "Slide 2: “stops”"],
    [withSlide({ stops: [1e6] }), "Slide 2: “stops”"],
    [withSlide({ link: undefined }), "Slide 2: “link” is missing"],
    [withSlide({ notes: "-----BEGIN PRIVATE KEY-----" }), "private key"],
    [withSlide({ minutes: -1 }), "Slide 2: “minutes”"],
    [withSlide({ link: "https://example.com/#/comb" }), "Slide 2: A slide can link only to a view"],
  ])("a bad file is refused with its cause (%#)", (text, cause) => {
    expect(attempt(() => parseDeckFile(text)).problem).toContain(cause);
  });

  test("its name suits any file system", () => {
    expect(deckFileName({ title: "../Week 7: τ-combs?" })).toBe("week-7-τ-combs.deck.json");
    expect(deckFileName({ title: "***" })).toBe("untitled.deck.json");
  });
});

describe("links", () => {
  test.each(["", "javascript:alert(1)", "//example.com", "/comb", "#//example.com", "#/../x", "#/lectures?present=a"])(
    "%j is no slide",
    (text) => expect(() => readLink(text)).toThrow(/A slide can/),
  );

  test("a pasted address keeps its view and state only", () => {
    const pasted = " file:///E:/scalarscope.html#/comb?k=5&present=overview&slide=3&embed=1&step=2\n";
    expect(readPastedLink(pasted)).toBe("#/comb?k=5&step=2");
    expect(() => readPastedLink("https://example.com/")).toThrow("only to a view");
  });

  test("a link cannot name another deck than the one shown", () => {
    expect(presentedLink("#/comb?present=other&step=1", "mine", 4, 9)).toBe("#/comb?step=9&present=mine&slide=4");
  });

  test("an embed keeps the page's own base", () => {
    expect(embedAddress("#/comb?k=5", "file:///E:/a b/x.html#/lectures")).toBe(
      "file:///E:/a b/x.html#/comb?k=5&embed=1",
    );
  });
});

test("stops are read as people write them", () => {
  expect(readStops(" 9; 1 – 3,2 12..13, ")).toEqual([1, 2, 3, 9, 12, 13]);
  expect(stopsText([1, 2, 3, 9, 12, 13])).toBe("1-3, 9, 12-13");
  for (const bad of ["4-2", "x", "1.5", "-3", "1-999999"]) expect(attempt(() => readStops(bad)).problem).toBeDefined();
});

test("prices are not formulas", () => {
  expect(splitFormulas("$5 or $10, or US$5/US$6")).toHaveLength(1);
  expect(splitFormulas("$kP$ and $2^i 3^j$.")).toEqual(["", "$kP$", " and ", "$2^i 3^j$", "."]);
});

test("double signs hold a formula too, which may have spaces and lines", () => {
  expect(splitFormulas("So\n$$\n a + b\n$$\nand $c$, $$d$$")).toEqual([
    "So",
    "\n$$\n a + b\n$$\n",
    "and ",
    "$c$",
    ", ",
    "$$d$$",
    "",
  ]);
});

test.each([
  ["as it is", 10, "#/comb?k=9&step=3", [4, 9, 10]],
  ["with its panes, further on", 200, "#/comb?step=4&present=a&slide=2&tools=1&k=9", [4, 9, 99]],
  ["with a shorter scalar", 7, "#/comb?k=5", [4, 7]],
  ["with a scalar that ends before the slide's own step", 2, "#/comb?k=2", [1, 2]],
  ["with a longer scalar", 200, "#/comb?k=2^200", [4, 9, 99, 200]],
  ["with no stepper", 0, "#/comb?k=9&step=3", []],
  ["in another view", 200, "#/race?k=9", []],
])("the stops of a slide %s are steps that its figure has", (_, count, link, expected) => {
  const slide = fitStops(newSlide({ link: "#/comb?k=9&step=3", stops: readStops("1-4, 9, 99") }), count, link);
  expect(stopsAhead(slide)).toEqual(expected);
  expect(openingStep(slide)).toBeLessThanOrEqual(count);
});

test("a clicker visits every stop, and comes back the same way", () => {
  const slides = [
    newSlide({ link: "#/comb?step=3", stops: [1, 5, 10] }),
    newSlide({ link: "#/" }),
    newSlide({ link: "#/huff", stops: [2] }),
  ];
  const way: Position[] = [
    { index: 0 },
    { index: 0, step: 5 },
    { index: 0, step: 10 },
    { index: 1 },
    { index: 2 },
    { index: 2, step: 2 },
  ];
  expect(way.map((position) => nextPosition(slides, position))).toEqual([...way.slice(1), undefined]);
  expect(way.map((position) => previousPosition(slides, position))).toEqual([undefined, ...way.slice(0, -1)]);
  expect(nextPosition(slides, { index: 0, step: 7 })).toEqual({ index: 0, step: 10 });
  expect(previousPosition(slides, { index: 0, step: 7 })).toEqual({ index: 0, step: 5 });
});

test.each<[string, Focus, string | undefined]>([
  ["PageDown", "typing", "next"],
  ["n", "typing", undefined],
  ["F5", "typing", "fullScreen"],
  ["ArrowRight", "control", undefined],
  ["N", "control", "notes"],
  ["Shift+ArrowRight", "page", undefined],
  ["Shift+ArrowUp", "page", "previousSlide"],
  ["Shift+F5", "page", "fullScreen"],
  ["Ctrl+r", "page", undefined],
])("%s with the focus on %s is %s", (keys, focus, command) => {
  const [shiftKey, ctrlKey] = [keys.startsWith("Shift+"), keys.startsWith("Ctrl+")];
  const key = keys.replace(/.*\+/, "");
  expect(commandOf({ key, shiftKey, ctrlKey, altKey: false, metaKey: false }, focus)).toBe(command);
});
