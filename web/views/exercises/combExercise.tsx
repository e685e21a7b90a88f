import { linkTo } from "../../model/address.ts";
import type { Random } from "../../model/input/scalar.ts";
import { Rich } from "../../ui/text/Tex.tsx";
import { Box, Diagram } from "./Diagram.tsx";
import type { Exercise } from "./exercise.ts";
import { type CombProblem, checkComb, columnOf, poseComb, readColumn } from "./problems/comb.ts";
import type { Level } from "./problems/common.ts";

const WIDTH = 600;
const CELL = { x: 50, y: 40 };
const TOP = 108;

interface Props {
  readonly problem: CombProblem;
  /** The student's column. */
  readonly bits: readonly number[] | undefined;
  readonly solved: boolean;
}

function Matrix({ problem: { matrix, teeth, column: asked, hex }, bits, solved }: Props) {
  const columns = matrix[0]?.length ?? 0;
  const all = matrix.flat().map((bit, place) => ({ bit, place }));
  const pitch = Math.min(34, (WIDTH - 40) / all.length);
  const stripX = (place: number) => WIDTH / 2 + ((all.length - 1) / 2 - place) * pitch;
  const cellX = (column: number) => WIDTH / 2 + ((columns - 1) / 2 - column) * CELL.x;
  const label = `The ${all.length} bits of k, over a matrix of ${matrix.length} rows and ${columns} columns. Its rows stand for ${teeth.join(", ")} times P.`;
  return (
    <Diagram label={label} size={{ width: WIDTH, height: TOP + matrix.length * CELL.y }}>
      {all.map(({ bit, place }) => (
        <g key={place}>
          <text className="label small" x={stripX(place)} y={14}>
            {place}
          </text>
          <Box
            {...{ x: stripX(place), y: 40, width: pitch - 3, height: 32 }}
            text={solved || !hex ? bit : undefined}
            mark={solved && place % columns === asked ? "asked" : undefined}
          />
        </g>
      ))}
      <text className="label" x={cellX(columns - 1) - 34} y={TOP - 14} textAnchor="end">
        column
      </text>
      {all.map(({ bit, place }) => {
        const [row, column] = [Math.floor(place / columns), place % columns];
        const y = TOP + (matrix.length - row - 0.5) * CELL.y - 2;
        return (
          <g key={place}>
            {row === 0 && (
              <text className="label" x={cellX(column)} y={TOP - 14}>
                {column}
              </text>
            )}
            {column === 0 && (
              <>
                <text className="label" x={cellX(columns - 1) - 34} y={y} textAnchor="end">
                  row {row}
                </text>
                <text className="tooth" x={cellX(0) + 36} y={y + 6} textAnchor="start">
                  {row > 0 && "2"}
                  {row > 0 && (
                    <tspan className="small" dy={-7}>
                      {place}
                    </tspan>
                  )}
                  <tspan className="point" dy={row > 0 ? 7 : 0}>
                    P
                  </tspan>
                </text>
              </>
            )}
            <Box
              {...{ x: cellX(column), y, width: CELL.x - 6, height: CELL.y - 6 }}
              text={solved ? bit : column === asked ? bits?.at(-1 - row) : undefined}
              mark={column === asked ? "asked" : undefined}
            />
          </g>
        );
      })}
    </Diagram>
  );
}

export function combExercise(level: Level, random: Random): Exercise {
  const problem = poseComb(level, random);
  const { k, matrix, teeth, column, entry, hex } = problem;
  const [w, d] = [matrix.length, matrix[0]?.length ?? 0];
  const wanted = columnOf(problem);
  const times = (multiple: bigint) => `${multiple === 1n ? "" : multiple}P`;
  const scalar = hex ? `\\mathrm{0x${k.toString(16).toUpperCase()}}` : `${k.toString(2)}_2`;
  return {
    question: (
      <Rich>{`Fold $k = ${scalar}$ into a comb. What is in **column ${column}**, and which point does it fetch?`}</Rich>
    ),
    rule: (
      <Rich>{`Cut the bits into ${w} rows of ${d}, with the lowest in row 0, at the bottom: row $i$, column $j$ holds bit $${d}i + j$. A 1 in row $i$ stands for the point $2^{${d}i}P$, and the table holds the sum for every possible column.`}</Rich>
    ),
    blanks: [
      { label: `Column ${column}`, hint: "its bits, from the top" },
      { label: "Table entry", hint: "a multiple of P" },
    ],
    check: (answer) => checkComb(problem, ...answer),
    figure(answer, solved) {
      const right = answer !== undefined && checkComb(problem, ...answer).right;
      return <Matrix problem={problem} bits={answer && readColumn(problem, answer[0])} solved={solved || right} />;
    },
    steps: [
      ...(hex ? [`In binary, k is ${k.toString(2)}.`] : []),
      ...matrix.map(
        (bits, row) =>
          `Row ${row} is ${bits.toReversed().join("")}. Column ${column} has bit ${row * d + column}, a ${bits[column]}.`,
      ),
      `From the top the column is ${wanted.join("\u00a0")}, and it fetches ${teeth
        .filter((_, row) => matrix[row]?.[column])
        .map(times)
        .join(" + ")} = ${entry}P.`,
    ],
    link: linkTo("/comb", { curve: problem.curve, k: String(k), w }),
  };
}
