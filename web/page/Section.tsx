import { type ReactNode, useState } from "react";
import { useEmbedded } from "../state/location.ts";

interface Props {
  readonly title: string;
  /** Paragraphs, set in a reading column beside the section's figure. */
  readonly prose?: ReactNode;
  readonly children?: ReactNode;
}

/** A part of the article below the main figure. */
export function Section({ title, prose, children }: Props) {
  if (useEmbedded()) return null;
  return (
    <section className="section" aria-label={title}>
      <div className="prose">
        <h2>{title}</h2>
        {prose}
      </div>
      {children && <div className="section-figure">{children}</div>}
    </section>
  );
}

/** Depth on demand. What is inside is not rendered, and so not computed, while it is folded. */
export function Unfold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  if (useEmbedded()) return null;
  return (
    <details className="unfold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="unfolded">{children}</div>}
    </details>
  );
}
