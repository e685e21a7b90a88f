import { views } from "../../app/shell/views.ts";
import { HEIGHT, WIDTH } from "../../figures/thumbnail.ts";

/** Another view's thumbnail, framed as a slide. */
function Slide({ path, x, y, width }: { path: string; x: number; y: number; width: number }) {
  const box = { x, y, width, height: (width * HEIGHT) / WIDTH };
  const Picture = views.find((view) => view.path === path)?.Thumbnail;
  return (
    <>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it is part of a picture that is hidden from screen readers */}
      <svg {...box} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        {Picture && <Picture />}
      </svg>
      <rect {...box} rx={3} fill="none" stroke="var(--faint)" />
    </>
  );
}

/** A deck: one slide on the screen, and the next ones waiting. */
export default function Thumbnail() {
  return (
    <>
      <text x={12} y={32} fontFamily="var(--serif)" fontSize={15} fontWeight={600}>
        Fewer additions
      </text>
      <Slide path="/staircase" x={12} y={43} width={152} />
      <Slide path="/curve" x={174} y={19} width={54} />
      <Slide path="/comb" x={174} y={65.3} width={54} />
      <Slide path="/hessian" x={174} y={111.6} width={54} />
    </>
  );
}
