import { pairs, range } from "d3-array";
import { recode } from "scalarscope";
import { layoutWalk } from "../../figures/staircase/layout.ts";
import { HEIGHT, PAD, WIDTH } from "../../figures/thumbnail.ts";
import { operationOfBase, operationOfDigits } from "../../model/operations.ts";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";

/** A walk of 6-HBTF, on a grid that fills the picture. */
export default function Thumbnail() {
  const walk = layoutWalk(recode(20_251_225n, { method: "hbtf", w: 6 }));
  const { x: across = 0, y: down = 0 } = walk.at(-1) ?? {};
  const unit = { x: (WIDTH - 2 * PAD) / (across + 1), y: (HEIGHT - 2 * PAD) / (down + 1) };
  const pixel = ({ x, y }: Position) => ({ x: PAD + (x + 0.5) * unit.x, y: PAD + (y + 0.5) * unit.y });
  const rules = [
    ...range(across + 2).map((x) => `M${PAD + x * unit.x},${PAD}V${HEIGHT - PAD}`),
    ...range(down + 2).map((y) => `M${PAD},${PAD + y * unit.y}H${WIDTH - PAD}`),
  ];
  return (
    <>
      <path className="hairline" d={rules.join("")} />
      {pairs(walk).map(([from, to]) => (
        <path
          key={from.column}
          className="stroked"
          style={{ strokeWidth: 3 }}
          data-operation={operationOfBase(from.base)}
          d={pathThrough([from, to].map(pixel))}
        />
      ))}
      {walk.map((cell) => {
        const operation = operationOfDigits(cell.digits);
        return operation && <OperationMark key={cell.column} operation={operation} {...pixel(cell)} radius={6} />;
      })}
    </>
  );
}
