import { defineProject } from "vitest/config";
import { library } from "../../wasm/plugin.ts";

export default defineProject({
  plugins: [library()],
  test: {
    name: "web",
    include: ["**/*.test.ts"],
    globalSetup: ["support/setup.ts"],
    // One browser at a time, and after the library's tests, so that a small machine does not starve the page.
    fileParallelism: false,
    sequence: { groupOrder: 1 },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
