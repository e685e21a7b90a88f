import type { ReactNode } from "react";
import { HEIGHT, WIDTH } from "../../figures/thumbnail.ts";
import { CombPicture } from "../comb/Thumbnail.tsx";
import { CurvePicture } from "../curve/Thumbnail.tsx";
import { HessianPicture } from "../hessian/Thumbnail.tsx";
import { StaircasePicture } from "../staircase/Thumbnail.tsx";

function Slide({ x, y, width, children }: { x: number; y: number; width: number; children: ReactNode }) {
  const box = { x, y, width, height: (width * HEIGHT) / WIDTH };
  return (
    <>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it is part of a picture that is hidden from screen readers */}
      <svg {...box} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        {children}
      </svg>
      <rect {...box} rx={3} fill="none" stroke="var(--faint)" />
    </>
  );
}

/** A deck: one slide on the screen, and the next ones waiting. */
const Thumbnail = () => (
  <>
    <text x={12} y={32} fontFamily="var(--serif)" fontSize={15} fontWeight={600}>
      Fewer additions
    </text>
    <Slide x={12} y={43} width={152}>
      <StaircasePicture k={727n} w={12} />
    </Slide>
    <Slide x={174} y={19} width={54}>
      <CurvePicture />
    </Slide>
    <Slide x={174} y={65.3} width={54}>
      <CombPicture />
    </Slide>
    <Slide x={174} y={111.6} width={54}>
      <HessianPicture />
    </Slide>
  </>
);

export default Thumbnail;
