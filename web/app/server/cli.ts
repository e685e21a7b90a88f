#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./serve.ts";

const DEFAULT_PORT = 7030;

const HELP = `Usage: scalarscope [options]

Serves the Scalarscope explorer to this machine only, and prints its address.

Options:
  -p, --port <number>  The port, or 0 for any free one. Default: $PORT, or else ${DEFAULT_PORT}.
      --root <folder>  A built explorer to serve in place of the package's own.
  -h, --help           Show this text.
  -v, --version        Show the version.`;

// Resolved through the package's own name, which holds wherever a bundler puts this file.
const manifest = new URL(import.meta.resolve("scalarscope/package.json"));

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`${JSON.stringify(text)} is not a port. Give a number from 1 to 65535, or 0 for any free port.`);
}

function explain(error: unknown): string {
  const { code, port, message } = error as NodeJS.ErrnoException & { port?: number };
  const remedy = "Choose another with --port or PORT; 0 takes any free port.";
  if (code === "EADDRINUSE") return `Port ${port} is in use. ${remedy}`;
  if (code === "EACCES") return `Port ${port} needs privileges that this user lacks. ${remedy}`;
  return code?.startsWith("ERR_PARSE_ARGS") ? `${message}\nRun with --help to see the options.` : message;
}

async function main(): Promise<string> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", short: "p" },
      root: { type: "string", default: fileURLToPath(new URL("web/dist", manifest)) },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return HELP;
  if (values.version) return JSON.parse(readFileSync(manifest, "utf8")).version;

  const port = readPort(values.port ?? (process.env.PORT || String(DEFAULT_PORT)));
  if (!existsSync(join(values.root, "index.html"))) {
    throw new Error(`There is no built explorer in ${values.root}. Run "npm run build" first.`);
  }
  const { url } = await serve(values.root, port);
  return `Scalarscope is running at ${url}\nPress Ctrl+C to stop it.`;
}

main().then(console.log, (error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
