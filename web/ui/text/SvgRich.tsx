import "./text.css";
import { memo, type SVGProps } from "react";
import { spansOf } from "./spans.ts";

const SCRIPT_SIZE = 0.72;

/** The contents of an SVG `<text>`: words with `$x_1^2$` among them. KaTeX sets HTML, which an exported figure loses. */
export const SvgRich = memo(function SvgRich({ children }: { children: string }) {
  return spansOf(children).map(({ text, face, drop }, index, spans) => {
    const size = drop === 0 ? 1 : SCRIPT_SIZE;
    const shift = drop - (spans[index - 1]?.drop ?? 0);
    const key = `${index}`;
    return (
      <tspan
        key={key}
        className={face && `svg-${face}`}
        fontSize={drop === 0 ? undefined : `${size}em`}
        dy={shift === 0 ? undefined : `${(shift / size).toFixed(3)}em`}
      >
        {text}
      </tspan>
    );
  });
});

/** A `<text>` on a rim of the card's colour. The rim is a text of its own, since a span's would paint over the span before. */
export function SvgLabel({ children, ...place }: Omit<SVGProps<SVGTextElement>, "children"> & { children: string }) {
  const contents = <SvgRich>{children}</SvgRich>;
  return (
    <>
      <text {...place} className={`${place.className ?? ""} svg-rim`}>
        {contents}
      </text>
      <text {...place}>{contents}</text>
    </>
  );
}
