import { defineConfig } from "vitest/config";
import { library } from "./wasm/plugin.ts";

export default defineConfig({
  test: {
    // Vitest would keep a core for itself, which on a machine of two leaves one worker.
    maxWorkers: "100%",
    projects: [
      {
        plugins: [library()],
        test: {
          name: "library",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/web/**", "tests/package/**"],
          testTimeout: 300_000,
        },
      },
      "tests/web/vitest.config.ts",
    ],
  },
});
