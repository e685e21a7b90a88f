import { type ReactNode, useCallback, useMemo } from "react";
import type { Point } from "scalarscope";
import { hessianDerivation } from "scalarscope-inspect";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { type Mark, TwinClouds } from "../../figures/points/TwinClouds.tsx";
import { TwinTable } from "../../figures/points/TwinTable.tsx";
import { pickedPoint } from "../../model/input/point.ts";
import { curveWords } from "../../model/modelRecords.ts";
import { DataTable } from "../../ui/drawing/DataTable.tsx";
import { Caption, MainFigure, Pane, Stage } from "../../ui/page/MainFigure.tsx";
import { Unfold } from "../../ui/page/Section.tsx";
import { LongPoint } from "../../ui/text/LongNumber.tsx";
import { Rich, Tex } from "../../ui/text/Tex.tsx";
import { Matrix } from "./Matrix.tsx";
import { ORBIT, permute } from "./orbit.ts";
import { Symmetry } from "./Symmetry.tsx";
import type { State } from "./state.ts";

const SENTENCES = {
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

function OrbitTable({ P }: { P: Point }) {
  return (
    <DataTable
      caption="The six orders of the coordinates of P"
      rows={ORBIT}
      columns={[
        { head: "Point", cell: ({ label }) => <Rich>{label}</Rich> },
        { head: "Coordinates", cell: ({ order }) => <Tex>{permute(["x", "y", "z"], order).join("{:}")}</Tex> },
        {
          head: "In the field",
          cell: ({ order }) => <LongPoint point={P.curve.point(...permute(P.coordinates, order))} most={9} />,
          numeric: true,
        },
      ]}
    />
  );
}

interface Props {
  readonly url: UrlState<State>;
  readonly show: "symmetry" | "map";
  readonly controls: ReactNode;
  readonly scenePicker: ReactNode;
}

/** The two figures of the curve itself, in which nothing runs. */
export function CurveBench({ url: { state, set }, show, controls, scenePicker }: Props) {
  const { curve, P, shape } = state;
  const onPick = useCallback((point: Point) => set(pickedPoint(point, curve)), [set, curve]);
  const {
    twins,
    order3: T,
    fromWeierstrass,
    toWeierstrass,
  } = useMemo(() => {
    const twins = [
      { curve: curve.weierstrass, title: "Weierstrass form", equation: curveWords(curve.weierstrass) },
      { curve, title: "Hessian form", equation: curveWords(curve) },
    ] as const;
    return { twins, ...hessianDerivation(curve) };
  }, [curve]);
  const marks: Mark[] = [
    { point: P, label: "$P$", series: 1 },
    { point: T, label: "$T$", series: 2 },
    { point: T.negate(), label: "$−T$", series: 2, hollow: true },
    { point: curve.identity, label: "$O$", series: 0, hollow: true },
  ];

  const side = (
    <>
      <Pane title="What to see">
        <div className="hessian-remarks">
          {REMARKS[show].map((remark) => (
            <p key={remark}>
              <Rich>{remark}</Rich>
            </p>
          ))}
        </div>
      </Pane>
      {show === "symmetry" ? (
        <OrbitTable P={P} />
      ) : (
        <>
          <Pane title="The matrix there">
            <Matrix rows={fromWeierstrass} field={curve.field} label="To the Hessian form" />
          </Pane>
          <Pane title="The matrix back">
            <Matrix rows={toWeierstrass} field={curve.field} label="To the Weierstrass form" />
          </Pane>
        </>
      )}
    </>
  );
  return (
    <>
      <MainFigure controls={controls} side={side}>
        <Caption>
          <span>
            <Rich>{SENTENCES[show]}</Rich>
          </span>
          {scenePicker}
        </Caption>
        <Stage>
          {show === "map" ? <TwinClouds {...{ twins, marks, onPick }} /> : <Symmetry {...{ P, shape, onPick }} />}
        </Stage>
      </MainFigure>
      {show === "map" && (
        <Unfold summary="The figure as a table">
          <TwinTable twins={twins} />
        </Unfold>
      )}
    </>
  );
}
