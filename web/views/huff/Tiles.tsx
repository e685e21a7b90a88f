import type { Counts } from "scalarscope";
import type { FieldOperation, Prices } from "../../model/cost.ts";

export interface Tile {
  readonly operation: FieldOperation;
  /** In multiplications. */
  readonly start: number;
  readonly price: number;
}

/** Field operations laid end to end, each as long as its price. */
export function tilesOf(counts: Counts, prices: Prices): Tile[] {
  let end = 0;
  return (["M", "m", "S"] as const).flatMap((operation) =>
    Array.from({ length: counts[operation] }, () => {
      const start = end;
      end += prices[operation];
      return { operation, start, price: prices[operation] };
    }),
  );
}

interface Props {
  readonly tiles: readonly Tile[];
  /** The length of a multiplication, and the height of all, in pixels. */
  readonly unit: number;
  readonly height: number;
}

export const Tiles = ({ tiles, unit, height }: Props) =>
  tiles.map(({ operation, start, price }) => (
    <g key={start} className="tile" data-cost={operation} transform={`translate(${start * unit} 0)`}>
      <rect width={Math.max(1, price * unit - 1.5)} height={height} rx={2} />
      {price * unit > 0.5 * height && (
        <text x={(price * unit - 1.5) / 2} y={height / 2} dy="0.35em">
          {operation}
        </text>
      )}
    </g>
  ));
