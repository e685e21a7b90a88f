import { type Lecture, slidesOf } from "./lecture.ts";
export const overview: Lecture = {
  id: "overview",
  name: "Overview",
  title: "Fast scalar multiplication",
  source: "x",
  slides: slidesOf([
    {
      link: "#/staircase?method=binary",
      title: "Double and add: one doubling for every bit",
      text: "Read the bits of $k = 703$ from the top. Each bit doubles the point, and each 1 also adds $P$. Ten bits, eight of them ones: 9 doublings and 7 additions, in place of 702 additions.",
      notes: ["Some notes $k$.", "More."],
      minutes: 2,
      stops: "1-4",
    },
    { link: "#/staircase?only=how-sparse-on-average", title: "Markov", text: "Text", notes: ["n"], minutes: 2 },
    { link: "#/staircase?tools=1&step=3", title: "Tools", text: "Text", notes: ["n"], minutes: 2 },
    { link: "#/staircase?only=what-each-walk-costs", title: "Costs", text: "Text", notes: ["n"], minutes: 2 },
  ]),
};
