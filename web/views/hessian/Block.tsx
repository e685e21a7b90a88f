import { memo, useState } from "react";
import { linkPath } from "../../figure/fieldSquare.ts";
import { OperationMark } from "../../figure/OperationMark.tsx";
import { OPERATION_WORDS } from "../../figure/operations.ts";
import type { Position } from "../../figure/viewport.ts";
import { useHoverLink } from "../../run/hover.tsx";
import { plural } from "../../text/format.ts";

import { SvgRich } from "../../text/SvgRich.tsx";
import type { Slots } from "./floorLayout.ts";
import type { Kind } from "./forms.ts";
import { ancestry, type Graph, type Product } from "./graph.ts";
import { labelsOf, TYPE_SIZE } from "./labels.ts";

interface Props {
  readonly name: string;
  readonly kind: Kind;
  readonly graph: Graph;
  readonly slots: Slots;
  /** The round that is running here, from 0. */
  readonly running: number | undefined;
}

/** One formula in the lanes: a column is a round, a tile is a product, and a line is a result that another awaits. */
export const Block = memo(function Block({ name, kind, graph, slots, running }: Props) {
  const { x, y, pitch, laneHeight, rem } = slots;
  const { products, outputs, idle, rounds, lanes } = graph;
  const link = useHoverLink();
  const [pointed, setPointed] = useState<number>();
  const traced = pointed === undefined ? undefined : ancestry(graph, pointed);

  const tile = { width: Math.min(0.78 * pitch, 7.5 * rem), height: Math.min(0.84 * laneHeight, 2.5 * rem) };
  const centre = ({ round, lane }: Pick<Product, "round" | "lane">) => ({
    x: (round + 0.5) * pitch,
    y: (lane + 0.5) * laneHeight,
  });
  const port = (product: Product, side: -1 | 1) => ({
    ...centre(product),
    x: centre(product).x + (side * tile.width) / 2,
  });
  const exit = (index: number) => ({
    x: rounds * pitch + 1.1 * rem,
    y: (lanes * laneHeight) / 2 + (index - 1) * Math.max(rem, (Math.min(lanes, 3) * laneHeight) / 3),
  });
  // In a single lane a straight line would hide behind the tiles that it passes, so it dips under them.
  const wire = (from: Product, to: Position, toTile: boolean) => {
    const start = port(from, 1);
    if (lanes > 1 || !toTile || to.x - start.x < pitch) return linkPath(start, to);
    const [left, right, foot] = [centre(from).x, to.x + tile.width / 2, (laneHeight + tile.height) / 2];
    const dip = foot + Math.min(2 * rem, 0.25 * (right - left));
    return `M${left},${foot}C${left},${dip} ${right},${dip} ${right},${foot}`;
  };
  const edges = [
    ...products.map((product) => ({ ...product, to: port(product, -1) })),
    ...outputs.map((output, index) => ({ ...output, node: -1, to: exit(index) })),
  ].flatMap(({ needs, node, to }) =>
    products.filter((from) => needs.includes(from.node)).map((from) => ({ node, path: wire(from, to, node >= 0) })),
  );
  const pathOf = (some: typeof edges) => some.map(({ path }) => path).join("");
  const labels = labelsOf(products, tile.width / rem, tile.height / rem);
  const shape = {
    x: -tile.width / 2,
    y: -tile.height / 2,
    ...tile,
    rx: kind === "add" ? Math.min(0.55 * rem, tile.width / 2) : 0,
  };

  return (
    <g
      className="block"
      data-operation={kind}
      data-form={name}
      transform={`translate(${x} ${y})`}
      {...link({ operations: [kind] })}
    >
      <OperationMark operation={kind} x={0.35 * rem} y={-0.75 * rem} radius={0.33 * rem} />
      <text x={rem} y={-0.42 * rem}>
        {name} {OPERATION_WORDS[kind].noun}: {products.length} products in{" "}
        <tspan className="title">{plural(rounds, "round")}</tspan>
      </text>
      <rect className="bed" width={rounds * pitch} height={lanes * laneHeight} rx={0.3 * rem} />
      <rect
        className="present"
        x={(running ?? 0) * pitch}
        width={running === undefined ? 0 : pitch}
        height={lanes * laneHeight}
      />
      <path className="edges" d={pathOf(edges)} />
      {idle.map((slot) => (
        <g
          key={`${slot.round},${slot.lane}`}
          className="idle"
          transform={`translate(${centre(slot).x} ${centre(slot).y})`}
        >
          <rect {...shape} />
          {tile.width > 1.8 * rem && tile.height > 0.9 * rem && <text dy="0.32em">idle</text>}
        </g>
      ))}
      {traced && <path className="edges traced" d={pathOf(edges.filter(({ node }) => traced.has(node)))} />}
      {products.map((product, index) => {
        const lines = labels[index] ?? [];
        return (
          <g
            key={product.node}
            className="product"
            data-round={product.round}
            data-lit={traced ? traced.has(product.node) : product.round === running}
            style={{ transform: `translate(${centre(product).x}px, ${centre(product).y}px)` }}
            onPointerEnter={() => setPointed(product.node)}
            onPointerLeave={() => setPointed(undefined)}
          >
            <title>{`${product.name} = ${product.expression}`.replace(/[_{}]/g, "").replace("^2", "²")}</title>
            <rect {...shape} />
            {lines.map((line, row) => (
              <text key={line} fontSize={TYPE_SIZE * rem} y={(0.22 + 0.98 * (row - (lines.length - 1) / 2)) * rem}>
                <SvgRich>{`$${line}$`}</SvgRich>
              </text>
            ))}
          </g>
        );
      })}
      {outputs.map((output, index) => (
        <text key={output.name} x={exit(index).x + 0.15 * rem} y={exit(index).y + 0.25 * rem}>
          <SvgRich>{`$${output.name}$`}</SvgRich>
        </text>
      ))}
    </g>
  );
});
