import { defineProject } from "vitest/config";
import { library } from "../../wasm/plugin.ts";

export default defineProject({
  plugins: [library()],
  test: {
    name: "web",
    include: ["**/*.test.ts"],
    globalSetup: ["support/setup.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
