import webpack from "webpack";

webpack(
  { mode: "production", entry: "./src/page.js", output: { path: `${import.meta.dirname}/site/webpack` } },
  (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
  },
);
