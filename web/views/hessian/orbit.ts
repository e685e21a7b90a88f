import type { MarkStyle } from "../../figures/points/Cloud.tsx";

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
