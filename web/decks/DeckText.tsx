import "katex/dist/katex.min.css";
import "../text/text.css";
import katex from "katex";
import { memo, useLayoutEffect, useRef } from "react";
import { splitFormulas } from "./formulas.ts";

/** A deck may come from anyone: no links, images or HTML, and bounds on size and on macros. */
const UNTRUSTED = { trust: false, strict: "ignore", maxSize: 5, maxExpand: 200 } as const;

function Formula({ source }: { source: string }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    try {
      katex.render(source.slice(1, -1), host.current, UNTRUSTED);
    } catch {
      host.current.textContent = source;
    }
  }, [source]);
  return <span ref={host} className="tex" />;
}

/** A deck's words as they were typed, with formulas typeset. One that cannot be typeset stays as typed too. */
export const DeckText = memo(function DeckText({ children }: { children: string }) {
  return splitFormulas(children).map((part, index) => {
    const key = `${index}`;
    return index % 2 === 1 ? <Formula key={key} source={part} /> : part;
  });
});
