import { methodLabel } from "../inputs/methods.ts";
import type { Comb } from "../views/comb/layout.ts";
import { combTikz } from "./combTikz.ts";
import { digitsOffer } from "./digits.ts";
import { useOffer } from "./offers.tsx";
import { tikzOffer } from "./tikz.ts";

/** Lists a comb in the nearest export menu: its matrix, and what its columns read as a table of digits. */
export function CombOffers({ method, comb }: { method: string; comb: Comb }) {
  const { columns, negative, base } = comb;
  const digits = columns.map(({ value }) => (negative ? -value : value));
  const name = methodLabel(method);
  useOffer(tikzOffer(`${name}: the matrix, for LaTeX`, () => combTikz(comb)));
  useOffer({ ...digitsOffer({ digits, bases: digits.map(() => base) }), title: `${name}: the columns, as a table` });
  return null;
}
