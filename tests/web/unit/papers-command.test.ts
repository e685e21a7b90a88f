import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const cwd = fileURLToPath(new URL("../../..", import.meta.url));
const papers = (...args: string[]) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/papers.ts", ...args], { cwd, encoding: "utf8" });

test("the command times one paper and prints a verdict for each of its claims", () => {
  const { status, stdout } = papers("huff", "--rounds", "6");
  expect(status).toBe(0);
  expect(stdout).toMatch(/\| B-163 +\| \+2% → ([+−]?\d+% [✓≈✗]|\?)/);
  expect(stdout).not.toMatch(/not run yet|### Hessian/);
});

test.each([
  [["--rounds", "2"], "--rounds takes 0, or a whole number from 6"],
  [["huff", "--write"], "--write needs every paper, timed."],
])("the command refuses %j", (args, message) => {
  const { status, stderr } = papers(...args);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
