import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import { type Site, serve } from "../../../web/app/server/serve.ts";

/** Narrows the globs that discover views and jobs, so that work on one view does not wait for another to compile. */
const onlyViews = (names: readonly string[]): Plugin => ({
  name: "only-views",
  enforce: "pre",
  transform: (code) =>
    code.includes("import.meta.glob") ? code.replace("/views/*/", `/views/{${names},}/`) : undefined,
});

/** One of the two passes of `npm run build`, into another folder. `VIEWS=a,b` builds only those. */
export async function buildInto(folder: string, mode: "production" | "offline"): Promise<void> {
  const plugins = () => (process.env.VIEWS ? [onlyViews(process.env.VIEWS.split(","))] : []);
  // Vitest sets this to "test", which would bundle React's development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = "production";
  try {
    await build({
      configFile: fileURLToPath(new URL("../../../web/vite.config.ts", import.meta.url)),
      mode,
      logLevel: "warn",
      plugins: plugins(),
      worker: { plugins },
      build: { outDir: folder },
    });
  } finally {
    Object.assign(process.env, NODE_ENV && { NODE_ENV });
  }
}

/** Builds the site into a folder of its own, and serves it. */
export async function buildAndServe(): Promise<Site & { folder: string }> {
  const folder = await mkdtemp(join(tmpdir(), "scalarscope-"));
  await buildInto(folder, "production");
  const site = await serve(folder, 0);
  return {
    folder,
    url: site.url,
    async close() {
      await site.close();
      await rm(folder, { recursive: true });
    },
  };
}
