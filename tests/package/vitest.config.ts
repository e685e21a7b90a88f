import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    name: "package",
    root: import.meta.dirname,
    include: ["*.test.ts"],
    globalSetup: ["setup.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
