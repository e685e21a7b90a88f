import type { TestProject } from "vitest/node";
import { chromiumPath, NO_BROWSER } from "./chromium.ts";
import { buildAndServe } from "./site.ts";

declare module "vitest" {
  export interface ProvidedContext {
    site: { url: string; folder: string };
  }
}

/** One build and one server for the whole run. */
export default async function setup(project: TestProject) {
  if (!chromiumPath) {
    if (process.env.CI) throw new Error(`${NO_BROWSER} In CI the browser tests must run.`);
    console.warn(`\nSkipping the browser tests. ${NO_BROWSER}\n`);
  }
  const { url, folder, close } = await buildAndServe();
  project.provide("site", { url, folder });
  return close;
}
