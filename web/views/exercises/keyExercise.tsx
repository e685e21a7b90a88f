import { linkTo } from "../../model/address.ts";
import type { Random } from "../../model/input/scalar.ts";
import { OPERATION_WORDS } from "../../model/operations.ts";
import { OperationMark, OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import { Box, Diagram } from "./Diagram.tsx";
import type { Exercise } from "./exercise.ts";
import type { Level } from "./problems/common.ts";
import { checkKey, KEY_CURVE, type KeyProblem, poseKey } from "./problems/key.ts";

const PITCH = 50;
const GROUND = 150;
const TALLEST = 110;

function Trace({
  problem: { observed, labelled },
  known,
  wrong,
}: {
  problem: KeyProblem;
  known: number;
  wrong?: number | undefined;
}) {
  const most = Math.max(...observed.map(({ work }) => work));
  const width = (observed.length + 1) * PITCH + 30;
  const heard = observed.map(({ kind, work }) => (labelled ? OPERATION_WORDS[kind].verb : work));
  const cell = { y: GROUND + 48, width: PITCH - 4, height: 36 };
  return (
    <Diagram
      label={`${labelled ? "The operations" : "The work of each operation"}, in order: ${heard.join(", ")}.`}
      size={{ width, height: GROUND + 76 }}
    >
      <path className="ground" d={`M15 ${GROUND}H${width - 15}`} />
      <text className="label" x={15 + PITCH / 2} y={GROUND + 15}>
        start
      </text>
      <Box {...cell} x={15 + PITCH / 2} text={1} />
      {observed.map(({ kind, work, multiple }, index) => {
        const x = 15 + (index + 1.5) * PITCH;
        const height = (TALLEST * work) / most;
        const named = labelled || index < known;
        return (
          <g key={multiple} className="burst" data-operation={named ? kind : undefined}>
            <rect x={x - 15} y={GROUND - height} width={30} height={height} />
            {named && <OperationMark operation={kind} x={x} y={GROUND - height - 17} radius={9} />}
            <text className="label" x={x} y={GROUND + 15}>
              {index + 1}
            </text>
            <Box
              {...cell}
              x={x}
              text={index < known ? String(multiple) : undefined}
              mark={index === wrong ? "wrong" : undefined}
            />
          </g>
        );
      })}
    </Diagram>
  );
}

export function keyExercise(level: Level, random: Random): Exercise {
  const problem = poseKey(level, random);
  const { k, method, labelled, observed } = problem;
  const workOf = (wanted: string) => observed.find(({ kind }) => kind === wanted)?.work;
  // An addition belongs with the doubling before it.
  const groups = observed.flatMap((step, index) => {
    const next = observed[index + 1];
    if (step.kind === "add") return [];
    const verb = step.kind === "triple" ? "Triple" : "Double";
    const bit = (value: number) => (method === "binary" ? `, so the next bit is ${value}` : "");
    return next?.kind === "add"
      ? `${verb} and add${bit(1)}: ${next.multiple}P.`
      : `${verb} alone${bit(0)}: ${step.multiple}P.`;
  });
  return {
    question: (
      <Rich>{`A device computed $kP$ by ${method === "binary" ? "double-and-add" : "HBTNS"}, and you saw this. What is $k$?`}</Rich>
    ),
    rule: (
      <>
        <Rich>{"The device starts with $1P$, unseen. Each bar is one operation: it"}</Rich>{" "}
        <OperationWord operation="double">doubles</OperationWord>
        {method === "hbtns" && (
          <>
            {" "}
            or <OperationWord operation="triple">triples</OperationWord>
          </>
        )}{" "}
        its point, or <OperationWord operation="add">adds</OperationWord>{" "}
        <Rich>{"$P$ to it. Keep count of the multiple of $P$ in the boxes."}</Rich>
        {!labelled &&
          ` Only the work shows: ${workOf("double")} field products for a doubling, and ${workOf("add")} for an addition.`}{" "}
        This is a model: a real trace is noisy.
      </>
    ),
    blanks: [{ label: "The key", hint: "in decimal or in binary" }],
    check: ([text]) => checkKey(problem, text),
    figure(answer, solved) {
      const good = solved ? observed.length : answer && checkKey(problem, answer[0]).good;
      return <Trace problem={problem} known={good ?? 0} wrong={good} />;
    },
    steps: [
      method === "binary" ? "The top bit is 1: start with 1P." : "Start with 1P.",
      ...groups,
      `The key is ${k}${method === "binary" ? `, or ${k.toString(2)} in binary` : ""}.`,
    ],
    link: linkTo(method === "binary" ? "/leak" : "/staircase", { curve: KEY_CURVE, k: String(k), method }),
  };
}
