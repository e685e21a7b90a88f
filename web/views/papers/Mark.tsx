import { VERDICT_WORDS, type Verdict } from "./claim.ts";

const HALF = 0.42;

/** Each verdict has its own shape in a unit cell: a square, a dash, a cross, an empty triangle, and a ring for what is still to come. */
const SHAPES: Readonly<Record<Verdict, string>> = {
  holds: `m${-HALF},${-HALF}h${2 * HALF}v${2 * HALF}h${-2 * HALF}Z`,
  noise: `m${-HALF},-0.16h${2 * HALF}v0.32h${-2 * HALF}Z`,
  differs: "m-0.32,-0.32l0.64,0.64m0,-0.64l-0.64,0.64",
  disturbed: "m0,-0.32l0.36,0.64h-0.72Z",
  pending: "m-0.3,0a0.3,0.3 0 1 0 0.6,0a0.3,0.3 0 1 0 -0.6,0",
};

export const Tile = ({ verdict, x, y }: { verdict: Verdict; x: number; y: number }) => (
  <path className="verdict-tile" data-verdict={verdict} d={`M${x + 0.5},${y + 0.5}${SHAPES[verdict]}`} />
);

export const Mark = ({ verdict }: { verdict: Verdict }) => (
  <svg className="verdict-mark" viewBox="0 0 1 1" aria-hidden="true">
    <Tile verdict={verdict} x={0} y={0} />
  </svg>
);

export const VerdictWord = ({ verdict }: { verdict: Verdict }) => (
  <span className="verdict-word" data-verdict={verdict}>
    <Mark verdict={verdict} /> {VERDICT_WORDS[verdict]}
  </span>
);
