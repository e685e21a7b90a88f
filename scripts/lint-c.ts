// clang-format and clang-tidy on all C, tests included. With --write, clang-format rewrites the files first.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { C_FLAGS, coreFiles, root } from "../wasm/sources.ts";

const tests = readdirSync(join(root, "tests/native")).filter((file) => /\.[ch]$/.test(file));
const files = [...coreFiles(), ...tests.map((file) => `tests/native/${file}`)];

async function run(command: string, ...args: string[]): Promise<void> {
  try {
    await promisify(execFile)(command, args, { cwd: root });
  } catch (error) {
    const { stdout = "", message } = error as Error & { stdout?: string };
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

await run("clang-format", ...(process.argv.includes("--write") ? ["-i"] : ["--dry-run", "-Werror"]), ...files);

const sources = files.filter((file) => file.endsWith(".c"));
const share = (worker: number): string[] => sources.filter((_, index) => index % availableParallelism() === worker);
const shares = Array.from({ length: availableParallelism() }, (_, worker) => share(worker)).filter(
  ({ length }) => length,
);
await Promise.all(shares.map((own) => run("clang-tidy", "--quiet", ...own, "--", ...C_FLAGS)));
console.log(`${files.length} C files checked`);
