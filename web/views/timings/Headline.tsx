import type { Timing } from "scalarscope";
import type { MethodResult, Ranking } from "../../model/benchmark/report.ts";
import { compare, doubtOf } from "../../model/benchmark/statistics.ts";
import { duration, ratioText } from "../../model/format.ts";

const CLASSES: Readonly<Record<Timing, string>> = {
  variable: "variable-time",
  regular: "regular",
  constant: "constant-time",
};

const named = ({ label, timing }: MethodResult) =>
  label.toLowerCase() === CLASSES[timing] ? label : `${label} (${CLASSES[timing]})`;

/** The chosen method against the best of the others in its ranking. */
export function Headline({
  rankings,
  chosen,
  running,
}: {
  rankings: readonly Ranking[];
  chosen: string;
  running: boolean;
}) {
  const ranking = rankings.find(({ rows }) => rows.some(({ name }) => name === chosen));
  const row = ranking?.rows.find(({ name }) => name === chosen);
  if (running && !row?.interval) return <p>The first rounds are on their way.</p>;
  if (!ranking || !row) return <p>Nothing was timed.</p>;

  const [rival] = ranking.rows.filter((other) => other !== row).sort((a, b) => a.median - b.median);
  const doubt = doubtOf(row, rival ?? row);
  if (doubt) {
    return (
      <p>
        <strong>No verdict:</strong> {doubt}. {row.interval && `${row.label} takes ${duration(row.median)} or less.`}
      </p>
    );
  }
  const { ratio, outcome, precise } = compare(row, rival ?? row);
  const about = precise ? "" : "roughly ";
  const standings = {
    slower: `${about}${ratioText(ratio)} as long as`,
    faster: `${about}${ratioText(1 / ratio)} as fast as`,
    tie: "a tie with",
    noisy: "too noisy to rank against",
    none: "",
  };
  return (
    <p>
      {named(row)} takes <strong>{duration(row.median)}</strong>
      {rival && `, ${standings[outcome]} ${named(rival)}`}.
    </p>
  );
}
