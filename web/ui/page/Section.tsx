import { Children, type ReactNode, Suspense, useDeferredValue, useState } from "react";
import { useInView } from "react-intersection-observer";
import { useEmbedded, useOnlySection } from "../../app/state/location.ts";
import { ExportMenu } from "../export/ExportMenu.tsx";
import { ExportScope } from "../export/textExports.tsx";
import { Paragraph } from "../text/Tex.tsx";

interface Props {
  readonly title: string;
  /** Paragraphs, set in a reading column beside the section's figure. A string becomes a `Paragraph`. */
  readonly prose?: ReactNode | readonly ReactNode[];
  readonly children?: ReactNode;
}

/** "How sparse, on average?" is `how-sparse-on-average` in a link. */
const slugOf = (title: string): string => (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");

/** A part of the article below the main figure. A bare view can show its figure alone, with the key `only`. */
export function Section({ title, prose, children }: Props) {
  const embedded = useEmbedded();
  const slug = children ? slugOf(title) : undefined;
  if (useOnlySection() === slug) {
    return (
      <section className="section-figure stack section-alone" aria-label={title}>
        {children}
      </section>
    );
  }
  if (embedded) return null;
  return (
    <ExportScope>
      <section className="section" aria-label={title} data-section={slug}>
        <div className="prose stack">
          <h2>{title}</h2>
          {Children.map(prose, (part) => (typeof part === "string" ? <Paragraph>{part}</Paragraph> : part))}
        </div>
        {children && <div className="section-figure stack">{children}</div>}
        <ExportMenu />
      </section>
    </ExportScope>
  );
}

/** A `<details>` element. What is inside is not rendered, and so not computed, while it is folded. */
export function Unfold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  if (useEmbedded()) return null;
  return (
    <details className="unfold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && (
        <div className="unfolded stack">
          {children}
          <ExportMenu />
        </div>
      )}
    </details>
  );
}

/**
 * Defers its children until the main figure is drawn, at first and at each change, so they may be `lazy`.
 * Its props lag a moment, so keep boxes that show a key of the URL out of it.
 */
export function BelowFold({ children }: { children: ReactNode }) {
  return <Suspense>{useDeferredValue(children, null)}</Suspense>;
}

/** A ref for an element, and whether it has come near the screen yet. Work for a figure far down a page waits for that. */
export const useSeen = () => useInView({ triggerOnce: true, rootMargin: "200px" });
