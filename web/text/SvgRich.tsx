import "katex/dist/katex.min.css";
import "./svgRich.css";
import { memo } from "react";
import { runsOf } from "./runs.ts";

const SCRIPT_SIZE = 0.72;

/** The contents of an SVG `<text>`: words with `$x_1^2$` among them. KaTeX sets HTML, which an exported figure loses. */
export const SvgRich = memo(function SvgRich({ children }: { children: string }) {
  return runsOf(children).map(({ text, face, drop }, index, runs) => {
    const size = drop === 0 ? 1 : SCRIPT_SIZE;
    const shift = drop - (runs[index - 1]?.drop ?? 0);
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
