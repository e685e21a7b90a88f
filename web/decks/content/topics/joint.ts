import type { Topic } from "../../deck.ts";

export const joint = {
  shamir: {
    link: "#/staircase?k=1225&l=723&method=jsf&compare=",
    title: "Two scalars can share a walk",
    text: "Checking a signature takes $kP + lQ$. Stack the two rows of digits, and one run of doublings serves both. The joint sparse form, JSF, takes 10 doublings and 6 additions for this pair.",
    notes: [
      "Sharing the doublings is known as Shamir’s trick. With $P + Q$ and $P - Q$ in a table, a column costs one addition, whether it has one nonzero digit or two.",
      "So the aim is now columns that are wholly zero. Solinas’ JSF makes half of them so, and no binary form with these digits does better.",
      "Both scalars are public in a verification. This is where fast, irregular methods are safe to use.",
    ],
    minutes: 3,
  },
  hybrid: {
    link: "#/staircase?k=1225&l=723&method=hbtjf&compare=jsf",
    title: "The hybrid joint form",
    text: "Divide both by 2, or both by 3. If neither works, take away both residues modulo 6. HBTJF needs 4 doublings, 3 triplings and 2 additions here, but first it must compute 14 points.",
    notes: [
      "Each cell now holds two digits, one for each scalar. After a nonzero column both scalars are multiples of 6, so a zero column is sure to follow.",
      "The table holds the sums $aP + bQ$ that a column can ask for. As $Q$ is the signer’s key, and new each time, the table cannot be made in advance.",
      "On average 0.32 additions a bit are left, against the JSF’s one half.",
    ],
    minutes: 3,
  },
  reduced: {
    link: "#/staircase?k=1225&l=723&method=rhbtjf&compare=jsf",
    title: "The same idea on a small table",
    text: "The reduced form, RHBTJF, keeps to the digits 0 and $\\pm 1$, so it needs only $P + Q$ and $P - Q$, like the JSF. It takes 3 doublings, 5 triplings and 4 additions here, and 0.43 additions a bit on average.",
    notes: [
      "The first two rules are as before. Then, if either scalar is a multiple of 4, reduce both modulo 4 and halve; otherwise reduce both modulo 3 and divide by 3.",
      "Ask why the digit 2 never appears. If one scalar is a multiple of 4 and the other were even, the first rule would have applied.",
      "Its Markov chain has 144 states. Solved exactly, it gives slightly different fractions from the printed ones, and the same conclusion.",
    ],
    minutes: 3,
  },
  timed: {
    link: "#/timings?curve=DIK3-256&method=hbtf&w=18&against=naf,wnaf,hbtns,db-greedy,db-optimal",
    title: "Does it show on a clock?",
    text: "The paper found its forms about a fifth faster than window NAFs on these curves, and a few per cent on the NIST curves. Here is this computer, now. Each dot is a batch; further left is faster.",
    notes: [
      "Ask for a prediction while it runs. The hollow rings show what counting field operations predicts.",
      "Look at the optimal chain. It has the fewest operations, but the clock includes the search for it. The paper found the same of greedy chains: a recoder must be cheap as well as good.",
      "Press T and choose P-256 to see the lead shrink. A difference that the noise could explain is marked as a tie; read it as one.",
    ],
    minutes: 4,
  },
} satisfies Topic;
