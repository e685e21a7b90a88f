// The misprints of Gsenger and Hanser: each formula is evaluated as printed, and once corrected.
import { curve, type Point, trace } from "scalarscope";
import { arithmeticOf, huffStages, openStep } from "scalarscope-inspect";
import { at, gives, hex, misprintChecks, outputOf, present } from "../checks.ts";
import type { Claim } from "../claim.ts";

const K = 703n;

/** B-163 in both forms, with the paper's letters and the field's arithmetic. */
function b163() {
  const E = curve("B-163");
  const H = present(E.huff);
  const { a = 0n, b = 0n, f = 0n } = H.parameters;
  return { E, H, a, b, f, ...arithmeticOf(E.field) };
}

const affine = ({ x, y }: Point) => [present(x), present(y)] as const;

export const MISPRINTS: readonly Claim[] = [
  {
    id: "huff-gamma",
    source: "γ in (7)",
    statement: "w(2P) = γw² / (1 + w)⁴, with γ = (a + b)² / ab.",
    basis: "misprint",
    compute() {
      const { H, a, b, f, add, mul, sqr, div } = b163();
      const w = mul(...affine(H.G));
      const doubled = (gamma: bigint) => hex(div(mul(gamma, sqr(w)), sqr(sqr(add(1n, w)))));
      const gamma = div(sqr(add(a, b)), mul(a, b));
      return {
        checks: misprintChecks(doubled(gamma), doubled(mul(sqr(f), gamma)), hex(mul(...affine(H.G.double())))),
        why: "γ lacks a factor f², and no curve of Table 1 has f = 1. Shown: w(2G) on B-163.",
      };
    },
  },
  {
    id: "huff-inverse",
    source: "−P in (5)",
    statement: "−P = (y(αx + 1) / (βy + 1), x(βx + 1) / (αx + 1)).",
    basis: "misprint",
    compute() {
      const { E, H, a, b, f, add, mul, div } = b163();
      const [x, y] = affine(H.G);
      const [alpha, beta] = [div(add(a, b), mul(b, f)), div(add(a, b), mul(a, f))];
      const [alphaX, betaX, betaY] = [add(mul(alpha, x), 1n), add(mul(beta, x), 1n), add(mul(beta, y), 1n)];
      const printed = [div(mul(y, alphaX), betaY), div(mul(x, betaX), alphaX)];
      const corrected = [div(mul(b, y, alphaX), mul(a, betaY)), div(mul(a, x, betaY), mul(b, alphaX))];
      const truth = affine(E.G.negate().to(H));
      return {
        checks: ["x", "y"].flatMap((column, index) => {
          const text = (point: readonly bigint[]) => hex(present(point[index]));
          return misprintChecks(text(printed), text(corrected), text(truth), column);
        }),
        why: "βx + 1 should be βy + 1, and the factors b/a and a/b are missing. Shown: −G on B-163.",
      };
    },
  },
  {
    id: "huff-recovery",
    source: "Recovery of y",
    statement: "Section 2.1’s formula recovers y from the XZ ladder’s two points.",
    basis: "misprint",
    compute() {
      const { E, add, mul, sqr, div } = b163();
      const options = { method: "ladder" };
      const { nodes } = openStep(E.G, K, options, trace(E.G, K, options).steps.length);
      const input = (name: string) => present(nodes.find((node) => node.name === name)).value;
      const [X1, Z1, X2, Z2] = [input("X1"), input("Z1"), input("X2"), input("Z2")];
      const [x, y] = affine(E.G);
      const [first, gamma] = [add(X1, mul(x, Z1)), add(X2, mul(x, Z2))];
      const bracket = add(mul(first, gamma), mul(Z1, Z2, add(sqr(x), y)));
      const printed = add(y, div(mul(gamma, bracket), mul(x, Z2, Z1)));
      const corrected = add(y, div(mul(first, bracket), mul(x, sqr(Z1), Z2)));
      return {
        checks: misprintChecks(hex(printed), hex(corrected), hex(E.G.multiplyUnsafe(K, { method: "naf" }).y)),
        why: `The leading factor should be X₁ + xZ₁, and the divisor xZ₁²Z₂. Shown: the y of ${K}G on B-163.`,
      };
    },
  },
  {
    id: "huff-order",
    source: "Algorithm 1",
    statement: "For a zero bit, the ladder doubles its first point and then adds it to the second.",
    basis: "misprint",
    compute() {
      const { G } = curve("B-163");
      function ladder(inOrder: boolean): string {
        let [low, high] = [G, G.double()];
        for (const bit of K.toString(2).slice(1)) {
          if (bit === "1") [low, high] = [low.add(high), high.double()];
          else [low, high] = [low.double(), (inOrder ? low.double() : low).add(high)];
        }
        return hex(low.x);
      }
      return {
        checks: misprintChecks(ladder(true), ladder(false), hex(G.multiplyUnsafe(K).x)),
        why: `The two assignments must be simultaneous. Shown: the x of ${K}G on B-163, with full additions.`,
      };
    },
  },
  {
    id: "huff-infinity",
    source: "(W : Z)",
    statement: "(W : Z) = (XY : Z²), and the one-step conversion of Section 4.2, cover every point but (a : b : 0).",
    basis: "misprint",
    compute() {
      const { E, H, a, b, mul, sqr, div } = b163();
      const P = H.point(1n, 0n, 0n);
      const [X, Y, Z] = P.coordinates;
      const ratio = (W: bigint, Z: bigint) => (W === 0n && Z === 0n ? "(0 : 0)" : hex(div(W, Z)));
      const { printedShortcut, shortcut } = huffStages(P.to(E));
      const truth = ratio(a, b);
      return {
        checks: [
          gives(at("As defined"), ratio(mul(X, Y), sqr(Z)), truth),
          gives(at("In one step"), ratio(outputOf(printedShortcut, "X3"), outputOf(printedShortcut, "Z3")), truth),
          gives(at("Corrected"), ratio(1n, outputOf(shortcut, "Z3")), truth),
        ],
        why: "Both fail at (1 : 0 : 0), a multiple of G on B-163, where w = a/b. The form (1 : γu) has no such gap and is cheaper.",
      };
    },
  },
];
