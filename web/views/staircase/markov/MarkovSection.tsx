import "./markov.css";
import { useMemo } from "react";
import { transitions } from "scalarscope-inspect";
import { methodLabel } from "../../../model/methods.ts";
import { attempt } from "../../../model/query.ts";
import { OperationWord } from "../../../ui/drawing/OperationMark.tsx";
import { Section } from "../../../ui/page/Section.tsx";
import { Var } from "../../../ui/text/Tex.tsx";
import { MarkovFigures, MOST_STATES_DRAWN } from "./MarkovFigures.tsx";

const TITLE = "How sparse, on average?";

export function MarkovSection({ method, w }: { method: string; w: number | undefined }) {
  const markov = useMemo(() => attempt(() => transitions(method, w)).value, [method, w]);
  const name = methodLabel(method, w);
  if (!markov) {
    const prose = (
      <p>
        A recoder that decides each column from a small residue is a Markov chain, and its averages can be found
        exactly. There is no such chain here for {name}. Choose NAF, HBTNS, w-HBTF or a hybrid joint form to see one.
      </p>
    );
    return <Section title={TITLE} prose={prose} />;
  }

  const joint = markov.states[0]?.residues.length === 2;
  return (
    <Section
      title={TITLE}
      prose={
        <>
          <p>
            To write a column, {name} looks only at what is left of <Var>k</Var>
            {joint && (
              <>
                {" "}
                and <Var>l</Var>
              </>
            )}{" "}
            modulo {markov.modulus}. After the division, the next residue hangs on digits that it has not seen, which
            for a random scalar are a fair draw. So the recoder is a Markov chain of {markov.states.length} states.
          </p>
          <p>
            A transition is a division by <OperationWord operation="double">2</OperationWord> or by{" "}
            <OperationWord operation="triple">3</OperationWord>, and the ways out of a state are equally likely
            {markov.states.length > MOST_STATES_DRAWN && "; here there are too many to draw"}. A coloured state writes a{" "}
            <OperationWord operation="add">positive</OperationWord> or a{" "}
            <OperationWord operation="subtract">negative</OperationWord> digit
            {joint && "; of two, the first that is not 0 decides"}.
          </p>
          <p>
            The bars show how often the chain is in each state, solved exactly in fractions. The dots show how often the
            real recoder was there just now, on random scalars.
          </p>
        </>
      }
    >
      <MarkovFigures {...{ markov, method, w }} />
    </Section>
  );
}
