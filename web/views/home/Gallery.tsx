import type { ReactNode } from "react";
import { views } from "../../app/shell/views.ts";
import type { Row } from "../../model/benchmark/layout.ts";
import { CombPicture } from "./pictures/CombPicture.tsx";
import { CurvePicture } from "./pictures/CurvePicture.tsx";
import { HEIGHT, WIDTH } from "./pictures/frame.ts";
import { HessianPicture } from "./pictures/HessianPicture.tsx";
import { HuffPicture } from "./pictures/HuffPicture.tsx";
import { LeakPicture } from "./pictures/LeakPicture.tsx";
import { LecturesPicture } from "./pictures/LecturesPicture.tsx";
import { PapersPicture } from "./pictures/PapersPicture.tsx";
import { RacePicture } from "./pictures/RacePicture.tsx";
import { StaircasePicture } from "./pictures/StaircasePicture.tsx";
import { TimingsPicture } from "./pictures/TimingsPicture.tsx";

/** Elements made once, which React skips while the timings come in. */
const PICTURES: Readonly<Record<string, ReactNode>> = {
  "/curve": <CurvePicture />,
  "/staircase": <StaircasePicture />,
  "/comb": <CombPicture />,
  "/huff": <HuffPicture />,
  "/hessian": <HessianPicture />,
  "/race": <RacePicture />,
  "/leak": <LeakPicture />,
  "/papers": <PapersPicture />,
  "/lectures": <LecturesPicture />,
};

/** A picture of each view, which leads to it. */
export const Gallery = ({ timed }: { timed: readonly Row[] }) => (
  <section className="gallery" aria-label="What there is to see">
    <h2>What there is to see</h2>
    <ul>
      {views
        .filter(({ path, unlisted }) => path !== "/" && !unlisted)
        .map(({ path, name, summary }) => (
          <li key={path}>
            <a href={`#${path}`}>
              <svg className="picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
                {path === "/timings" ? <TimingsPicture rows={timed} /> : PICTURES[path]}
              </svg>
              <h3>{name}</h3>
              <p>{summary}</p>
            </a>
          </li>
        ))}
    </ul>
  </section>
);
