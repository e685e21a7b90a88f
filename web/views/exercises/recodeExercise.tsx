import { linkTo } from "../../model/address.ts";
import { signed } from "../../model/format.ts";
import type { Random } from "../../model/input/scalar.ts";
import { methodLabel } from "../../model/methods.ts";
import { operationOfBase, operationOfDigit } from "../../model/operations.ts";
import { Rich } from "../../ui/text/Tex.tsx";
import { Box, Diagram } from "./Diagram.tsx";
import type { Exercise } from "./exercise.ts";
import type { Level } from "./problems/common.ts";
import { checkRecode, poseRecode, type RecodeProblem } from "./problems/recode.ts";

const RULES: Readonly<Record<RecodeProblem["method"], string>> = {
  naf: "If what is left is even, the digit is 0. If it is odd, the digit is whichever of 1 and −1 leaves a multiple of 4 when taken away. The base is always 2.",
  hbtns:
    "If 3 divides what is left, the digit is 0 and the base is 3. Otherwise the base is 2, and the digit is 1 for an odd number and 0 for an even one.",
  hbtf: "If 2 divides what is left, the digit is 0 and the base is 2. Failing that, if 3 does, the digit is 0 and the base is 3. Otherwise the base is 2, and the digit is whichever of ±1 and ±5 leaves a multiple of 12 when taken away.",
};
const PITCH = 66;
const MARGIN = 52;
const ROWS = { rest: 62, digit: 124, base: 174 };

const takeAway = (digit: number): string => (digit < 0 ? `+ ${-digit}` : `− ${digit}`);

/** Recoding runs from right to left, so that the digits end up in the order in which they are written. */
function Columns({ problem, known, wrong }: { problem: RecodeProblem; known: number; wrong?: number | undefined }) {
  const { k, chain, left } = problem;
  const { length } = chain.digits;
  const label = `A table of ${length} columns to fill from the right. Left before each so far: ${left.slice(0, known + 1).join(", ")}.`;
  return (
    <Diagram label={label} size={{ width: 2 * MARGIN + length * PITCH, height: 212 }}>
      {Object.entries(ROWS).map(([name, y]) => (
        <text key={name} className="label" x={MARGIN + length * PITCH + 4} y={y} textAnchor="start">
          {name}
        </text>
      ))}
      <text className="label" x={MARGIN - PITCH / 2 + 8} y={ROWS.rest}>
        0
      </text>
      {chain.digits.map((digit, column) => {
        const x = MARGIN + (length - column - 0.5) * PITCH;
        const base = chain.bases[column] ?? 2;
        const done = column < known;
        const cell = { x, width: PITCH - 10, height: 40, mark: column === wrong ? ("wrong" as const) : undefined };
        return (
          <g key={`${k} ${left[column]}`}>
            <g data-operation={done ? operationOfBase(base) : undefined} className="hop">
              <path d={`M${x - 8} 38q-25 -20 -50 0m1 -7l-1 7l7 0`} />
              <text x={x - PITCH / 2} y={15}>
                {done && `${digit === 0 ? "" : `${takeAway(digit).replace(" ", "")}, `}÷${base}`}
              </text>
            </g>
            <Box {...cell} mark={undefined} y={ROWS.rest} text={column <= known ? String(left[column]) : undefined} />
            <Box
              {...cell}
              y={ROWS.digit}
              text={done ? signed(digit) : undefined}
              operation={done && digit !== 0 ? operationOfDigit(digit) : undefined}
            />
            <Box
              {...cell}
              mark={problem.mixed ? cell.mark : undefined}
              y={ROWS.base}
              text={done || !problem.mixed ? base : undefined}
              operation={operationOfBase(base)}
            />
          </g>
        );
      })}
    </Diagram>
  );
}

export function recodeExercise(level: Level, random: Random): Exercise {
  const problem = poseRecode(level, random);
  const { k, method, w, chain, left, mixed } = problem;
  const { digits, bases } = chain;
  const written = (row: readonly unknown[]) => row.toReversed().join("\u00a0").replaceAll("-", "−");
  return {
    question: <Rich>{`Write $k = ${k}$ in ${methodLabel(method, w)}. The first column is done.`}</Rich>,
    rule: `${RULES[method]} Take the digit away, divide by the base, and go on until nothing is left.`,
    blanks: [
      { label: "Digits", hint: "left to right, as in 1 0 −1" },
      ...(mixed ? [{ label: "Bases", hint: "left to right, as in 2 3 2" }] : []),
    ],
    check: (answer) => checkRecode(problem, ...answer),
    figure(answer, solved) {
      const good = solved ? digits.length : answer && checkRecode(problem, ...answer).good;
      return <Columns problem={problem} known={Math.max(1, good ?? 1)} wrong={good} />;
    },
    steps: [
      ...digits.map((digit, column) => {
        const rest = digit === 0 ? `${left[column]}` : `(${left[column]} ${takeAway(digit)})`;
        return `Digit ${signed(digit)}, and ${rest} ÷ ${bases[column]} = ${left[column + 1]}.`;
      }),
      `The digits are ${written(digits)}${mixed ? `, over the bases ${written(bases)}` : ""}.`,
    ],
    link: linkTo("/staircase", { k: String(k), method, w: w ?? null, show: "recode" }),
  };
}
