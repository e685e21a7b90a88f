import { Suspense } from "react";
import { views } from "../../app/shell/views.ts";
import { HEIGHT, QuickTimings, WIDTH } from "../../figures/thumbnail.ts";
import type { MethodResult } from "../../model/benchmark/report.ts";

/** A picture of each view, which leads to it. */
export const Gallery = ({ timed }: { timed: readonly MethodResult[] }) => (
  <section className="gallery" aria-label="What there is to see">
    <h2>What there is to see</h2>
    <ul>
      {views
        .filter(({ path, unlisted }) => path !== "/" && !unlisted)
        .map(({ path, name, summary, Thumbnail }) => (
          <li key={path}>
            <a href={`#${path}`}>
              <svg className="picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
                <QuickTimings value={timed}>
                  <Suspense>{Thumbnail && <Thumbnail />}</Suspense>
                </QuickTimings>
              </svg>
              <h3>{name}</h3>
              <p>{summary}</p>
            </a>
          </li>
        ))}
    </ul>
  </section>
);
