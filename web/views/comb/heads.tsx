import type { ReactNode } from "react";
import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Rich } from "../../ui/text/Tex.tsx";
import type { State } from "./state.ts";

/** What the page says first, for each scene. */
export const HEADS: Readonly<Record<State["show"], { title: string; lede: ReactNode }>> = {
  matrix: {
    title: "A comb adds a whole column of bits at once",
    lede: (
      <>
        <Rich>
          {
            "When $P$ is known beforehand, cut $k$ into $w$ pieces and stack them. A column of $w$ bits then names one point"
          }
        </Rich>{" "}
        in a ready table, so one <OperationWord operation="double">doubling</OperationWord> and one{" "}
        <OperationWord operation="add">addition</OperationWord> deal with all of them. On a Koblitz curve the nearly
        free <OperationWord operation="frobenius" /> map takes the doubling’s place.
      </>
    ),
  },
  compare: {
    title: "Two ways to spare a comb its doublings",
    lede: (
      <>
        Each comb reads the same scalar. If it fills their matrices, they make about as many{" "}
        <OperationWord operation="add">additions</OperationWord>, and differ in what comes between the columns: a{" "}
        <OperationWord operation="double">doubling</OperationWord>, half as many doublings, or on a Koblitz curve the
        far cheaper <OperationWord operation="frobenius" /> map. The bars give the cost in field multiplications, M.
      </>
    ),
  },
  lattice: {
    title: "Finding the digits is a spiral walk to zero",
    lede: (
      <>
        <Rich>
          {
            "To trade doublings for the Frobenius map $\\tau$, write $k$ in base $\\tau$, which is a complex number. Each"
          }
        </Rich>{" "}
        <OperationWord operation="frobenius">division by τ</OperationWord> turns what is left about zero, and shrinks it
        by √2. Where that would miss the lattice, a <OperationWord operation="add">digit 1</OperationWord> comes off
        first. Every step lands in a tile one digit shorter.
      </>
    ),
  },
};
