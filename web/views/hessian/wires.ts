// The tiles of one formula, and the lines between them, in pixels from the corner of its block.
import { linkPath } from "../../figures/points/fieldSquare.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import type { Slots } from "./floorLayout.ts";
import type { Graph, Product } from "./graph.ts";

export interface Wire {
  /** The product that waits; for an output, what `outputNode` gives. */
  readonly node: number;
  /** Corners, each joined to the next by a line or by a gentle S. */
  readonly through: readonly Position[];
}

/** Outputs are sums, and so have no node among the products. */
export const outputNode = (index: number): number => -1 - index;

export function layoutBlock({ products, outputs, rounds, lanes }: Graph, { pitch, laneHeight, rem }: Slots) {
  const tile = {
    width: Math.min((pitch < 1.5 * rem ? 0.88 : 0.78) * pitch, 7.5 * rem),
    height: Math.min(0.8 * laneHeight, 2.5 * rem),
  };
  const centre = ({ round, lane }: Pick<Product, "round" | "lane">): Position => ({
    x: (round + 0.5) * pitch,
    y: (lane + 0.5) * laneHeight,
  });
  const edge = (round: number, side: -1 | 1) => (round + 0.5) * pitch + (side * tile.width) / 2;
  const exits = outputs.map((_, index) => ({
    x: rounds * pitch + 1.1 * rem,
    y: (lanes * laneHeight) / 2 + (index - 1) * Math.max(rem, (Math.min(lanes, 3) * laneHeight) / 3),
  }));

  /** A line that skips rounds passes them between two lanes, since behind a tile it would seem to end there. */
  function route(from: Product, to: Position, round: number): Position[] {
    const start = { x: edge(from.round, 1), y: centre(from).y };
    if (round === from.round + 1) return [start, to];
    const below = to.y === start.y ? from.lane < Math.max(1, lanes - 1) : to.y > start.y;
    const y = (from.lane + Number(below)) * laneHeight + 0.25 * ((from.round % 3) - 1) * (laneHeight - tile.height);
    return [start, { x: edge(from.round + 1, -1), y }, { x: edge(round - 1, 1), y }, to];
  }
  const wires = [
    ...products.map((product) => ({ ...product, to: { x: edge(product.round, -1), y: centre(product).y } })),
    ...outputs.map(({ needs }, index) => ({ needs, node: outputNode(index), round: rounds, to: exits[index] })),
  ].flatMap(({ needs, node, round, to }): Wire[] =>
    products.flatMap((from) => (to && needs.includes(from.node) ? [{ node, through: route(from, to, round) }] : [])),
  );
  return { tile, centre, exits, wires };
}

export const wirePath = (wires: readonly Wire[]): string =>
  wires.flatMap(({ through }) => through.slice(1).map((to, index) => linkPath(through[index] ?? to, to))).join("");
