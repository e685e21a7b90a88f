import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { library } from "../../wasm/plugin.ts";
import { opensslMultiple } from "../support/curves.ts";

/** Of processor time, so that a busy machine cannot fail the test. The child needs about one second. */
const CAP_SECONDS = 10;

test("input past the limits is refused under a cap on memory and time, and harms nothing", async () => {
  const entry = fileURLToPath(new URL("limits.child.ts", import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [library()],
    build: { ssr: entry, write: false },
  });
  const [{ code }] = (built as Rolldown.RolldownOutput).output;

  const node = [process.execPath, "--max-old-space-size=192", "--input-type=module"];
  const capped = ["sh", "-c", `ulimit -t ${CAP_SECONDS} && exec "$@"`, "sh", ...node];
  const [command = "", ...args] = process.platform === "win32" ? node : capped;
  const { status, signal, stdout, stderr } = spawnSync(command, args, {
    input: code,
    encoding: "utf8",
    timeout: 110_000,
  });
  expect({ status, signal, stderr }).toEqual({ status: 0, signal: null, stderr: "" });

  const { outcomes, runs, after, peakKiB } = JSON.parse(stdout);
  expect(outcomes).toEqual(outcomes.map(([name]: [string]) => [name, name.split(" ")[0]]));
  expect(Math.min(outcomes.length, runs)).toBeGreaterThan(0);
  expect(after).toBe(opensslMultiple("K-571", 703n));
  expect(peakKiB).toBeLessThan(512 * 1024);
});
