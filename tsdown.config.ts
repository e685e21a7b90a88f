import { defineConfig } from "tsdown";
import { library } from "./wasm/plugin.ts";

export default defineConfig({
  entry: { index: "wasm/src/index.ts" },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: { compilerOptions: { stripInternal: true } },
  plugins: [library()],
  logLevel: "warn",
});
