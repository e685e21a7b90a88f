import { widthOf } from "../../ui/text/spans.ts";
import type { Product } from "./graph.ts";

/** In rem: the size of a tile's type, and the least that it shrinks to. */
const [TYPE_SIZE, SMALLEST] = [0.84, 0.55];

function linesOf(products: readonly Product[], width: number, height: number): string[][] {
  const fits = (text: string) => TYPE_SIZE * widthOf(`$${text}$`) <= width - 0.1;
  const shortened = (expression: string) => [expression, expression.replace(/\([^)]*\)/g, "(…)"), "…"].find(fits);
  if (!products.every(({ name }) => fits(name))) return products.map(({ name }) => [name.replace(/\D/g, "")]);
  if (width >= 3 && height >= (width < 4.4 ? 1.9 : 2.15))
    return products.map(({ name, expression }) => [`${name} =`, shortened(expression) ?? ""]);
  return products.map(({ name, expression }) => {
    const whole = `${name}=${expression}`;
    return [[whole, whole.replace(/\([^)]*\)/g, "(…)")].find((text) => width >= 4 && fits(text)) ?? name];
  });
}

/**
 * The lines on each tile, and their type's size: as much of "λ = this · that" as there is room for, laid out alike on
 * all. The narrowest tiles have only their number. Sizes are in rem.
 */
export function labelsOf(products: readonly Product[], width: number, height: number) {
  const labels = linesOf(products, width, height);
  const widest = Math.max(...labels.flat().map((line) => widthOf(`$${line}$`)));
  const typeSize = Math.min(TYPE_SIZE, (width - 0.05) / widest, 1.1 * height);
  return { labels: typeSize < SMALLEST ? [] : labels, typeSize };
}
