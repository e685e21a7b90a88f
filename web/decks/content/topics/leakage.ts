import type { Topic } from "../../deck.ts";

export const leakage = {
  puzzle: {
    link: "#/leak?k=0b1011001101&method=binary&compare=&hide=1",
    title: "You are the attacker",
    text: "This is a model of the power that a chip draws during double-and-add. A short burst is a doubling and a long one an addition. The key begins with a 1. What is the rest?",
    notes: [
      "Say nothing more, and give them a minute. If they need a hint: every bit begins with a doubling.",
      "Take the answer bit by bit, and write it on the board. It is 1011001101.",
      "The trace is drawn from the operations that really ran, one spike for each field operation. A real one is noisier, but on an unprotected smart card it can be this plain. The attack is called simple power analysis.",
    ],
    minutes: 3,
  },
  answer: {
    link: "#/leak?k=0b1011001101&method=binary&compare=",
    title: "One trace gives away the whole key",
    text: "A doubling alone is a 0, and a doubling with an addition is a 1. No discrete logarithm was solved, and a longer key would not help. The secret chose which code ran.",
    notes: [
      "Click through the first few digits, and compare with the board.",
      "Power is only one channel. The running time, the cache and the branch predictor all tell of a branch on a secret, and some of them can be observed from another process, or across a network.",
      "Ask whether NAF is safer, since it has fewer additions to see.",
    ],
    stops: "2, 4, 6, 15",
    minutes: 2,
  },
  naf: {
    link: "#/leak?k=0b1011001101&method=naf&compare=binary",
    title: "NAF hides only the signs",
    text: "A subtraction looks like an addition, but every zero is in plain view. Only 32 keys fit this trace. A method that is fast by skipping work shows where it skipped.",
    notes: [
      "Each unknown sign doubles the number of candidates. About a third of the digits have one, so two thirds of the key’s bits are gone. Windows and staircases leak in the same way.",
      "For signatures it is worse than it looks. A few known bits of each one-time scalar, over many signatures, give the private key by lattice reduction.",
      "So we need a method whose work does not depend on the bits at all.",
    ],
    minutes: 2,
  },
  ladder: {
    link: "#/huff?show=ladder&k=22",
    title: "Montgomery’s ladder",
    text: "Keep two points, $jP$ and $(j+1)P$. For each bit, add them, and double one: the first for a 0, the second for a 1. Every bit costs one addition and one doubling.",
    notes: [
      "Watch the upper ladder only; the lower one is the same in other coordinates. Each click is one bit of $22 = 10110_2$, and the first point goes 1, 2, 5, 11, 22.",
      "Check the invariant together. From $(j, j+1)$, a 0 leads to $(2j, 2j+1)$ and a 1 to $(2j+1, 2j+2)$.",
      "The numbers are hexadecimal because this is a binary curve: its coordinates are polynomials with bits for coefficients, added by exclusive or.",
      "An addition for every bit sounds dear. But the two points always differ by $P$, and when the difference is known, the sum’s first coordinate follows from first coordinates alone. On binary curves that makes the ladder cheaper than NAF.",
    ],
    stops: "2, 4, 6, 8, 10",
    minutes: 3,
  },
  even: {
    link: "#/leak?k=0b1011001101&method=ladder&compare=binary,naf",
    title: "The ladder’s trace hides every bit",
    text: "Add, double, add, double, whatever the key. All 512 keys of this length fit. The length itself still shows, so careful code always runs the same number of steps.",
    notes: [
      "Compare the three counts on the right.",
      "An even sequence of operations is needed, and is not enough. The choice of which point to double must be made by arithmetic on masks, with no branch and no address that depends on the bit. An attacker who averages many traces also sees the values, and that takes other defences.",
      "The rule to take home: secret scalars get constant-time code. The irregular methods are for public ones, as in checking a signature.",
    ],
    minutes: 3,
  },
} satisfies Topic;
