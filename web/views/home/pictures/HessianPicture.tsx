import { curve } from "scalarscope";
import { type Formula, formulaOf, schedule } from "scalarscope-lab";
import { HEIGHT, PAD, WIDTH } from "./frame.ts";

const LANES = 3;
const BOX = { width: 30, height: 26 };
const LEFT = PAD + 2;

/** The products that `node` is made from, looking through the additions between. */
const sourcesOf = (formula: Formula, node: number, products: ReadonlyMap<number, unknown>): number[] =>
  (formula.nodes[node]?.operands ?? []).flatMap((operand) =>
    products.has(operand) ? [operand] : sourcesOf(formula, operand, products),
  );

/** A Hessian addition packed into three lanes, with none idle. */
export function HessianPicture() {
  const formula = formulaOf(curve("Hessian-256"), "add");
  const { rounds } = schedule(formula, LANES);
  const pitch = { x: (WIDTH - 2 * LEFT - BOX.width) / (rounds.length - 1), y: (HEIGHT - 2 * PAD) / LANES };
  const laneY = (lane: number) => PAD + (lane + 0.5) * pitch.y;
  const places = new Map(
    rounds.flatMap((nodes, round) => nodes.map((node, lane) => [node, { x: LEFT + round * pitch.x, y: laneY(lane) }])),
  );
  const wires = [...places].flatMap(([node, to]) =>
    sourcesOf(formula, node, places).map((source) => {
      const { x = 0, y = 0 } = places.get(source) ?? {};
      return `M${x + BOX.width},${y}C${x + BOX.width + 20},${y} ${to.x - 20},${to.y} ${to.x},${to.y}`;
    }),
  );
  return (
    <g data-operation="add">
      {[0, 1, 2].map((lane) => (
        <rect key={lane} x={8} y={laneY(lane) - 19} width={WIDTH - 16} height={38} rx={6} fill="var(--wash)" />
      ))}
      <path fill="none" stroke="var(--muted)" d={wires.join("")} />
      {[...places].map(([node, { x, y }]) => (
        <g key={node}>
          <rect className="paint" x={x} y={y - BOX.height / 2} {...BOX} rx={5} />
          <text x={x + BOX.width / 2} y={y + 4.5} textAnchor="middle" fontWeight={650} fill="var(--surface)">
            {formula.nodes[node]?.op === "sqr" ? "S" : "M"}
          </text>
        </g>
      ))}
    </g>
  );
}
