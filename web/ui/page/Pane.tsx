import type { ReactNode } from "react";
import { Var } from "../text/Tex.tsx";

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
        {/* As a capital, τ would read as a T. */}
        <h2>{title.split("τ").flatMap((part, index) => (index === 0 ? part : [<Var key={part}>τ</Var>, part]))}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
