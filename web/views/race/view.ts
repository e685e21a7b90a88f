import type { View } from "../../shell/views.ts";
import { warmUp } from "../../worker/pool.ts";

export default {
  path: "/race",
  name: "Race",
  summary: "Every method reaches the same point. Which gets there first depends on what each operation costs.",
  order: 60,
  load() {
    warmUp();
    return import("./RaceView.tsx");
  },
} satisfies View;
