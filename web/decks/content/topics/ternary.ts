import type { Topic } from "../../deck.ts";

export const ternary = {
  recode: {
    link: "#/staircase?k=703&method=hbtns&show=recode&compare=",
    title: "Divide by 3 whenever you can",
    text: "If 3 divides $k$, divide by 3 and move down. Otherwise take away the last bit, halve, and move right. This hybrid binary-ternary form, HBTNS, writes $703 = 2^3 3^4 + 2 \\cdot 3^3 + 1$.",
    notes: [
      "Now the lower rows have a meaning: the cell in column $i$ and row $j$ is worth $2^i 3^j$.",
      "Let the hall do the divisions, one for each click. What is left goes 703, 351, 117, 39, 13, 6, 2, 1.",
      "A division by 3 shortens the number more than a halving does, and here it never leaves a digit. The form is Dimitrov and Cooklev’s; the staircase is from Adikari, Dimitrov and Imbert.",
    ],
    stops: "1-8",
    minutes: 3,
  },
  walk: {
    link: "#/staircase?k=703&method=hbtns&compare=binary",
    title: "Then climb back with points",
    text: "Left doubles, up triples, and a digit adds $P$. The staircase takes 3 doublings, 4 triplings and 2 additions. At 93 multiplications it beats the top row’s 138.",
    notes: [
      "The multiples are 1, 2, 6, 12, 13, 39, 117, 351, 702, 703.",
      "A tripling has its own formula, 7M + 7S, which is cheaper than a doubling and an addition. It does the work of 1.58 doublings at the price of 1.75, so by itself it is a small loss. The gain is in the additions that it spares.",
      "The exponents never rise along the walk. That makes the sum a chain, which one running point can evaluate.",
    ],
    stops: "1-10",
    minutes: 2,
  },
  game: {
    link: "#/staircase?k=2026&show=draw",
    title: "Your turn: find the cheapest walk",
    text: "At each cell, divide by 2 or by 3. If that does not come out even, first add or subtract 1, and pay for an addition. For 2026, NAF costs 110 and the best walk 105. Can you find it?",
    notes: [
      "Give them a minute in pairs, then take moves by a show of hands. Click a move, or reach it with Tab and press Enter. R starts again.",
      "Most halls halve first, because it is free. The best walk pays at once, since $2025 = 3^4 \\cdot 25$. It is $2026 = 2^3 3^5 + 3^4 + 1$.",
      "So no rule that looks only one move ahead is best. The optimum is a shortest path through this grid. It can be found, but the search takes time too, and it is needed anew for every scalar.",
    ],
    minutes: 4,
  },
  markov: {
    link: "#/staircase?method=hbtns&only=how-sparse-on-average",
    title: "Was 703 just lucky?",
    text: "The recoder sees only $k$ modulo 6, so on random scalars it is a Markov chain. It triples in 3/13 of the columns, and writes a digit in 5/13. That is 0.34 additions a bit: no better than NAF.",
    notes: [
      "Yes, it was lucky. Follow one state: a number that is 2 modulo 6 halves to one that is 1 or 4 modulo 6, with equal chance, according to a bit that the recoder has not seen.",
      "The bars are the stationary distribution, solved in fractions. The dots are the real recoder, run just now on random scalars.",
      "To turn columns into bits, count a halving as one bit and a division by 3 as $\\log_2 3$. The plain form uses neither signs nor a table. The paper’s step is to give it both.",
    ],
    minutes: 4,
  },
  window: {
    link: "#/staircase?k=727&method=hbtf&w=12&compare=",
    title: "A window in two dimensions",
    text: "When neither 2 nor 3 divides $k$, take away the digit that leaves a multiple of $12 = 2^2 \\cdot 3$. Two moves across and one down then come free. This is 12-HBTF. Its digits are $\\pm 1$ and $\\pm 5$, so its table is $P, 5P$.",
    notes: [
      "The paper’s own example: $727 = 5 \\cdot 2^4 3^2 + 2^2 \\cdot 3 - 5$. The shaded boxes are the windows; the next digit cannot come before the far corner.",
      "A digit is only needed when $k$ is prime to 6, and few residues are. So the table is small for the size of the window.",
      "For those who read the paper: its prose divides by 3 after a digit, but its listing and its examples divide by 2. We follow the listing.",
    ],
    stops: "4, 8, 12",
    minutes: 2,
  },
  tallWindow: {
    link: "#/staircase?k=727&method=hbtf&w=18&compare=",
    title: "The window’s shape steers the walk",
    text: "With $18 = 2 \\cdot 3^2$ the window is tall, and on average the walk triples more. Now $727 = 5 \\cdot 2^4 3^2 + 7$ needs a single addition in the loop, from the table $P, 5P, 7P$.",
    notes: [
      "Any $w = 2^b 3^t$ will do. The digits are the residues prime to 6, between $-w/2$ and $w/2$.",
      "Ask for the table of 24-HBTF. It is $P, 5P, 7P, 11P$, as large as that of 4-NAF. The paper compares methods in such pairs, at equal memory, which is the fair way.",
      "Choose a tall window where tripling is cheap, and a wide one where it is not.",
    ],
    stops: "5, 7, 12",
    minutes: 3,
  },
  windowChain: {
    link: "#/staircase?method=hbtf&w=6&only=how-sparse-on-average",
    title: "Sparser than NAF, with no table",
    text: "6-HBTF has only the digits $\\pm 1$. It triples in 3/7 of the columns and writes a digit in 2/7. That is 0.23 additions a bit, where NAF has 0.33.",
    notes: [
      "The Markov chain again, with different arrows: a digit now always leads to a multiple of 3. Two states are never reached again, and their bars are empty.",
      "The form has 0.7996 columns a bit. The paper’s text says 0.8669, which is the natural logarithm of the mean base, taken by mistake. Its table has the right figure.",
      "Press T and change the window to see the larger chains.",
    ],
    minutes: 3,
  },
  tripling: {
    link: "#/staircase?curve=DIK3-256&k=2^256-7^89&method=db-optimal&compare=binary,hbtns",
    title: "The curve decides the slope",
    text: "On the curves $y^2 = x^3 + 3u(x+1)^2$, a tripling is 6M + 6S and a doubling 2M + 7S. Bit for bit, tripling is now the cheaper, and the best walk dives: 118 triplings to 69 doublings.",
    notes: [
      "This is a scalar of full size. Binary keeps to the top edge, and the simple rule drifts down at a fixed slope whatever the prices.",
      "These are the curves of Doche, Icart and Kohel. Their tripling factors into two cheap maps, isogenies of degree 3. On P-256 the best walk for the same scalar stays far flatter: press T and change the curve.",
      "This particular curve is the paper’s benchmark. Its order is not nearly prime, so it is for timing only.",
    ],
    minutes: 2,
  },
} satisfies Topic;
