import "../ui/text/text.css";
import "./decks.css";
import katex from "katex";
import { memo, useLayoutEffect, useRef } from "react";
import { type Slide, splitFormulas } from "./deck.ts";

/** KaTeX's options for a deck, which may come from anyone: no links, images or HTML, and bounded sizes and macros. */
const UNTRUSTED = { trust: false, strict: "ignore", maxSize: 5, maxExpand: 200 } as const;

/** A formula of up to this many characters stays on one line. */
const LONGEST_UNBROKEN = 60;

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
  return <span ref={host} className="tex deck-formula" data-long={source.length > LONGEST_UNBROKEN} />;
}

interface Props {
  readonly children: string;
  /** Whether `$$…$$` gets a line of its own. In a title it stays in the line. */
  readonly displays?: boolean;
}

/** A deck's text as it was typed, with its formulas typeset. A formula that KaTeX refuses stays as typed. */
export const DeckText = memo(function DeckText({ children, displays = false }: Props) {
  return splitFormulas(children).map((part, index) => {
    const key = `${index}`;
    return index % 2 === 1 ? <Formula key={key} source={part} displays={displays} /> : part;
  });
});

/** With more characters than these, a title and a text side by side would push the figure down. */
const LONGEST_SIDE_BY_SIDE = { title: 80, text: 260 };
/** More lines than this are set in columns. */
const FEW_LINES = 8;
/** Text that still overflows at this scale scrolls instead. */
const SMALLEST_SCALE = 0.4;

/** Makes the type smaller until all the text is in sight. */
function shrinkToFit(head: HTMLElement): void {
  for (let shrink = 1; shrink >= SMALLEST_SCALE; shrink *= 0.94) {
    head.style.setProperty("--shrink", String(shrink));
    if (head.scrollHeight <= head.clientHeight && head.scrollWidth <= head.clientWidth) return;
  }
}

/** A slide's title and text, which stand above its figure. */
export function SlideHead({ slide: { title, text } }: { slide: Slide }) {
  const head = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another text needs another size
  useLayoutEffect(() => {
    const fit = () => head.current && shrinkToFit(head.current);
    const done = new AbortController();
    fit();
    window.addEventListener("resize", fit, { signal: done.signal });
    document.fonts.addEventListener("loadingdone", fit, { signal: done.signal });
    return () => done.abort();
  }, [title, text]);

  if (title === "" && text === "") return null;
  const list = text.split("\n").length > FEW_LINES;
  return (
    <header
      ref={head}
      className="slide-head"
      data-long={list || title.length > LONGEST_SIDE_BY_SIDE.title || text.length > LONGEST_SIDE_BY_SIDE.text}
    >
      <h2>
        <DeckText>{title}</DeckText>
      </h2>
      <p data-list={list}>
        <DeckText displays>{text}</DeckText>
      </p>
    </header>
  );
}

export function Notes({ slide: { notes } }: { slide: Slide }) {
  return (
    <div className="slide-notes stack">
      {notes.trim() === "" && <p className="muted">This slide has no notes.</p>}
      {notes.split(/\n\s*\n/).map((paragraph, index) => {
        const key = `${index}`;
        return (
          <p key={key}>
            <DeckText displays>{paragraph}</DeckText>
          </p>
        );
      })}
    </div>
  );
}
