import { curve } from "scalarscope";
import { formulaOf } from "scalarscope-inspect";
import { graphOf, type Slot } from "../../figures/schedule/graph.ts";
import { PAD } from "../../figures/thumbnail.ts";

const LANES = 3;
const TILE = { width: 22, height: 13 };
const PITCH = { x: 38, y: 17 };

const placeOf = ({ round, lane }: Slot) => ({ x: round * PITCH.x, y: 7 + lane * PITCH.y });

/** One addition on three multipliers, in Hessian coordinates and in the usual ones. */
export default function Thumbnail() {
  const E = curve("Hessian-191");
  return Object.entries({ Hessian: E.hessian ?? E, "López-Dahab": E.weierstrass }).map(([name, model], row) => {
    const { rounds, products, idle } = graphOf(formulaOf(model, "add"), LANES);
    const edges = products.flatMap((product) =>
      products
        .filter(({ node }) => product.needs.includes(node))
        .map((source) => {
          const [from, to] = [placeOf(source), placeOf(product)];
          return `M${from.x + TILE.width},${from.y + TILE.height / 2}L${to.x},${to.y + TILE.height / 2}`;
        }),
    );
    return (
      <g key={name} data-operation="add" transform={`translate(${PAD} ${PAD + 8 + 76 * row})`}>
        <text>
          {name}: <tspan fontWeight={700}>{rounds} rounds</tspan>
        </text>
        <path stroke="var(--faint)" strokeWidth={0.7} d={edges.join("")} />
        {products.map((product) => (
          <rect key={product.node} className="tinted" {...placeOf(product)} {...TILE} rx={3.5} />
        ))}
        <g fill="var(--surface)" stroke="var(--danger)" strokeDasharray="2 2">
          {idle.map((slot) => (
            <rect key={`${slot.round},${slot.lane}`} {...placeOf(slot)} {...TILE} rx={3.5} />
          ))}
        </g>
      </g>
    );
  });
}
