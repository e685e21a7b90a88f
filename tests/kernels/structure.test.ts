// The rules that `npm run lint:c` holds the C to, each on a small program that breaks it.
import { expect, test } from "vitest";
import { type CFile, structureFaults } from "../../scripts/c-structure.ts";

const file = (path: string, parts: Partial<CFile> = {}): CFile => ({ path, text: "", defines: [], uses: [], ...parts });

test("layers that are all in use pass", () => {
  const files = [
    file("core/a/a.h", { text: "INLINE int twice(int x) { return 2 * x; }" }),
    file("core/a/a.c", { text: '#include "a/a.h"\nint f(int x) { return twice(x); }', defines: ["f"] }),
    file("wasm/exports.c", { defines: ["export_run"], uses: ["f"] }),
  ];
  expect(structureFaults(files, "core.exports.run()")).toEqual([]);
});

test("headers that include each other are a circle", () => {
  const files = [file("core/a/x.h", { text: '#include "a/y.h"' }), file("core/a/y.h", { text: '#include "a/x.h"' })];
  expect(structureFaults(files, "")).toEqual([expect.stringContaining("core/a/x.h -> core/a/y.h -> core/a/x.h")]);
});

test("so are folders, through different files, and through a symbol that no header declares", () => {
  const files = [
    file("core/a/a.h"),
    file("core/a/a.c", { uses: ["g"] }),
    file("core/b/b.c", { text: '#include "a/a.h"', defines: ["g"] }),
  ];
  expect(structureFaults(files, "")).toEqual([expect.stringContaining("core/a -> core/b -> core/a")]);
});

test("an unused function is found, whether it is linked, inline or exported", () => {
  const files = [
    file("core/a.h", { text: "/* twice doubles. */\nINLINE int twice(int x) { return 2 * x; }" }),
    file("core/a.c", { defines: ["f", "export_run"] }),
  ];
  expect(structureFaults(files, "core.exports.run_fast()")).toEqual(
    ["twice", " f.", "export_run"].map((name) => expect.stringContaining(name)),
  );
});
