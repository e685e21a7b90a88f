// Exports a figure as a vector SVG, or as a PNG of it. This is our own code because dom-to-svg, the library that needs
// no `foreignObject`, has had no release since 2021 and loses the fonts (KaTeX's too) and the colours of SVG text.
import { base64 } from "@scure/base";
import { type Figure, whileExporting } from "../figures.ts";
import { DrawContext, svgElement } from "./context.ts";
import { drawElement } from "./html.ts";

const MARGIN = 12;
/** A PNG's pixels for each pixel of the page: enough for print. */
const PNG_SCALE = 3;
/** The limits of a canvas: Safari's on its area, and other browsers' on its side. */
const MOST_PIXELS = 2 ** 24;
const LONGEST_SIDE = 2 ** 14;

interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const unquoted = (name: string): string => name.trim().replace(/^["']|["']$/g, "");

async function asDataUrl(url: URL): Promise<string> {
  if (url.protocol === "data:") return url.href;
  const response = await fetch(url);
  if (!response.ok) throw new Error("One of its fonts did not load.");
  return `data:font/woff2;base64,${base64.encode(new Uint8Array(await response.arrayBuffer()))}`;
}

/** Whether any of the picture's text may need this face. ASCII needs only the first family of a font's list. */
function isUsed({ style }: CSSFontFaceRule, used: DrawContext["characters"]): boolean {
  const family = unquoted(style.getPropertyValue("font-family"));
  const italic = style.getPropertyValue("font-style") === "italic";
  return [...used].some(([font, characters]) => {
    const families = font
      .replace(/^.*?px /, "")
      .split(",")
      .map(unquoted);
    const ascii = [...characters].every((character) => character <= "~");
    if (ascii && style.getPropertyValue("unicode-range")) return false;
    return families.slice(0, ascii ? 1 : undefined).includes(family) && (!italic || font.startsWith("italic"));
  });
}

/** The page's own `@font-face` rules that the picture's text needs, each with its font as a data URL. */
async function embeddedFonts(used: DrawContext["characters"]): Promise<string> {
  // A browser extension may add a style sheet whose rules the page is not allowed to read.
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(window.location.origin));
  const faces = sheets
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule && isUsed(rule, used));
  const rules = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [source = "", address = ""] = /url\("([^"]+)"\)/.exec(cssText) ?? [];
    const font = await asDataUrl(new URL(address, parentStyleSheet?.href ?? document.baseURI));
    return cssText.replace(source, `url("${font}")`).replace(/font-display:[^;]*;/, "");
  });
  return (await Promise.all(rules)).join("\n");
}

/** A figure as an SVG file that needs nothing else: no style sheet, no script, no font. */
export async function drawPicture({ title, parts }: Figure): Promise<Picture> {
  await document.fonts.ready;
  const context = new DrawContext();
  const drawn = whileExporting(() => {
    for (const animation of parts.flatMap((part) => part.getAnimations({ subtree: true }))) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
    return parts.map((part) => drawElement(part, context));
  });
  const { bounds } = context;
  if (!(bounds.width > 0)) throw new Error("The figure has nothing in it yet.");

  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const card = document.querySelector(".card") ?? document.body;
  const svg = svgElement(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svgElement("title", {}, title),
    svgElement("style", {}, await embeddedFonts(context.characters)),
    svgElement("rect", { width, height, ...context.paint("fill", getComputedStyle(card).backgroundColor) }),
    svgElement("g", { transform: `translate(${MARGIN - bounds.x} ${MARGIN - bounds.y})` }, ...drawn),
  );
  const markup = new XMLSerializer().serializeToString(svg);
  return { svg: `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`, width, height };
}

export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  // A data URL, because on file:// a blob's URL counts as another origin, and the canvas could not be read.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // The load event waits for the fonts inside the SVG. decode() can end sooner, with the text still missing.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.floor(scale * width), height: Math.floor(scale * height) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error("The browser would not encode a PNG of this size. Save the SVG instead.");
  return png;
}
