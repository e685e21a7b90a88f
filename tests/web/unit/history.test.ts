import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The module, on a window whose history records when it is written to. */
async function open() {
  vi.useFakeTimers();
  vi.resetModules();
  const writes: number[] = [];
  const entries = ["#/staircase"];
  const write = (pushes: boolean) => (state: unknown, _: string, url?: string) => {
    writes.push(performance.now());
    history.state = state;
    if (url) entries.splice(pushes ? entries.length : -1, 1, url);
  };
  const history = { state: null as unknown, pushState: write(true), replaceState: write(false) };
  vi.stubGlobal(
    "window",
    Object.assign(new EventTarget(), { location: { hash: entries[0] }, history, setTimeout, clearTimeout }),
  );
  return { ...(await import("../../../web/app/state/location.ts")), writes, entries };
}

test.each([[["push"]], [["replace"]], [["push", "passing", "replace"]]] as const)(
  "a held key that changes by %j stays within Safari's limit, and the address ends up right",
  async (modes) => {
    const { patchAddress, currentAddress, writes, entries } = await open();
    for (let k = 1; k <= 2000; k++) {
      patchAddress({ k }, modes[k % modes.length] ?? "push");
      expect(currentAddress().query).toBe(`k=${k}`);
      vi.advanceTimersByTime(30);
    }
    vi.runAllTimers();
    const busiest = Math.max(...writes.map((from) => writes.filter((at) => at >= from && at < from + 30_000).length));
    expect(busiest).toBeLessThan(100);
    expect(entries.at(-1)).toBe("#/staircase?k=2000");
  },
);

test("at a person's pace each change is an entry, which keeps the step that it had come to", async () => {
  const { patchAddress, entries } = await open();
  patchAddress({ k: 5 }, "push");
  patchAddress({ step: 3 }, "passing");
  patchAddress({ k: 6, step: null }, "push");
  expect(entries).toEqual(["#/staircase", "#/staircase?k=5&step=3", "#/staircase?k=6"]);
});
