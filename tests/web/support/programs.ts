import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The file that the environment's `variable` names if it is set, or else the first of `names` on PATH. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const { [variable]: given, PATH = "" } = process.env;
  const candidates = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (given ? [given] : candidates).find((path) => existsSync(path));
}
