import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** A user's environment: without what `npm run` and Vitest add, which would steer the tools that run inside. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(npm_(package|lifecycle|config_local)_|VITEST|NODE_ENV$)/.test(key)),
);

/** What a command prints. If it fails, the error holds all that it said. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 24 })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

export const npm = (cwd: string, ...args: string[]): Promise<string> =>
  run(cwd, "npm", ...args, "--prefer-offline", "--no-audit", "--no-fund");

/** One of the project's own tools. `--no` keeps npx from fetching a stranger's package of that name. */
export const npx = (cwd: string, ...args: string[]): Promise<string> => run(cwd, "npx", "--no", "--", ...args);
