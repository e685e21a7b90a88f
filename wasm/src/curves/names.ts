import { CurveError, quoted } from "../errors.ts";
import { type NoOptions, noOptions } from "../input/arguments.ts";
import { cleanPasted } from "../input/text.ts";
import { BUILT_IN, type BuiltIn, oidsOf, specOfBuiltIn } from "./built-in.ts";
import { Curve } from "./curve.ts";

const entries: Readonly<Record<string, BuiltIn>> = BUILT_IN;

/** The names of the built-in curves. */
export const curveNames: readonly string[] = Object.freeze(Object.keys(BUILT_IN));

const simplify = (name: string): string =>
  cleanPasted(name)
    .toLowerCase()
    .replace(/[\s_\p{Pd}−]/gu, "");

/** SEC 2's name and the OIDs; NIST's as OpenSSH spells it; X9.62's, X9.63's and that of WTLS. */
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

const open = new Map<string, Curve>();

/** The built-in curve with this name or alias, if there is one. */
export function findCurve(alias: string): Curve | undefined {
  const known = open.get(alias);
  if (known || alias.length > 100) return known;
  const all = Object.entries(entries);
  // The exact name is tried first, which spares most programs the start-up time of Unicode patterns.
  const found =
    all.find(([name]) => name === alias) ??
    all.find(([name, entry]) => aliasesOf(name, entry).map(simplify).includes(simplify(alias)));
  if (!found) return undefined;
  const [name, entry] = found;
  if (!open.has(name)) open.set(name, new Curve(name, specOfBuiltIn(entry)));
  return open.get(name);
}

/**
 * A built-in curve. Case, spaces, `-` and `_` do not matter, and SEC, X9.62, WTLS and OpenSSH names and OIDs work too.
 * @throws {CurveError} `unknown-curve`
 */
export function curve(name: string, options?: NoOptions): Curve {
  noOptions(options, "curve", "For a curve of your own, use defineCurve");
  const found = typeof name === "string" ? findCurve(name) : undefined;
  if (found) return found;
  const isR1 = typeof name === "string" && name.length < 100 && simplify(name) === "sect163r1";
  const cause = `There is no built-in curve ${quoted(name)}${isR1 ? " (B-163 is sect163r2, another curve)" : ""}`;
  throw new CurveError("unknown-curve", `${cause}. Use defineCurve, or one of: ${curveNames.join(", ")}.`);
}
