import { max, min } from "d3-array";

const SVG = "http://www.w3.org/2000/svg";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function svgElement(name: string, attributes: Attributes, ...children: (Node | string | undefined)[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, typeof value === "number" ? String(rounded(value)) : value);
  }
  for (const child of children) {
    // XML cannot hold most control characters, even escaped.
    if (child !== undefined) element.append(typeof child === "string" ? child.replace(/\p{Cc}/gu, " ") : child);
  }
  return element;
}

export const boxOf = ({ x, y, width, height }: DOMRect): Attributes => ({ x, y, width, height });

/** The font of an element, as a canvas takes it. */
const fontOf = (style: CSSStyleDeclaration): string =>
  `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

/** The state of one picture while it is drawn: its extent, fonts and colours. Positions are those of the window. */
export class DrawContext {
  /** The characters set in each font, as `fontOf` writes it. */
  readonly characters = new Map<string, Set<string>>();
  /** The boxes that the picture must cover. */
  readonly boxes: DOMRect[] = [];
  #clips = 0;
  #colours = new Map<string, readonly [string, number]>();
  #canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

  /** The extent of all that was drawn, on whole pixels, so that sharp lines stay sharp. */
  get bounds(): DOMRect {
    const x = min(this.boxes, (box) => Math.floor(box.left)) ?? 0;
    const y = min(this.boxes, (box) => Math.floor(box.top)) ?? 0;
    const right = max(this.boxes, (box) => Math.ceil(box.right)) ?? 0;
    const bottom = max(this.boxes, (box) => Math.ceil(box.bottom)) ?? 0;
    return new DOMRect(x, y, right - x, bottom - y);
  }

  /** A group of what `draw` returns, clipped to `box`. Only the box counts towards the extent. */
  clipped(box: DOMRect, draw: () => (Element | undefined)[]): Element {
    const [before, id] = [this.boxes.length, `cut-${++this.#clips}`];
    const drawn = draw();
    this.boxes.splice(before, Infinity, box);
    const clipPath = svgElement("clipPath", { id }, svgElement("rect", boxOf(box)));
    return svgElement("g", { "clip-path": `url(#${id})` }, clipPath, ...drawn);
  }

  /** Any CSS colour as `#rrggbb` and an opacity, which is all that many readers of SVG know. */
  colour(css: string): readonly [hex: string, opacity: number] {
    const known = this.#colours.get(css);
    if (known) return known;
    const pixel = (layers: number) => {
      this.#canvas.clearRect(0, 0, 1, 1);
      this.#canvas.fillStyle = css;
      for (let layer = 0; layer < layers; layer++) this.#canvas.fillRect(0, 0, 1, 1);
      return [...this.#canvas.getImageData(0, 0, 1, 1).data];
    };
    const alpha = pixel(1)[3] ?? 0;
    // A canvas keeps few bits of a faint colour, so the hue is read from many layers of it.
    const channels = pixel(alpha === 255 ? 1 : 64).slice(0, 3);
    const found = [`#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`, alpha / 255] as const;
    this.#colours.set(css, found);
    return found;
  }

  /** The attributes that fill or stroke with a CSS colour. */
  paint(property: "fill" | "stroke", css: string): Attributes {
    const [hex, opacity] = this.colour(css);
    return opacity === 0
      ? { [property]: "none" }
      : { [property]: hex, [`${property}-opacity`]: opacity < 1 ? opacity : undefined };
  }

  /** Records that `text` is set in a font, and gives that font's heights. */
  recordText(style: CSSStyleDeclaration, text: string): { ascent: number; descent: number; xHeight: number } {
    const font = fontOf(style);
    this.characters.set(font, new Set([...(this.characters.get(font) ?? []), ...text]));
    // A canvas rounds its heights to pixels, so they are taken from type a thousand pixels high.
    this.#canvas.font = font.replace(style.fontSize, "1000px");
    const x = this.#canvas.measureText("x");
    const scale = Number.parseFloat(style.fontSize) / 1000;
    return {
      ascent: scale * x.fontBoundingBoxAscent,
      descent: scale * x.fontBoundingBoxDescent,
      xHeight: scale * x.actualBoundingBoxAscent,
    };
  }
}
