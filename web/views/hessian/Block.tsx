import { memo, useMemo } from "react";
import { plural } from "../../model/format.ts";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import { useHoverLink, usePointed } from "../../ui/run/hover.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { widthOf } from "../../ui/text/spans.ts";
import type { Slots } from "./floorLayout.ts";
import type { Kind } from "./forms.ts";
import { ancestry, type Graph } from "./graph.ts";
import { labelsOf } from "./labels.ts";
import { layoutBlock, outputNode, wirePath } from "./wires.ts";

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
  const { x, y, pitch, laneHeight, rem, titleWidth } = slots;
  const { products, outputs, idle, rounds, lanes } = graph;
  const link = useHoverLink();
  const [pointed, pointing] = usePointed<number>();
  const { tile, centre, exits, wires } = useMemo(() => layoutBlock(graph, slots), [graph, slots]);
  const told =
    products.find(({ node }) => node === pointed) ?? outputs.find((_, index) => outputNode(index) === pointed);
  const traced = told && pointed !== undefined ? ancestry(graph, [pointed, ...told.needs]) : undefined;
  const { labels, typeSize } = labelsOf(products, tile.width / rem, tile.height / rem);
  const { noun } = OPERATION_WORDS[kind];
  const heading =
    [`${name} ${noun}: ${products.length} products in `, `${name} ${noun}: `].find(
      (text) => 0.82 * widthOf(text) + 5.4 < titleWidth / rem,
    ) ?? `${name}: `;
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
        {told ? (
          <SvgRich>{`$${told.name} = ${told.expression}$`}</SvgRich>
        ) : (
          <>
            {heading}
            <tspan className="title">{plural(rounds, "round")}</tspan>
          </>
        )}
      </text>
      <rect className="bed" width={rounds * pitch} height={lanes * laneHeight} rx={0.3 * rem} />
      <rect
        className="present"
        x={(running ?? 0) * pitch}
        width={running === undefined ? 0 : pitch}
        height={lanes * laneHeight}
      />
      <path className="edges" d={wirePath(wires)} />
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
      {traced && <path className="edges traced" d={wirePath(wires.filter(({ node }) => traced.has(node)))} />}
      {products.map((product, index) => {
        const lines = labels[index] ?? [];
        return (
          <g
            key={product.node}
            className="product"
            data-round={product.round}
            data-lit={traced ? traced.has(product.node) : product.round === running}
            style={{ transform: `translate(${centre(product).x}px, ${centre(product).y}px)` }}
            {...pointing(product.node)}
          >
            <title>{`${product.name} = ${product.expression}`.replace(/[_{}]/g, "").replace("^2", "²")}</title>
            <rect {...shape} />
            {lines.map((line, row) => (
              <text
                key={line}
                fontSize={typeSize * rem}
                y={(0.26 * typeSize + 0.98 * (row - (lines.length - 1) / 2)) * rem}
              >
                <SvgRich>{`$${line}$`}</SvgRich>
              </text>
            ))}
          </g>
        );
      })}
      {exits.map(({ x, y }, index) => (
        <text key={y} className="output" x={x + 0.15 * rem} y={y + 0.25 * rem} {...pointing(outputNode(index))}>
          <SvgRich>{`$${outputs[index]?.name}$`}</SvgRich>
        </text>
      ))}
    </g>
  );
});
