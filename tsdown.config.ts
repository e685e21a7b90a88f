import { defineConfig, type UserConfig } from "tsdown";
import { licences } from "./scripts/licences.ts";
import { library } from "./wasm/plugin.ts";
import { buildTargets, LIBRARY_HOSTS } from "./wasm/src/hosts.ts";

// The package has no dependencies. Its libraries are bundled because they are ESM only, which Jest cannot load;
// the file server, so that nobody installs it for the library's sake.
const shared = {
  target: buildTargets(LIBRARY_HOSTS),
  logLevel: "warn",
  failOnWarn: true,
  hash: false,
} satisfies UserConfig;

export default defineConfig([
  {
    ...shared,
    // Built together, the two entries share a chunk, and so one core and one CurveError.
    entry: { index: "wasm/src/index.ts", keys: "wasm/src/keys/index.ts" },
    format: ["esm", "cjs"],
    platform: "neutral",
    dts: { compilerOptions: { stripInternal: true } },
    deps: { onlyBundle: ["@noble/hashes", "@scure/base", "@exodus/bytes"] },
    checks: { pluginTimings: false, legacyCjs: false },
    // One build serves every host. jsdom has no TextDecoder, and @exodus/bytes keeps its code for such hosts under this field.
    inputOptions: { platform: "neutral", resolve: { aliasFields: [["react-native"]] } },
    outputOptions: (options, format) => ({
      ...options,
      chunkFileNames: `shared.${format === "cjs" ? "cjs" : "js"}`,
      comments: { jsdoc: false },
    }),
    plugins: [library(), licences()],
  },
  {
    ...shared,
    entry: { cli: "web/app/server/cli.ts" },
    platform: "node",
    fixedExtension: false,
    dts: false,
    deps: { onlyBundle: false },
    checks: { pluginTimings: false },
    plugins: [licences()],
  },
]);
