import { createHash } from "node:crypto";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { IMPORT_MODULE, MANIFEST_ID, type Manifest, SERVICE_WORKER } from "../offline/manifest.ts";

/** A module and all that it imports statically, itself first. A copy names its imports, so they can form no cycle. */
function closure(files: Manifest["files"], name: string, above: readonly string[] = []): string[] {
  if (above.includes(name)) throw new Error(`These chunks import each other: ${above.join(", ")}.`);
  return [...new Set([name, ...(files[name] ?? []).flatMap((other) => closure(files, other, [...above, name]))])];
}

/** Builds what lets the site outlast its network: the list of its files, imports from memory, and the service worker. */
export function offlineSite(): Plugin {
  return {
    name: "scalarscope-offline-site",
    apply: "build",
    // Vite's own loader would ask the network for a module's imports and styles.
    config: () => ({
      build: {
        cssCodeSplit: false,
        modulePreload: { resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []) },
      },
    }),
    buildStart() {
      const id = fileURLToPath(new URL("../offline/serviceWorker.ts", import.meta.url));
      this.emitFile({ type: "chunk", id, fileName: SERVICE_WORKER });
    },
    generateBundle: {
      order: "post",
      handler(_, { "index.html": page, [SERVICE_WORKER]: worker, ...bundle }) {
        if (page?.type !== "asset" || worker?.type !== "chunk") throw new Error("The page or its worker is missing.");
        const assets = Object.values(bundle).filter(({ fileName }) => fileName.startsWith("assets/"));
        const files: Record<string, string[]> = {};
        let entry = "";
        for (const asset of assets) {
          const name = basename(asset.fileName);
          files[name] = asset.type === "chunk" ? asset.imports.map((path) => basename(path)) : [];
          if (asset.type !== "chunk") continue;
          if (asset.isEntry) entry = name;
          asset.code = asset.code.replace(/\bimport\((["`])\.\/([\w.-]+)\1\)/g, `${IMPORT_MODULE}("$2")`);
        }
        for (const name of Object.keys(files)) closure(files, name);

        const manifest = JSON.stringify({ files, started: closure(files, entry) } satisfies Manifest);
        const list = `<script type="application/json" id="${MANIFEST_ID}">${manifest}</script>`;
        page.source = String(page.source).replace("</body>", `  ${list}\n  </body>`);

        const version = createHash("sha256").update(page.source).digest("hex").slice(0, 16);
        const paths = assets.map(({ fileName }) => fileName);
        worker.code = `const BUILD = ${JSON.stringify({ version, assets: paths })};\n${worker.code}`;
      },
    },
  };
}
