import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  /** A remark or a button, at the far end of the title's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Pane({ title, aside, children }: Props) {
  return (
    <section className="pane" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
