// The two scenes that show the curve itself. They have no run, and so no stepper.
import { useCallback, useMemo } from "react";
import type { Coordinates, Field, Point } from "scalarscope";
import { hessianDerivation } from "scalarscope-inspect";
import type { Mark } from "../../figures/points/Cloud.tsx";
import { PointMap, PointMapTable } from "../../figures/points/PointMap.tsx";
import { elementText } from "../../model/format.ts";
import { pickedPoint } from "../../model/input/point.ts";
import { curveWords } from "../../model/modelRecords.ts";
import { Pane } from "../../ui/page/MainFigure.tsx";
import { type FigureProps, SteppedFigure } from "../../ui/run/SteppedFigure.tsx";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Paragraph } from "../../ui/text/Tex.tsx";
import { OrbitTable, Symmetry } from "./Symmetry.tsx";
import type { State } from "./state.ts";

const CAPTIONS = {
  symmetry: "Shuffle $x$, $y$ and $z$, and a point stays on the curve. Point anywhere to move $P$.",
  map: "One matrix carries each point across. Point at any to find its image.",
};
const REMARKS = {
  symmetry: [
    "Swapping $x$ and $y$ is a mirror, and negates the point. Turning the three coordinates round adds $T = (1 : 0 : -1)$, and three turns come back: $T$ has order 3.",
    "Over the reals the oval is drawn. The curve also has three arcs, beyond the corners.",
  ],
  map: [
    "The field must have $2 \\bmod 3$ elements, so that cube roots are unique.",
    "The map sends $T$ to $(1 : 0 : -1)$, its negative to $(0 : 1 : -1)$ and the identity $O$ to $(1 : -1 : 0)$. A point at infinity is drawn outside its square.",
  ],
};

/** A 3 × 3 matrix of field elements. */
export function Matrix({ rows, field, label }: { rows: readonly Coordinates[]; field: Field; label: string }) {
  return (
    <table className="hessian-matrix tabular" aria-label={label}>
      <tbody>
        {rows.map((row, i) => (
          <tr key={"xyz"[i]}>
            {row.map((entry, j) => (
              <td key={"xyz"[j]}>
                <LongNumber value={entry < 2n ? entry : elementText(entry, field)} most={9} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CurveFigure({ url, show, ...inputs }: FigureProps<State> & { show: "symmetry" | "map" }) {
  const { state, set } = url;
  const { curve, P, shape } = state;
  const onPick = useCallback((point: Point) => set(pickedPoint(point, curve)), [set, curve]);
  const { order3: T, fromWeierstrass, toWeierstrass } = useMemo(() => hessianDerivation(curve), [curve]);
  const models = useMemo(() => {
    const drawn = (model: typeof curve, title: string) => ({ curve: model, title, equation: curveWords(model) });
    return [drawn(curve.weierstrass, "Weierstrass form"), drawn(curve, "Hessian form")] as const;
  }, [curve]);
  const marks: Mark[] = [
    { point: P, label: "$P$", series: 1 },
    { point: T, label: "$T$", series: 2 },
    { point: T.negate(), label: "$−T$", series: 2, hollow: true },
    { point: curve.identity, label: "$O$", series: 0, hollow: true },
  ];
  const matrices = (
    <>
      <Pane title="The matrix there">
        <Matrix rows={fromWeierstrass} field={curve.field} label="To the Hessian form" />
      </Pane>
      <Pane title="The matrix back">
        <Matrix rows={toWeierstrass} field={curve.field} label="To the Weierstrass form" />
      </Pane>
    </>
  );
  return (
    <SteppedFigure
      {...inputs}
      caption={CAPTIONS[show]}
      figure={show === "map" ? <PointMap {...{ models, marks, onPick }} /> : <Symmetry {...{ P, shape, onPick }} />}
      panes={
        <>
          <Pane title="What to see">
            <div className="hessian-remarks stack">
              {REMARKS[show].map((remark) => (
                <Paragraph key={remark}>{remark}</Paragraph>
              ))}
            </div>
          </Pane>
          {show === "map" ? matrices : <OrbitTable P={P} />}
        </>
      }
      table={show === "map" && <PointMapTable models={models} />}
    />
  );
}
