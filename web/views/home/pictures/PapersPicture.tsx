import { recode } from "scalarscope";
import { signed } from "../../../text/format.ts";
import { PAD, WIDTH } from "./frame.ts";

/** Two examples as Adikari, Dimitrov and Imbert print them, beside what the core gives. */
const examples = () => [
  {
    name: "12-HBTF of 727, digits",
    printed: [5, 0, 0, 1, 0, 0, -5],
    found: recode(727n, { method: "hbtf", w: 12 }).digits,
  },
  {
    name: "18-HBTF of 727, bases",
    printed: [2, 3, 3, 2, 2, 2, 2],
    found: recode(727n, { method: "hbtf", w: 18 }).bases,
  },
];

export function PapersPicture() {
  return examples().map(({ name, printed, found }, index) => {
    const top = PAD + 12 + 76 * index;
    const here = found.toReversed();
    const holds = printed.join() === here.join();
    return (
      <g key={name}>
        <text x={PAD} y={top} fontWeight={650}>
          {name}
        </text>
        <text x={WIDTH - PAD} y={top} textAnchor="end" fontWeight={650} fill={`var(${holds ? "--add" : "--danger"})`}>
          {holds ? "holds" : "differs"}
        </text>
        <path className="hairline" d={`M${PAD},${top + 6}H${WIDTH - PAD}`} />
        {Object.entries({ printed, here }).map(([source, values], row) => (
          <g key={source} transform={`translate(${PAD} ${top + 23 + 19 * row})`}>
            <text fill="var(--muted)">{source}</text>
            {[...values.entries()].map(([place, value]) => (
              <text key={place} x={WIDTH - 2 * PAD - 22 * (values.length - 1 - place)} textAnchor="end" fontSize={14}>
                {signed(Number(value))}
              </text>
            ))}
          </g>
        ))}
      </g>
    );
  });
}
