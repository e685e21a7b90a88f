import { isPreview } from "./documents.ts";
import { download, fileNames, manifest, prefetch } from "./files.ts";
import { SERVICE_WORKER } from "./manifest.ts";

/** Time for the first figure, and the article under it, to ask for their own files first. */
const HEAD_START_MS = 300;

/** A face in a style sheet is fetched when it is first used, and never again if that fails. This stands in for it. */
async function faceFromMemory({ style }: CSSFontFaceRule): Promise<FontFace | undefined> {
  const value = (property: string) => style.getPropertyValue(property) || undefined;
  const name = fileNames.find((file) => value("src")?.includes(file));
  if (name === undefined) return undefined;
  const descriptors = {
    style: value("font-style"),
    weight: value("font-weight"),
    unicodeRange: value("unicode-range"),
  };
  return new FontFace(`${value("font-family")}`.replaceAll('"', ""), await download(name), descriptors);
}

async function keepFonts(): Promise<void> {
  await prefetch(fileNames.filter((name) => name.endsWith(".woff2")));
  const rules = [...document.styleSheets]
    .filter(({ href }) => fileNames.some((name) => href?.endsWith(name)))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
  // All at once, since each change of the fonts lays the page out again.
  for (const face of await Promise.all(rules.map(faceFromMemory))) if (face) document.fonts.add(face);
}

async function keep(): Promise<void> {
  await Promise.all([prefetch(fileNames), keepFonts()]);
  document.documentElement.dataset.kept = "true";
  // A browser may refuse, as in a private window. Only a reload then needs the network.
  if (window.parent === window) await navigator.serviceWorker?.register(SERVICE_WORKER).catch(() => {});
}

let begun = false;

/** Fetches the rest of the site: into memory for this page, then into a service worker's cache for the next. */
export function keepSite(): void {
  if (begun || !manifest || isPreview) return;
  begun = true;
  window.setTimeout(keep, HEAD_START_MS);
}
