// The six symmetries of a Hessian curve, and its oval over the reals.
import type { MarkStyle } from "../../figures/points/Cloud.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";

type Three<T> = readonly [T, T, T];

/** The six orders of (x : y : z), and what each is in the group, where T = (1 : 0 : −1) has order 3. */
export const ORBIT: readonly (MarkStyle & { readonly order: Three<0 | 1 | 2> })[] = [
  { order: [0, 1, 2], label: "$P$", series: 1 },
  { order: [1, 2, 0], label: "$P+T$", series: 1, hollow: true },
  { order: [2, 0, 1], label: "$P−T$", series: 1, hollow: true },
  { order: [1, 0, 2], label: "$−P$", series: 4 },
  { order: [0, 2, 1], label: "$−P+T$", series: 4, hollow: true },
  { order: [2, 1, 0], label: "$−P−T$", series: 4, hollow: true },
];

export const permute = <T>(point: Three<T>, [i, j, k]: Three<0 | 1 | 2>): [T, T, T] => [point[i], point[j], point[k]];

// x³ + y³ + z³ = Dxyz is drawn in the plane x + y + z = 1, where the three coordinates are alike.

export type Triple = Three<number>;

const THIRD = (2 * Math.PI) / 3;
/** z points up, so that the mirror which swaps x and y stands upright. */
const AXES = [Math.PI / 2 + THIRD, Math.PI / 2 - THIRD, Math.PI / 2] as const;
const SAMPLES = 480;

/** The corners (1 : 0 : 0), (0 : 1 : 0) and (0 : 0 : 1) are at distance 1 from the centre. y grows downwards. */
export const project = (point: Triple): Position => ({
  x: AXES.reduce((sum, angle, i) => sum + (point[i] ?? 0) * Math.cos(angle), 0),
  y: -AXES.reduce((sum, angle, i) => sum + (point[i] ?? 0) * Math.sin(angle), 0),
});

/** A positive multiple of Dxyz − x³ − y³ − z³, in polar coordinates. */
const excess = (D: number, r: number, angle: number): number =>
  (r ** 3 * Math.cos(3 * (angle - AXES[2])) - 1.5 * r * r + 0.5) * (D - 3) - 13.5 * r * r;

/** The excess is positive at the centre and negative on the triangle's circumcircle, with one root between. */
function pointTowards(D: number, angle: number): Triple {
  let [inside, outside] = [0, 1];
  for (let i = 0; i < 40; i++) {
    const middle = (inside + outside) / 2;
    if (excess(D, middle, angle) > 0) inside = middle;
    else outside = middle;
  }
  const share = (axis: number) => (1 + 2 * inside * Math.cos(angle - axis)) / 3;
  return [share(AXES[0]), share(AXES[1]), share(AXES[2])];
}

/** For D > 3, the part of the curve where all three coordinates are positive. */
export const realOval = (D: number): Triple[] =>
  Array.from({ length: SAMPLES + 1 }, (_, i) => pointTowards(D, (2 * Math.PI * i) / SAMPLES));
