import type { Timing } from "scalarscope";
import { duration } from "../../text/format.ts";
import { type Heat, type Row, ratioText } from "./layout.ts";
import { compare } from "./statistics.ts";

const CLASSES: Readonly<Record<Timing, string>> = {
  variable: "variable-time",
  regular: "regular",
  constant: "constant-time",
};

const named = ({ label, timing }: Row) =>
  label.toLowerCase() === CLASSES[timing] ? label : `${label} (${CLASSES[timing]})`;

/** The chosen method against the best of the others in its heat. */
export function Headline({ heats, chosen, running }: { heats: readonly Heat[]; chosen: string; running: boolean }) {
  const heat = heats.find(({ rows }) => rows.some(({ name }) => name === chosen));
  const row = heat?.rows.find(({ name }) => name === chosen);
  if (!heat || !row?.interval)
    return <p>{running ? "The first rounds are on their way." : "Too few rounds were run to say."}</p>;

  const [rival] = heat.rows.filter((other) => other !== row).sort((a, b) => a.median - b.median);
  const { ratio, tie } = compare(row.times, rival?.times ?? []);
  const standing = tie
    ? "within the noise of"
    : ratio > 1
      ? `${ratioText(ratio)} as long as`
      : `${ratioText(1 / ratio)} as fast as`;
  return (
    <p>
      {named(row)} takes <strong>{duration(row.median)}</strong>
      {rival && `, ${standing} ${named(rival)}`}.
    </p>
  );
}
