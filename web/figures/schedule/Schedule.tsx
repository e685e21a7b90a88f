import "./schedule.css";
import { range } from "d3-array";
import { memo, useMemo } from "react";
import { plural } from "../../model/format.ts";
import { OPERATION_WORDS, type Operation } from "../../model/operations.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { rectangle, translate } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import { useHoverLink, usePointed } from "../../ui/run/hover.tsx";
import { SvgRich } from "../../ui/text/SvgRich.tsx";
import { widthOf } from "../../ui/text/spans.ts";
import { Tex } from "../../ui/text/Tex.tsx";
import { ancestry, type Graph, type Value } from "./graph.ts";
import { edgePath, type Grid, labelsOf, layoutSchedule, outputNode } from "./layout.ts";

export interface ScheduledFormula {
  /** Of its coordinates, as in "Jacobian". */
  readonly name: string;
  readonly kind: Operation;
  readonly graph: Graph;
}

interface Props extends ScheduledFormula {
  readonly grid: Grid;
  /** The round that is running, from 0. */
  readonly running: number | undefined;
}

/** A formula in lanes, inside a `.drawing`: a column is a round, a tile a product, and a line a dependency. */
export const Schedule = memo(function Schedule({ name, kind, graph, grid, running }: Props) {
  const { pitch, laneHeight, rem, titleWidth } = grid;
  const { products, outputs, idle, rounds, lanes } = graph;
  const link = useHoverLink();
  const [pointed, pointing] = usePointed<number>();
  const { tile, centre, exits, edges } = useMemo(() => layoutSchedule(graph, grid), [graph, grid]);
  const chosen =
    products.find(({ node }) => node === pointed) ?? outputs.find((_, index) => outputNode(index) === pointed);
  const traced = chosen && pointed !== undefined ? ancestry(graph, [pointed, ...chosen.needs]) : undefined;
  const { labels, typeSize } = labelsOf(products, tile.width / rem, tile.height / rem);
  const baseline = (fromMiddle: number) => (0.26 * typeSize + 0.98 * fromMiddle) * rem;
  const { noun } = OPERATION_WORDS[kind];
  const heading =
    [`${name} ${noun}: ${products.length} products in `, `${name} ${noun}: `].find(
      (text) => 0.82 * widthOf(text) + 5.4 < titleWidth / rem,
    ) ?? `${name}: `;
  const height = lanes * laneHeight;
  const rx = kind === "add" ? Math.min(0.55 * rem, tile.width / 2) : 0;
  const shape = { x: -tile.width / 2, y: -tile.height / 2, ...tile, rx };

  return (
    <g
      className="schedule"
      data-operation={kind}
      data-system={name}
      transform={translate(grid)}
      {...link({ operations: [kind] })}
    >
      <OperationMark operation={kind} x={0.35 * rem} y={-0.75 * rem} radius={0.33 * rem} />
      <text x={rem} y={-0.42 * rem}>
        {chosen ? (
          <SvgRich>{`$${chosen.name} = ${chosen.expression}$`}</SvgRich>
        ) : (
          <>
            {heading}
            <tspan className="title">{plural(rounds, "round")}</tspan>
          </>
        )}
      </text>
      <rect className="slots" width={rounds * pitch} height={height} rx={0.3 * rem} />
      <path className="current-round" d={running === undefined ? "" : rectangle(running * pitch, 0, pitch, height)} />
      <path className="edges" d={edgePath(edges)} />
      {idle.map((slot) => (
        <g key={`${slot.round},${slot.lane}`} className="idle middle" transform={translate(centre(slot))}>
          <rect {...shape} />
          {tile.width > 1.8 * rem && tile.height > 0.9 * rem && <text dy="0.32em">idle</text>}
        </g>
      ))}
      {traced && <path className="edges traced" d={edgePath(edges.filter(({ node }) => traced.has(node)))} />}
      {products.map((product, index) => {
        const lines = labels[index] ?? [];
        return (
          <g
            key={product.node}
            className="product middle"
            data-round={product.round}
            data-lit={traced ? traced.has(product.node) : product.round === running}
            style={{ transform: `translate(${centre(product).x}px, ${centre(product).y}px)` }}
            {...pointing(product.node)}
          >
            <title>{`${product.name} = ${product.expression}`.replace(/[_{}]/g, "").replace("^2", "²")}</title>
            <rect {...shape} />
            {lines.map((line, row) => (
              <text key={line} fontSize={typeSize * rem} y={baseline(row - (lines.length - 1) / 2)}>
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

const texOf = (values: readonly Value[]): string =>
  values.map(({ name, expression }) => `${name} = ${expression.replaceAll("√", "\\sqrt ")}`).join(",\\quad ");

/** The text equivalent of schedules: every round of each, and the sums that end it. */
export const ScheduleTable = memo(function ScheduleTable({ formulas }: { formulas: readonly ScheduledFormula[] }) {
  const rows = formulas.flatMap(({ name, kind, graph: { rounds, products, outputs } }) => {
    const title = `${name} ${OPERATION_WORDS[kind].noun}`;
    const work = range(rounds).map((index) => ({
      title,
      round: String(index + 1),
      values: products.filter(({ round }) => round === index),
    }));
    return [...work, { title, round: "result", values: outputs }];
  });
  return (
    <DataTable
      caption="The products of each round"
      rows={rows}
      columns={[
        { head: "Formula", cell: ({ title }) => title },
        { head: "Round", cell: ({ round }) => round },
        { head: "Computes", cell: ({ values }) => <Tex>{texOf(values)}</Tex> },
      ]}
    />
  );
});
