import type { Coordinates, Field, Point } from "scalarscope";
import { type Formula, fieldCounts } from "scalarscope-inspect";
import { coordinatesText } from "../../figures/points/fieldSquare.ts";
import { costText } from "../../model/cost.ts";
import { elementText, shorten } from "../../model/format.ts";
import { type Climb, imagesOf, productOf, type Ratio } from "./climb.ts";
import { MODELS } from "./models.ts";
import type { Chip, Journey } from "./TripWay.tsx";

export const costOf = (formula: Formula | undefined): string => (formula ? costText(fieldCounts(formula)) : "");

function pointLines(point: Coordinates, station: number, field: Field, most: number): Chip["lines"] {
  if (point[2] === 0n) return [["$∞$", coordinatesText(point, field, 5).replace(/[ ()]/g, "")]];
  return ([0, 1] as const).map((axis) => [
    `$${MODELS[station]?.names[axis]}$`,
    shorten(elementText(point[axis], field), most),
  ]);
}

/** What is written along the two edges of the round trip, with numbers cut to `most` characters. */
export function journeysOf(P: Point, climb: Climb, most: number): [out: Journey, home: Journey] {
  const { field } = P.curve;
  const { out, back, run, entry, exit, exceptional } = climb;
  const ratioLines = ([w, z]: Ratio, name: string): Chip["lines"] => [
    [`$${name}$`, shorten(elementText(w, field), most)],
    ["$Z$", shorten(elementText(z, field), most)],
  ];
  const arrivals = [undefined, "theta", "phi"] as const;
  return [
    {
      name: "out",
      chips: [
        ...imagesOf(P, out).map((point, i) => ({ lines: pointLines(point, i, field, most), phase: arrivals[i] })),
        { lines: ratioLines(entry, "W"), phase: "product" },
      ],
      hops: [
        { label: "$Θ$", cost: costOf(out.theta.formula), phase: "theta" },
        { label: "$Φ$", cost: costOf(out.phi.formula), phase: "phi" },
        { label: "$W/Z = xy$", cost: costOf(productOf(out)), phase: "product" },
      ],
      shortcut: { label: "the shortcut $(W : Z) = (1 : γu)$", cost: costOf(out.shortcut), phase: "product" },
    },
    {
      name: "home",
      chips: [
        ...imagesOf(run.result, back).map((point, i) => pointLines(point, i, field, most)),
        ratioLines(exit, exceptional ? "X" : "W"),
      ].map((lines) => ({ lines, phase: "recover" })),
      hops: [
        { label: "$Ω$", cost: costOf(back.omega.formula), phase: "recover" },
        { label: "$Ψ$", cost: costOf(back.psi.formula), phase: "recover" },
        { label: "$±kP$?", cost: "sign lost", phase: "recover" },
      ],
      shortcut: {
        label: "home in one step, with the sign from the last rung",
        cost: costOf(climb.open(run.steps.length)),
        phase: "recover",
      },
    },
  ];
}
