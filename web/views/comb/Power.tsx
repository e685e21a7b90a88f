import type { Comb } from "./layout.ts";

export const baseText = (base: Comb["base"]): string => (base === 2 ? "2" : "τ");

/** base^power·P, inside an SVG `<text>`. */
export function Power({ base, power, rem }: { base: Comb["base"]; power: number; rem: number }) {
  const lift = power > 1 ? 0.35 * rem : 0;
  return (
    <>
      {power > 0 && baseText(base)}
      {power > 1 && (
        <tspan dy={-lift} fontSize="72%">
          {power}
        </tspan>
      )}
      <tspan dy={lift} className="letter">
        P
      </tspan>
    </>
  );
}
