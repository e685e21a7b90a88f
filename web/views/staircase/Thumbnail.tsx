import { range } from "d3-array";
import { recode } from "scalarscope";
import { hasDigit, layoutWalk } from "../../figures/staircase/layout.ts";
import { HEIGHT, PAD, WIDTH } from "../../figures/thumbnail.ts";
import { operationOfDigit } from "../../model/operations.ts";
import { pathThrough } from "../../ui/drawing/geometry.ts";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import type { Position } from "../../ui/drawing/viewport.ts";

/** The walk of `k` by `method`, on a grid that fills the picture. */
export default function Thumbnail({ k = 20_251_225n, method = "hbtf", w = 6 }) {
  const walk = layoutWalk(recode(k, { method, w }));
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
      {walk.slice(1).map((cell) => {
        const before = walk[cell.column - 1] ?? cell;
        return (
          <path
            key={cell.column}
            className="stroke"
            style={{ strokeWidth: 3 }}
            data-operation={cell.x > before.x ? "double" : "triple"}
            d={pathThrough([before, cell].map(pixel))}
          />
        );
      })}
      {walk.filter(hasDigit).map((cell) => (
        <OperationMark
          key={cell.column}
          operation={operationOfDigit(cell.digits[0] ?? 0)}
          {...pixel(cell)}
          radius={6}
        />
      ))}
    </>
  );
}
