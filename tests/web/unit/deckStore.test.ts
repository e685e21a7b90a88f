import { expect, test } from "vitest";
import { newSlide } from "../../../web/decks/deck.ts";
import {
  changeDeck,
  changeSlide,
  type DeckStorage,
  DeckStore,
  insertSlide,
  moveSlide,
  removeSlide,
  type StoredSlide,
  withId,
} from "../../../web/decks/store.ts";

const slide = (title: string) => newSlide({ link: "#/comb", title });

/** Two tabs over one storage, with a deck of three slides. Neither hears of the other's writes. */
function twoTabs() {
  const items = new Map<string, string>();
  const disk = { full: false };
  const storage: DeckStorage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if (disk.full) throw new DOMException("", "QuotaExceededError");
      items.set(key, value);
    },
  };
  const newTab = () => new DeckStore(() => storage);
  const [one, two] = [newTab(), newTab()];
  const id = one.add({ title: "Deck", slides: ["a", "b", "c"].map(slide) });
  const [a, b, c] = (two.snapshot().decks.get(id)?.slides ?? []) as [StoredSlide, StoredSlide, StoredSlide];
  const stored = () => newTab().snapshot().decks.get(id);
  const titles = (deck = stored()) => deck?.slides.map(({ title, notes }) => title + notes);
  return { items, disk, one, two, id, a, b, c, stored, titles };
}

test("two tabs' edits of one deck all last, even on one slide", () => {
  const { one, two, id, a, c, titles } = twoTabs();
  one.edit(id, moveSlide(c.id, 0));
  one.edit(id, changeSlide(a.id, { title: "A" }));
  two.edit(id, changeSlide(a.id, { notes: "!" }));
  two.edit(id, insertSlide(withId(slide("d"))));
  expect(titles()).toEqual(["c", "A!", "b", "d"]);
});

test("a change that did not fit is reported and kept, and later joins what another tab saved", () => {
  const { disk, one, two, id, a, b, titles } = twoTabs();
  disk.full = true;
  one.edit(id, changeSlide(a.id, { title: "A" }));
  expect(one.snapshot()).toMatchObject({ failure: "full", unsaved: [id] });
  expect(titles(one.snapshot().decks.get(id))).toEqual(["A", "b", "c"]);
  expect(titles()).toEqual(["a", "b", "c"]);

  disk.full = false;
  two.edit(id, changeSlide(b.id, { title: "B" }));
  one.sync();
  expect(titles()).toEqual(["A", "B", "c"]);
  expect(one.snapshot()).toMatchObject({ failure: undefined, unsaved: [] });
});

test("with storage blocked, decks live in the tab, and it says so from the start", () => {
  const store = new DeckStore(() => {
    throw new DOMException("", "SecurityError");
  });
  expect(store.snapshot().failure).toBe("blocked");
  const id = store.add({ title: "Deck", slides: [] });
  store.edit(id, changeDeck({ title: "Renamed" }));
  expect(store.snapshot().decks.get(id)?.title).toBe("Renamed");
  expect(store.snapshot().unsaved).toEqual([id]);
});

test("deletions are undone in reverse, even a deletion for good", () => {
  const { items, one, id, b, stored, titles } = twoTabs();
  one.remove(id, "b", removeSlide(b.id), insertSlide(b, 1));
  one.remove(id, "the deck", changeDeck({ deleted: true }), changeDeck({ deleted: false }));
  one.purge(id, "for good");
  expect(items.size).toBe(0);
  one.undo();
  expect(stored()?.deleted).toBe(true);
  one.undo();
  expect([stored()?.deleted, titles(), one.snapshot().lastDeleted]).toEqual([false, ["a", "c"], "b"]);
  one.undo();
  expect([titles(), one.snapshot().lastDeleted]).toEqual([["a", "b", "c"], undefined]);
});

test.each([
  ["newer", (text: string) => text.replace('"version":1', '"version":2'), "format version 2"],
  ["damaged", (text: string) => text.slice(0, 50), "damaged"],
])("a stored deck that is %s is reported, and never written over", (_, spoil, cause) => {
  const { items, one, id } = twoTabs();
  for (const [key, text] of items) items.set(key, spoil(text));
  const before = new Map(items);
  one.edit(id, changeDeck({ title: "Mine" }));
  expect(items).toEqual(before);
  expect(one.snapshot().unreadable).toMatchObject([{ id, problem: expect.stringContaining(cause) }]);
});

test("a deck that an earlier release stored opens whole, and is stored again in the same form", () => {
  const { items, one } = twoTabs();
  const slides = [{ link: "#/comb?k=5", title: "τ", text: "$kP$", notes: "Ask.", stops: [2, 4], minutes: 1.5 }];
  const record = { format: "scalarscope-deck", version: 1, title: "Old", slides, kept: { ids: ["s1"], deleted: true } };
  items.set("scalarscope-deck:old", JSON.stringify(record));
  one.edit("old", changeDeck({ title: "New" }));
  expect(one.snapshot().decks.get("old")).toEqual({
    title: "New",
    slides: [{ ...slides[0], id: "s1" }],
    deleted: true,
  });
  expect(items.get("scalarscope-deck:old")).toBe(JSON.stringify({ ...record, title: "New" }));
});
