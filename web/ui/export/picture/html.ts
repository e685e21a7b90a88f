// Redraws HTML, typeset mathematics included, as rectangles and text where the browser has laid it out.
// A `foreignObject` would be less work, but only browsers can show one.
import { boxOf, type DrawContext, svgElement } from "./context.ts";
import { drawSvg, FONT } from "./svg.ts";

const LEFT_OUT =
  "[data-export='skip'], .visually-hidden, .katex-mathml, .zoom-tools, .button, .icon-button, input, select, dialog, details:not([open])";

function drawBox(box: DOMRect, style: CSSStyleDeclaration, context: DrawContext): Element[] {
  const { x, y, width, height } = box;
  const radius = style.borderTopLeftRadius;
  const rx = Math.min(Number.parseFloat(radius) * (radius.endsWith("%") ? width / 100 : 1), width / 2, height / 2);
  const shapes: Element[] = [];
  const background = context.paint("fill", style.backgroundColor);
  if (background.fill !== "none")
    shapes.push(svgElement("rect", { ...boxOf(box), rx: rx || undefined, ...background }));

  const [top, right, bottom, left] = ["top", "right", "bottom", "left"].map((side) => {
    const read = (name: string) => style.getPropertyValue(`border-${side}-${name}`);
    const thickness = Number.parseFloat(read("width"));
    const pattern = { dashed: `${3 * thickness} ${2 * thickness}`, dotted: `${thickness}` }[read("style")];
    const pen = {
      fill: "none",
      ...context.paint("stroke", read("color")),
      "stroke-width": thickness,
      "stroke-dasharray": pattern,
    };
    return thickness > 0 ? { pen, half: thickness / 2 } : undefined;
  });
  if (top && [right, bottom, left].every((side) => JSON.stringify(side) === JSON.stringify(top))) {
    const inner = new DOMRect(x + top.half, y + top.half, width - 2 * top.half, height - 2 * top.half);
    return [...shapes, svgElement("rect", { ...boxOf(inner), rx: rx || undefined, ...top.pen })];
  }
  if (top) shapes.push(svgElement("path", { d: `M${x} ${y + top.half}h${width}`, ...top.pen }));
  if (right) shapes.push(svgElement("path", { d: `M${box.right - right.half} ${y}v${height}`, ...right.pen }));
  if (bottom) shapes.push(svgElement("path", { d: `M${x} ${box.bottom - bottom.half}h${width}`, ...bottom.pen }));
  if (left) shapes.push(svgElement("path", { d: `M${x + left.half} ${y}v${height}`, ...left.pen }));
  return shapes;
}

/** The lines into which the browser has broken a text. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const range = document.createRange();
  const measure = (from: number, to: number) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return range.getBoundingClientRect();
  };
  const lines: { from: number; to: number; top: number }[] = [];
  for (const { index, 0: character } of node.data.matchAll(/[^\s\u200b]/gu)) {
    const to = index + character.length;
    const { top, height } = measure(index, to);
    const last = lines.at(-1);
    if (last && Math.abs(top - last.top) < height / 2) last.to = to;
    else if (height > 0) lines.push({ from: index, to, top });
  }
  return lines.map(({ from, to }) => ({ text: node.data.slice(from, to), box: measure(from, to) }));
}

function drawText(node: Text, style: CSSStyleDeclaration, context: DrawContext): Element[] {
  const font = Object.fromEntries(FONT.map((name) => [name, style.getPropertyValue(name)]));
  return linesOf(node).map(({ text, box }) => {
    const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
    const { ascent } = context.recordText(style, shown);
    context.boxes.push(box);
    const y = Math.round(box.top) + Math.round(ascent);
    // A fixed length keeps texts from overlapping in an SVG reader that sets the text in another font.
    const textLength = shown.length > 1 ? box.width : undefined;
    const line = style.textDecorationLine === "none" ? undefined : style.textDecorationLine;
    return svgElement(
      "text",
      { x: box.left, y, textLength, "text-decoration": line, ...font, ...context.paint("fill", style.color) },
      shown,
    );
  });
}

/** Draws `::before` or `::after`. Neither can be measured, so a real element with its style stands in for a moment. */
function drawPseudo(host: Element, which: "before" | "after", context: DrawContext): Element | undefined {
  const style = getComputedStyle(host, `::${which}`);
  // A counter's value cannot be read either. Ours number the items of a list.
  const place = () => String([...(host.parentElement?.children ?? [])].indexOf(host) + 1);
  const content = style.content.startsWith("counter(") ? place() : /^"(.*?)"(?: \/ .*)?$/s.exec(style.content)?.[1];
  if (content === undefined) return undefined;
  const standIn = document.createElement("span");
  for (const name of style) standIn.style.setProperty(name, style.getPropertyValue(name));
  standIn.style.content = "normal";
  standIn.textContent = content;
  host.setAttribute("data-without", which);
  host[which === "before" ? "prepend" : "append"](standIn);
  const drawn = drawElement(standIn, context);
  standIn.remove();
  host.removeAttribute("data-without");
  return drawn;
}

/** `element` and all within it, in the window's coordinates. What scrolls is drawn to its full extent. */
export function drawElement(element: Element, context: DrawContext): Element | undefined {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden" || element.matches(LEFT_OUT)) return undefined;
  const box = element.getBoundingClientRect();
  const shapes = [...element.getClientRects()].flatMap((fragment) => drawBox(fragment, style, context));
  if (shapes.length > 0) context.boxes.push(box);

  function contents(): (Element | undefined)[] {
    if (element instanceof SVGSVGElement) return [drawSvg(element, context)];
    const children = [...element.childNodes].flatMap((child) => {
      if (child instanceof Text) return drawText(child, style, context);
      return child instanceof Element ? drawElement(child, context) : [];
    });
    return [drawPseudo(element, "before", context), ...children, drawPseudo(element, "after", context)];
  }
  const cuts = [style.overflowX, style.overflowY].every((overflow) => overflow === "hidden" || overflow === "clip");
  const drawn = [...shapes, ...(cuts ? [context.clipped(box, contents)] : contents())].filter(
    (part) => part !== undefined,
  );
  if (style.opacity === "1" && drawn.length <= 1) return drawn[0];
  return svgElement("g", { opacity: style.opacity === "1" ? undefined : style.opacity }, ...drawn);
}
