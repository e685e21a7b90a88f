import type { View } from "../../app/shell/views.ts";

export default {
  path: "/",
  name: "Home",
  summary: "Doubling and tripling reach 703 times a point in nine operations, where adding alone takes 702.",
  order: 0,
  load: () => import("./HomeView.tsx"),
} satisfies View;
