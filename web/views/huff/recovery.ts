// Explains how kP is recovered from the last rung: the formula that applies, with every value in it.
import { huffDerivation } from "scalarscope-inspect";
import type { LadderRun } from "./ladderRun.ts";

interface Recovery {
  /** Words with `$mathematics$`. */
  readonly text: string;
  /** Why the usual formula does not apply, if it does not. */
  readonly exception?: string;
  readonly formula: string;
  /** The formula's values, by their names in TeX. */
  readonly values: Readonly<Record<string, bigint | undefined>>;
}

const GENERAL_FORMULA =
  "u_i = \\frac{\\delta Z_i}{W_i}, \\qquad v_1 = v + \\frac{(u_1 + u)\\bigl((u_1 + u)(u_2 + u) + u^2 + v\\bigr)}{u}";

export function recoveryOf({ P, k, run, rungs, exit, exceptional }: LadderRun): Recovery {
  const [base, name] = k < 0n ? [P.negate(), "-P"] : [P, "P"];
  const [u, v] = base.coordinates;
  const [u1, v1] = run.result;
  const start =
    k < 0n ? "As $k$ is negative, the ladder climbed by $-P$, so here $(u, v)$ is $-P$." : "Here $(u, v)$ is $P$.";
  const neighbour = k < 0n ? "$(k - 1)P$" : "$(k + 1)P$";
  const zero = exceptional ? "Z" : "W";
  const [isIdentity, neighbourIsIdentity] = exit.map((ratio) => ratio[exceptional ? 1 : 0] === 0n);
  const special = (exception: string, formula: string): Recovery => ({
    text: `${exception} The core runs the same operations as ever, and puts this answer in place of theirs.`,
    exception,
    formula,
    values: {},
  });

  if (isIdentity) {
    return special(`$${zero}_1 = 0$, so $kP$ is the identity, and has no coordinates to recover.`, "kP = O");
  }
  if (neighbourIsIdentity) {
    const cause = `$${zero}_2 = 0$, so the neighbour ${neighbour} is the identity, and the usual formula would divide by zero.`;
    const recovery = special(`${cause} But then $kP$ is the negative of $${name}$.`, "u_1 = u, \\qquad v_1 = u + v");
    return { ...recovery, text: `${recovery.text} ${start}`, values: { u, v, u_1: u1, v_1: v1 } };
  }
  const u2 = run.steps[rungs.at(-1)?.points[1].step ?? -1]?.point[0];
  return {
    text: `$kP$ and $-kP$ have the same $w$, but only one of them gives the neighbour ${neighbour} when $${name}$ is added. That gives back the second coordinate, and one inversion serves every fraction. ${start}`,
    formula: GENERAL_FORMULA,
    values: { "\\delta": huffDerivation(P.curve).delta, u, v, u_1: u1, u_2: u2, v_1: v1 },
  };
}
