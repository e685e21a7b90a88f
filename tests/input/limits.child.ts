// Run by limits.test.ts, in a process with a cap on memory and time. Prints how each call ended.
import { CurveError, curve, defineCurve, parseInteger, recode, recodePair, trace } from "scalarscope";
import { importKey, privateKey } from "scalarscope/keys";

const E = curve("K-571");
const { G } = E;
const key = privateKey(E, 703n);
const huge = 1n << (1n << 27n);
const bytes = new Uint8Array(1 << 26).fill(0x30);
const text = "1".repeat(1 << 26);
const KIB_64 = 64 * 1024;

const pastLimits: Record<string, () => unknown> = {
  "too-large multiply": () => G.multiply(huge),
  "too-large multiply, negative": () => G.multiply(-huge),
  "too-large multiply, bytes": () => G.multiply(bytes),
  "too-large multiplyUnsafe, bytes": () => G.multiplyUnsafe(bytes),
  "too-large mulAddUnsafe": () => G.mulAddUnsafe(1n, G, huge),
  "too-large a table": () => G.precompute().multiplyUnsafe(huge),
  "too-large trace": () => trace(G, huge),
  "too-large recode": () => recode(huge, { method: "db-optimal" }),
  "too-large recodePair": () => recodePair(1n, huge, { method: "jdbc" }),
  "too-large p": () => defineCurve({ model: "weierstrass", p: huge, a: 1n, b: 1n }),
  "too-large poly": () => defineCurve({ model: "binary", poly: huge, a: 1n, b: 1n }),
  "too-large parseInteger": () => parseInteger(text),
  "too-large parseInteger, by one": () => parseInteger(text.slice(0, KIB_64 + 1)),
  "too-large decode": () => E.decode(text),
  "too-large decode, bytes": () => E.decode(bytes),
  "too-large importKey": () => importKey(text),
  "too-large importKey, bytes": () => importKey(bytes),
  "too-large importKey, JWK": () => importKey({ kty: "EC", crv: "P-256", d: text }),
  "too-large privateKey": () => privateKey(E, bytes),
  "invalid-key privateKey": () => privateKey(E, huge),
  "too-large a": () => defineCurve({ model: "weierstrass", p: 97n, a: huge, b: 1n }),
  "invalid-curve n": () => defineCurve({ model: "weierstrass", p: 97n, a: 1n, b: 1n, n: huge }),
  "invalid-point x": () => E.point(huge, 1n),
  "invalid-option w": () => G.precompute({ method: "comb", w: 2 ** 40 }),
  "invalid-encoding a length of 2^32": () => importKey(Uint8Array.of(0x30, 0x84, 255, 255, 255, 255, 2)),
  "unsupported-method method": () => G.multiplyUnsafe(1n, { method: text }),
  "unknown-curve name": () => curve(text),
  "unknown-curve crv": () => importKey({ kty: "EC", crv: text }),
  "answered verify": () => key.verify("sample", bytes),
  "answered parseInteger, at the limit": () => parseInteger(text.slice(0, KIB_64)),
};

function outcome(call: () => unknown): string {
  try {
    call();
    return "answered";
  } catch (error) {
    if (!(error instanceof CurveError) || error.message.length > 1000) throw error;
    return error.code;
  }
}

// Within the limit, long runs of one piece are what would make a pattern backtrack or a reader recurse.
const PIECES = [
  " ",
  "\n",
  "1",
  "1,",
  "1:",
  "1e",
  "-",
  "=",
  "A",
  '"',
  '" ',
  "\\",
  "{",
  "{a",
  "[",
  ", ",
  "0\x80",
  "0\x02",
  "-BEGIN A",
  "BEGIN ",
  "kty:",
  "{1,",
  "%2",
  "&#",
  "\t",
  "1\t",
  "//\n",
  "ssh-",
];
const FRAMES = [
  ["", ""],
  ["0b", "!"],
  ["{", "}"],
  ["{kty:", "}"],
  ["-----BEGIN KEY-----", "!-----END KEY-----"],
] as const;
let runs = 0;
for (const piece of PIECES) {
  for (const [before, after] of FRAMES) {
    const long = before + piece.repeat((KIB_64 - 50) / piece.length) + after;
    for (const read of [parseInteger, importKey, (hex: string) => E.decode(hex)]) outcome(() => read(long));
    outcome(() => importKey(Buffer.from(long, "latin1")));
    runs++;
  }
}

const outcomes = Object.entries(pastLimits).map(([name, call]) => [name, outcome(call)]);
console.log(
  JSON.stringify({ outcomes, runs, after: G.multiply(703n).toHex(), peakKiB: process.resourceUsage().maxRSS }),
);
