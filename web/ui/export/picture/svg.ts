// Copies an SVG of the page so that it needs no style sheet: what CSS decided becomes SVG 1.1 attributes.
// No figure has a `foreignObject` or a gradient, so neither is converted.
import { type Attributes, type DrawContext, svgElement } from "./context.ts";

export const FONT = ["font-family", "font-size", "font-style", "font-weight", "letter-spacing"];
const INHERITED = [
  ...FONT,
  ...["text-anchor", "fill-rule", "paint-order", "shape-rendering", "visibility"],
  ...["width", "dasharray", "dashoffset", "linecap", "linejoin"].map((name) => `stroke-${name}`),
  ...["start", "mid", "end"].map((name) => `marker-${name}`),
];
/** Properties that are not inherited, with their initial values. */
const OWN = { opacity: "1", "clip-path": "none", mask: "none", filter: "none", "baseline-shift": "0" };
/** Attributes of shapes that CSS can set too. */
const GEOMETRY: Readonly<Record<string, readonly string[]>> = {
  circle: ["cx", "cy", "r"],
  ellipse: ["cx", "cy", "rx", "ry"],
  rect: ["x", "y", "width", "height", "rx", "ry"],
};
/** Attributes that are dropped: only the page needs them, or they are written again from the computed style. */
const PAGE_ONLY =
  /^(class|style|role|tabindex|color|cursor|pointer-events|dominant-baseline|transform-origin|vector-effect|aria-.*|data-.*|(fill|stroke)(-opacity)?)$/;

const plain = (css: string): string => css.replace(/(?<=\d)px/g, "").replace(/url\("[^#]*(#[^"]*)"\)/, "url($1)");

const matrixText = ({ a, b, c, d, e, f }: DOMMatrix): string =>
  `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toPrecision(7))).join(" ")})`;

const toScreen = (element: Element): DOMMatrix =>
  DOMMatrix.fromMatrix((element as SVGGraphicsElement).getScreenCTM() ?? undefined);

/** The screen pixels in one of an element's own units. */
function scaleOf(element: Element): number {
  const { a, b, c, d } = toScreen(element);
  return Math.sqrt(Math.abs(a * d - b * c)) || 1;
}

function inheritedOf(element: Element, style: CSSStyleDeclaration, context: DrawContext): Record<string, string> {
  const values = Object.fromEntries(INHERITED.map((name) => [name, plain(style.getPropertyValue(name))]));
  for (const name of ["fill", "stroke"]) {
    const css = style.getPropertyValue(name);
    const [paint, alpha] = /^(none|url|context)/.test(css)
      ? [plain(css), 1]
      : context.colour(css === "currentcolor" ? style.color : css);
    values[name] = paint;
    values[`${name}-opacity`] = String(Number((alpha * Number(style.getPropertyValue(`${name}-opacity`))).toFixed(3)));
  }
  if (style.vectorEffect === "non-scaling-stroke" && element instanceof SVGGraphicsElement) {
    const scale = scaleOf(element);
    for (const name of ["stroke-width", "stroke-dasharray"]) {
      values[name] = values[name]?.replace(/[\d.]+/g, (length) => (Number(length) / scale).toPrecision(4)) ?? "";
    }
  }
  return values;
}

/** The vertical offset that replaces `dominant-baseline`, which many SVG readers ignore. */
function baselineShift(text: Element, style: CSSStyleDeclaration, context: DrawContext): number {
  const heights = context.recordText(style, text.textContent ?? "");
  // The browser rounds them to pixels of the screen.
  const scale = scaleOf(text);
  const [ascent = 0, descent = 0] = [heights.ascent, heights.descent].map(
    (height) => Math.round(height * scale) / scale,
  );
  const shifts: Record<string, number> = {
    central: (ascent - descent) / 2,
    middle: heights.xHeight / 2,
    hanging: 0.8 * ascent,
    "text-before-edge": ascent,
    "text-after-edge": -descent,
  };
  return shifts[style.dominantBaseline] ?? 0;
}

function transformOf(element: Element, style: CSSStyleDeclaration, context: DrawContext): string | undefined {
  if (!(element instanceof SVGGraphicsElement)) return undefined;
  const byCss = [style.transform, style.translate, style.rotate, style.scale].some((value) => value !== "none");
  // An element that is only referred to, as in a clip path, has no screen matrix.
  const own =
    byCss && element.parentElement && !element.closest("defs, clipPath, marker, mask, pattern, symbol")
      ? matrixText(toScreen(element.parentElement).inverse().multiply(toScreen(element)))
      : element.getAttribute("transform");
  const shift = element instanceof SVGTextContentElement ? baselineShift(element, style, context) : 0;
  const lowered = element.localName === "text" && shift !== 0 && `translate(0 ${shift.toFixed(2)})`;
  return [own, lowered].filter(Boolean).join(" ") || undefined;
}

function attributesOf(element: Element, style: CSSStyleDeclaration, context: DrawContext): Attributes {
  const kept = [...element.attributes].filter(({ name }) => !PAGE_ONLY.test(name) && !INHERITED.includes(name));
  const attributes: Record<string, string | undefined> = Object.fromEntries(
    kept.map(({ name, value }) => [name, value]),
  );
  for (const name of GEOMETRY[element.localName] ?? []) {
    const value = style.getPropertyValue(name);
    if (value.endsWith("px")) attributes[name] = plain(value);
  }
  for (const [name, usual] of Object.entries(OWN)) {
    const value = plain(style.getPropertyValue(name));
    attributes[name] = value === usual || value === "" ? undefined : value;
  }
  return { ...attributes, transform: transformOf(element, style, context) };
}

/** A node's text. Spaces that CSS preserved become no-break spaces, which no SVG reader collapses. */
const textOf = ({ data }: Text, parent: Element): string =>
  /^pre(?!-line)/.test(getComputedStyle(parent).whiteSpace) ? data.replace(/(?<=^| ) | $/g, "\u00a0") : data;

function copyChildren(parent: Element, inherited: Record<string, string>, context: DrawContext) {
  return [...parent.childNodes].map((child): Element | string | undefined => {
    if (!(child instanceof Element)) return child instanceof Text ? textOf(child, parent) : undefined;
    const style = getComputedStyle(child);
    if (style.display === "none" || child.matches("style, script, [data-export='skip']")) return undefined;
    const values = inheritedOf(child, style, context);
    const changed = Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== inherited[name]));
    const attributes = { ...attributesOf(child, style, context), ...changed };
    return svgElement(child.localName, attributes, ...copyChildren(child, values, context));
  });
}

/** `svg` as a group in the window's coordinates. */
export function drawSvg(svg: SVGSVGElement, context: DrawContext): Element {
  const style = getComputedStyle(svg);
  const box = svg.getBoundingClientRect();
  const values = inheritedOf(svg, style, context);
  // The browser starts an SVG on a whole pixel.
  const placed = new DOMMatrix()
    .translate(Math.round(box.x) - box.x, Math.round(box.y) - box.y)
    .multiply(toScreen(svg));
  const draw = () =>
    svgElement("g", { ...values, transform: matrixText(placed) }, ...copyChildren(svg, values, context));
  if (style.overflowX !== "visible") return context.clipped(box, () => [draw()]);
  context.boxes.push(box);
  for (const label of svg.querySelectorAll("text:not([clip-path] *)")) {
    if (label.getClientRects().length > 0) context.boxes.push(label.getBoundingClientRect());
  }
  return draw();
}
