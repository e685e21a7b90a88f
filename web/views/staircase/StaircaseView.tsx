import "./staircaseView.css";
import { lazy, useMemo } from "react";
import { type UrlState, useUrlState } from "../../app/state/useUrlState.ts";
import { costFigure } from "../../model/cost.ts";
import { findMethod, methodRecord } from "../../model/methods.ts";
import { Chips, ScenePicker } from "../../ui/inputs/Choices.tsx";
import { MethodIdea, MethodPicker } from "../../ui/inputs/MethodPicker.tsx";
import { TaskFields } from "../../ui/inputs/taskFields.tsx";
import { Bar } from "../../ui/page/MainFigure.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { BelowFold } from "../../ui/page/Section.tsx";
import { type Rival, rivalsOf } from "./costs.ts";
import { StaircaseFigure } from "./StaircaseFigure.tsx";
import { METHODS, readState, type State } from "./state.ts";

// It brings the plotting library, which the first figure should not wait for.
const Article = lazy(() => import("./Article.tsx"));

/** The keys whose change leaves the run, and so the stepper, as it is. */
const KEEP_STEP = ["compare"];

const LEDES = {
  evaluate: `Write $k$ as a sum of terms $2^i 3^j$, and computing $kP$ becomes a walk to the top left corner.
    A move left [double: doubles] the point, a move up [triple: triples] it, and each digit on the way
    [add: adds] or [subtract: subtracts] $P$.
    Binary must keep to the top row; a staircase is free to go where the digits are few.`,
  joint: `Checking a signature takes $kP + lQ$. Give both scalars one walk to the top left corner,
    and each move is paid for once: left [double: doubles] the point, and up [triple: triples] it.
    A cell holds two digits, one for $P$ and one for $Q$, and a table has their sum ready.`,
  recode: `Before a walk can be taken it has to be found, and that starts at the top left corner.
    Dividing the scalar [double: by 2] moves right, and [triple: by 3] moves down.
    Where a division would not come out even, a digit is taken off first, and stays in the cell.
    The multiplication then walks the same way back.`,
  draw: `Find a walk yourself, from the top left corner: divide $k$ [double: by 2] to move right,
    or [triple: by 3] to move down, until 1 is left. The multiplication walks the same way back,
    and pays for every move and every digit. Can you match the cheapest walk there is?`,
};

function Controls({ url }: { url: UrlState<State> }) {
  // Drawn moves belong to one scalar, and one written with n, h or p changes with the curve.
  const resets = { k: { walk: null }, curve: /\b[nhp]\b/.test(url.bind("k").text) && { walk: null } };
  return (
    <>
      <TaskFields {...{ url, resets }} />
      {url.state.show !== "draw" && <MethodPicker {...url.state} offered={METHODS} onChange={url.set} />}
      {url.state.second && (
        <div className="controls second-row">
          <TaskFields url={url} keys={["l", "Q"]} />
        </div>
      )}
    </>
  );
}

/** The cost of each method, as a chip that lays its walk over the main one. */
function ComparePicker({ url, rivals }: { url: UrlState<State>; rivals: readonly Rival[] }) {
  const { curve, show, method, compare } = url.state;
  const windowed = (name: string) => findMethod(curve, name)?.defaultWindow !== undefined;
  // A drawn walk has only the digits 0 and ±1, so a window is no fair rival for it.
  const listed = rivals.filter(({ name }) => show !== "draw" || !windowed(name) || compare.includes(name));
  const options = listed.map(({ name, label, colour, cost }) => {
    // On a short scalar a table can cost more than its walk, which a bare total would hide.
    const split = cost.table > cost.total / 3;
    const always = show !== "draw" && name === method.name;
    return {
      value: name,
      always,
      about: methodRecord(name)?.idea,
      label: (
        <>
          {!always && <span className="swatch" style={{ color: colour }} />}
          {label.replace(" chain", "")}{" "}
          <b className="strong tabular" title="Field multiplications">
            {costFigure(cost.total)}
          </b>
          {split && <span className="muted">incl. table</span>}
        </>
      ),
    };
  });
  return (
    <Bar className="compare-bar">
      <Chips label="Costs" options={options} {...url.bind("compare")} />
    </Bar>
  );
}

export default function StaircaseView() {
  const url = useUrlState(readState, KEEP_STEP);
  const { state } = url;
  const { method, w, show, second } = state;
  const rivals = useMemo(() => rivalsOf(state, { name: method.name, w }), [state, method, w]);
  const scenes = [
    { value: "recode", label: "Recode" },
    { value: "evaluate", label: "Multiply" },
    { value: "draw", label: "Draw your own", disabledReason: second && "For one scalar only" },
  ];
  const lede = LEDES[second && show === "evaluate" ? "joint" : show];

  return (
    <Page title="A multiplication is a walk up a staircase" {...{ lede, url }}>
      <StaircaseFigure
        {...{ url, rivals }}
        controls={<Controls url={url} />}
        scenePicker={<ScenePicker label="What to show" options={scenes} url={url} />}
        above={
          <>
            {show !== "draw" && <MethodIdea name={method.name} w={w} />}
            <ComparePicker {...{ url, rivals }} />
          </>
        }
      />
      <BelowFold>
        <Article {...{ url, rivals }} />
      </BelowFold>
    </Page>
  );
}
