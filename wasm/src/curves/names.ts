// Finds a built-in curve by any of the names that standards and programs give it.
import { CurveError, quoted } from "../errors.ts";
import { cleanPasted } from "../input/text.ts";
import { BUILT_IN, type BuiltIn, oidsOf, specOfBuiltIn } from "./built-in.ts";
import { CurveInternals } from "./internals.ts";

const entries: Readonly<Record<string, BuiltIn>> = BUILT_IN;

/** The names of the built-in curves. */
export const curveNames: readonly string[] = Object.freeze(Object.keys(BUILT_IN));

/** Longer text is no name, and is not searched for. */
const MAX_NAME_LENGTH = 100;

const normalise = (name: string): string =>
  cleanPasted(name)
    .toLowerCase()
    .replace(/[\s_\p{Pd}−]/gu, "");

/** A curve's own name, its OIDs, and its names in SEC 2, WTLS, OpenSSH, X9.62 and X9.63. */
function aliasesOf(name: string, { standard }: BuiltIn): string[] {
  if (!standard) return [name];
  const x962 = name === "P-192" || name === "P-256" ? [`prime${name.slice(2)}v1`] : [];
  return [
    name,
    standard.name,
    ...oidsOf(standard),
    ...(standard.wtls ? [`wtls${standard.wtls}`, `wap-wsg-idm-ecid-wtls${standard.wtls}`] : []),
    `NIST ${name}`,
    standard.name.replace("sec", "ansi"),
    standard.name.replace("sec", "ansix9"),
    ...x962,
    ...(name === "K-571" ? ["nistt571"] : []),
  ];
}

/** One object for each curve, so that its tables are shared. */
const cache = new Map<string, CurveInternals>();

/** The built-in curve with this name or alias, if there is one. */
export function findBuiltIn(alias: string): CurveInternals | undefined {
  const known = cache.get(alias);
  if (known || alias.length > MAX_NAME_LENGTH) return known;
  const all = Object.entries(entries);
  // The exact name is tried first, which spares most programs the start-up time of Unicode patterns.
  const found =
    all.find(([name]) => name === alias) ??
    all.find(([name, entry]) => aliasesOf(name, entry).map(normalise).includes(normalise(alias)));
  if (!found) return undefined;
  const [name, entry] = found;
  if (!cache.has(name)) cache.set(name, new CurveInternals(name, specOfBuiltIn(entry)));
  return cache.get(name);
}

/** The error for a name that {@link findBuiltIn} does not know. */
export function unknownCurveError(name: unknown): CurveError {
  const isR1 = typeof name === "string" && name.length < MAX_NAME_LENGTH && normalise(name) === "sect163r1";
  const cause = `There is no built-in curve ${quoted(name)}${isR1 ? " (B-163 is sect163r2, another curve)" : ""}`;
  return new CurveError("unknown-curve", `${cause}. Use defineCurve, or one of: ${curveNames.join(", ")}.`);
}
