import type { View } from "../../shell/views.ts";

export default {
  path: "/staircase",
  name: "Staircase",
  summary: "A scalar written in powers of 2 and 3 is a walk on a grid, and a shorter walk is a faster multiplication.",
  order: 20,
  load: () => import("./StaircaseView.tsx"),
} satisfies View;
