// What a key's file says that the key is for: RFC 7517, sections 4.2 to 4.4.
import { CurveError, quoted } from "../errors.ts";
import type { HashName, KeyUsage } from "./types.ts";

const SIGNATURE_ALGORITHMS = new Map<unknown, { curve: string; hash: HashName }>([
  ["ES256", { curve: "P-256", hash: "sha256" }],
  ["ES384", { curve: "P-384", hash: "sha384" }],
  ["ES512", { curve: "P-521", hash: "sha512" }],
]);

/** Algorithms of key agreement. */
const AGREEMENT = /^(ECDH|ECMR|HPKE)/;

function refuse(message: string): never {
  throw new CurveError("invalid-key", message);
}

const excludesSignatures = ({ alg = "", use = "sig" }: KeyUsage): boolean => use !== "sig" || AGREEMENT.test(alg);

const isText = (value: unknown): value is string => typeof value === "string";

const namesNoCurve = (alg: unknown): boolean => alg === "" || alg === "ECDSA" || (isText(alg) && AGREEMENT.test(alg));

/** Reads and checks a JWK's "alg", "use" and "key_ops". Null counts as absent, since many serialisers write it so. */
export function readUsage({ alg, use, key_ops }: Readonly<Record<string, unknown>>, curve: string): KeyUsage {
  if (alg != null && SIGNATURE_ALGORITHMS.get(alg)?.curve !== curve && !namesNoCurve(alg)) {
    const [own] = [...SIGNATURE_ALGORITHMS].find(([, known]) => known.curve === curve) ?? [];
    refuse(
      `The JWK's "alg", ${quoted(alg)}, contradicts its curve, ${curve}. ${own ? `Make it "${own}"` : "Remove it"}.`,
    );
  }
  if (use != null && !isText(use)) refuse('The JWK\'s "use" must be text, such as "sig".');
  if (key_ops != null && !(Array.isArray(key_ops) && key_ops.every(isText))) {
    refuse('The JWK\'s "key_ops" must be a list, such as ["verify"].');
  }
  return {
    ...(isText(alg) && { alg }),
    ...(isText(use) && { use }),
    ...(Array.isArray(key_ops) && { key_ops: [...key_ops] }),
  };
}

/** Merges the usages of several copies of one key. Any copy can exclude signatures, and their `key_ops` are united. */
export function joinUsages(usages: readonly KeyUsage[]): KeyUsage {
  const limiting = usages.filter(excludesSignatures);
  const joined: KeyUsage = Object.assign({}, ...usages, ...limiting);
  return joined.key_ops ? { ...joined, key_ops: [...new Set(usages.flatMap(({ key_ops = [] }) => key_ops))] } : joined;
}

/** The usage of a private key's public half: it may verify if the private key may sign or verify. */
export function publicUsage(usage: KeyUsage): KeyUsage {
  if (!usage.key_ops) return usage;
  return { ...usage, key_ops: usage.key_ops.some((name) => name === "sign" || name === "verify") ? ["verify"] : [] };
}

/**
 * The hash that the key signs and verifies with by default.
 * @throws {CurveError} `invalid-key` if it is not for that operation.
 */
export function hashFor(usage: KeyUsage, operation: "sign" | "verify"): HashName {
  const { alg, key_ops } = usage;
  if (excludesSignatures(usage)) {
    const cause = 'Its JWK\'s "use" or "alg", or the algorithm id-ecDH in its file, says that it is not for signatures';
    refuse(`This key may not ${operation}. ${cause}. Use a signing key.`);
  }
  if (key_ops && !key_ops.includes(operation)) {
    const remedy = key_ops.includes("sign")
      ? 'Use the private key\'s publicKey, or add "verify"'
      : "Use a key that has it";
    refuse(`The JWK's "key_ops" lacks "${operation}". ${remedy}.`);
  }
  return SIGNATURE_ALGORITHMS.get(alg)?.hash ?? "sha256";
}
