import { defineConfig } from "vitest/config";
import { library } from "./wasm/plugin.ts";

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [library()],
        test: {
          name: "library",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/web/**", "tests/package/**"],
          testTimeout: 120_000,
        },
      },
      "tests/web/vitest.config.ts",
    ],
  },
});
