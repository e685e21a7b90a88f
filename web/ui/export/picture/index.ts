import type { Figure } from "../figures.ts";
import { whileExporting } from "../figures.ts";
import { embeddedFonts } from "./fonts.ts";
import { drawElement } from "./html.ts";
import { make, Sheet } from "./sheet.ts";

const MARGIN = 12;
/** Pixels of a PNG to one of the page: enough for print. */
const PNG_SCALE = 3;
/** Safari refuses a canvas of more pixels, and the others one with a longer side. */
const MOST_PIXELS = 2 ** 24;
const LONGEST_SIDE = 2 ** 14;

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

function draw(parts: readonly Element[], sheet: Sheet): (Element | undefined)[] {
  for (const animation of parts.flatMap((part) => part.getAnimations({ subtree: true }))) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
  return parts.map((part) => drawElement(part, sheet));
}

/** A figure as an SVG file that needs nothing else: no style sheet, no script, no font. */
export async function takePicture({ title, parts }: Figure): Promise<Picture> {
  await document.fonts.ready;
  const sheet = new Sheet();
  const drawn = whileExporting(() => draw(parts, sheet));
  const { bounds } = sheet;
  if (!(bounds.width > 0)) throw new Error("The figure has nothing in it yet.");

  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const card = document.querySelector(".card") ?? document.body;
  const svg = make(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    make("title", {}, title),
    make("style", {}, await embeddedFonts(sheet.lettering)),
    make("rect", { width, height, ...sheet.paint("fill", getComputedStyle(card).backgroundColor) }),
    make("g", { transform: `translate(${MARGIN - bounds.x} ${MARGIN - bounds.y})` }, ...drawn),
  );
  return {
    svg: `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`,
    width,
    height,
  };
}

export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  // Unlike a blob's address, this one never counts as another origin, which would bar reading the canvas on file://.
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
