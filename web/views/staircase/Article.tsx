import { memo } from "react";
import type { UrlState } from "../../app/state/useUrlState.ts";
import { linkTo, type Patch } from "../../model/address.ts";
import { Section } from "../../ui/page/Section.tsx";
import { Paragraph } from "../../ui/text/Tex.tsx";
import { CostSection } from "./CostSection.tsx";
import type { Rival } from "./costs.ts";
import { MarkovSection } from "./MarkovSection.tsx";
import type { State } from "./state.ts";

const EXAMPLES: readonly { title: string; text: string; state: Patch }[] = [
  {
    title: "Where the digits come from",
    text: "Recoding walks the other way. It divides $k$ by 3 or by 2, and leaves a digit wherever the division does not come out even.",
    state: { show: "recode", compare: "" },
  },
  {
    title: "A window in two dimensions",
    text: "A digit of 12-HBTF leaves a multiple of $12 = 2^2 \\cdot 3$, so the next digit is at least two cells across and one down.",
    state: { k: 727, method: "hbtf", w: 12, compare: "wnaf" },
  },
  {
    title: "Two scalars on one walk",
    text: "Checking a signature takes $kP + lQ$. A joint form gives both scalars the same moves, and pays for each move once.",
    state: { k: 1225, l: 723, method: "hbtjf", compare: "jsf" },
  },
  {
    title: "Can you find the optimum?",
    text: "Pick the moves yourself. Each forces a digit or spares one, and the score shows at once what it gave away.",
    state: { k: 2026, show: "draw" },
  },
  {
    title: "At full size",
    text: "A 256-bit scalar on P-256, by four methods. The slope of each walk is its appetite for triplings. Zoom in for the digits.",
    state: { curve: "P-256", k: "n - 7^89", compare: "binary,hbtf,db-optimal" },
  },
  {
    title: "When tripling is cheap",
    text: "The same length of scalar on a curve made for tripling. The optimal walk turns further down.",
    state: { curve: "DIK3-256", k: "2^256 - 7^89", method: "db-optimal", compare: "hbtns" },
  },
];

const EXAMPLES_PROSE = [
  "Each link sets up the figure above. The address holds all of its state, so any figure can be shared.",
  <p key="source" className="note">
    The staircase, the hybrid forms and the examples 703, 727 and (1225, 723) are from Jithra Adikari, Vassil Dimitrov
    and Laurent Imbert, <cite>Hybrid Binary-Ternary Number System for Elliptic Curve Cryptosystems</cite>. Between two
    digits their figures go up before left. The arrows here keep the order in which the core worked, and a dotted line
    marks their route wherever the two differ.
  </p>,
];

/** All that is below the fold. */
export default memo(function Article({ url, rivals }: { url: UrlState<State>; rivals: readonly Rival[] }) {
  return (
    <>
      <CostSection url={url} rivals={rivals} />
      <Section title="Walks to try" prose={EXAMPLES_PROSE}>
        <ul className="examples">
          {EXAMPLES.map(({ title, text, state }) => (
            <li key={title}>
              <a href={linkTo("/staircase", state)} onClick={() => window.scrollTo(0, 0)}>
                {title}
              </a>
              <Paragraph>{text}</Paragraph>
            </li>
          ))}
        </ul>
      </Section>
      <MarkovSection method={url.state.method.name} w={url.state.w} />
    </>
  );
});
