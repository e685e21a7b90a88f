import { hasDigit, sumTex, type Walk } from "../../figures/staircase/layout.ts";
import { plural } from "../../model/format.ts";
import type { Task } from "../../model/runs.ts";
import { LongNumber } from "../../ui/text/LongNumber.tsx";
import { Tex, Var } from "../../ui/text/Tex.tsx";

const MOST_TERMS_SHOWN = 5;

interface Props {
  readonly task: Task;
  /** The method; none for the user's own walk. */
  readonly name: string | undefined;
  /** None while it is still being drawn. */
  readonly walk: Walk | undefined;
}

export function Sentence({ task: { k, second }, name, walk }: Props) {
  const scalar = (letter: string, value: bigint) => (
    <>
      <Var>{letter}</Var> = <LongNumber value={value} most={second ? 11 : 17} />
    </>
  );
  if (!walk) return <p>Choose a walk for {scalar("k", k)}, one move at a time.</p>;

  const terms = walk.filter(hasDigit).length;
  const subject = name ?? "Your walk";
  if (second) {
    return (
      <p>
        {subject} puts {scalar("k", k)} and {scalar("l", second.l)} on one walk.
      </p>
    );
  }
  if (terms === 0) return <p>For {scalar("k", k)} there is no walk to take: the result is the identity.</p>;
  return (
    <p>
      {subject} writes {scalar("k", k)} as{" "}
      {terms <= MOST_TERMS_SHOWN ? <Tex>{sumTex(walk)}</Tex> : `a sum of ${plural(terms, "term")}`}
    </p>
  );
}
