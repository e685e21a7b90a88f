import { widthOf } from "../../text/runs.ts";
import type { Product } from "./graph.ts";

/** The size of a tile's type, in rem. */
export const TYPE_SIZE = 0.84;

/** The lines on each tile: as much of "λ = this · that" as there is room for, laid out alike on all. Sizes are in rem. */
export function labelsOf(products: readonly Product[], width: number, height: number): string[][] {
  const fits = (text: string) => TYPE_SIZE * widthOf(`$${text}$`) <= width - 0.1;
  const shortened = (expression: string) => [expression, expression.replace(/\([^)]*\)/g, "(…)"), "…"].find(fits);
  if (height < 0.75 || !products.every(({ name }) => fits(name))) return products.map(() => []);
  if (width >= 3 && height >= (width < 4.4 ? 1.9 : 2.15))
    return products.map(({ name, expression }) => [`${name} =`, shortened(expression) ?? ""]);
  return products.map(({ name, expression }) => {
    const whole = `${name}=${expression}`;
    return [[whole, whole.replace(/\([^)]*\)/g, "(…)")].find((text) => width >= 4 && fits(text)) ?? name];
  });
}
