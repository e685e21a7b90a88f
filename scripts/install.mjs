// Installs the locked dependencies unless they are in place, so that `npm start` and `npm test` need no earlier
// step. Plain JavaScript: it runs before anything that could compile TypeScript is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

/**
 * The packages that a lockfile lists, by folder.
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

const installed = packagesOf("node_modules/.package-lock.json");
const complete = Object.entries(packagesOf("package-lock.json")).every(
  ([folder, { version, optional }]) => folder === "" || optional || installed[folder]?.version === version,
);

if (!complete) {
  console.log("Installing dependencies with npm ci...");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}
