import "katex/dist/katex.min.css";
import "../ui/text/text.css";
import "./decks.css";
import katex from "katex";
import { memo, useLayoutEffect, useRef } from "react";
import { splitFormulas } from "./formulas.ts";

/** A deck may come from anyone: no links, images or HTML, and bounds on size and on macros. */
const UNTRUSTED = { trust: false, strict: "ignore", maxSize: 5, maxExpand: 200 } as const;

/** A formula of up to this many characters stays on one line. */
const UNBROKEN = 60;

function Formula({ source, displays }: { source: string; displays: boolean }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    try {
      const displayMode = displays && source.includes("$$");
      katex.render(source.trim().replace(/^\$+|\$+$/g, ""), host.current, { ...UNTRUSTED, displayMode });
    } catch {
      host.current.textContent = source;
    }
  }, [source, displays]);
  return <span ref={host} className="tex deck-formula" data-long={source.length > UNBROKEN} />;
}

interface Props {
  readonly children: string;
  /** Whether `$$…$$` gets a line of its own. In a title it stays in the line. */
  readonly displays?: boolean;
}

/** A deck's words as they were typed, with formulas typeset. One that cannot be typeset stays as typed too. */
export const DeckText = memo(function DeckText({ children, displays = false }: Props) {
  return splitFormulas(children).map((part, index) => {
    const key = `${index}`;
    return index % 2 === 1 ? <Formula key={key} source={part} displays={displays} /> : part;
  });
});
