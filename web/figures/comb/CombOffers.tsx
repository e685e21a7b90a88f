import { methodLabel } from "../../model/methods.ts";
import { digitsExport } from "../../ui/export/digits.ts";
import { useTextExport } from "../../ui/export/textExports.tsx";
import { tikzExport } from "../../ui/export/tikz.ts";
import type { Comb } from "./layout.ts";
import { combTikz } from "./tikz.ts";

/** Lists a comb in the nearest export menu: its matrix, and what its columns read as a table of digits. */
export function CombOffers({ method, comb }: { method: string; comb: Comb }) {
  const { columns, negative, base } = comb;
  const digits = columns.map(({ value }) => (negative ? -value : value));
  const name = methodLabel(method);
  useTextExport(tikzExport(`${name}: the matrix, for LaTeX`, () => combTikz(comb)));
  useTextExport({
    ...digitsExport({ digits, bases: digits.map(() => base) }),
    title: `${name}: the columns, as a table`,
  });
  return null;
}
