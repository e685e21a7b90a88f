import { curve, type Point } from "scalarscope";
import { pixelOf, pointsOf } from "../../figures/points/plane.ts";
import { PAD, WIDTH } from "../../figures/thumbnail.ts";
import { arrow, bowed, dots } from "../../ui/drawing/geometry.ts";

const BOX = { top: 38, width: 98, height: 112, rem: 0 };

/** One tiny curve in both models: P is mapped to the Huff curve, and a multiple of it is mapped back. */
export default function Thumbnail() {
  const E = curve("tiny-K7-a1");
  const side = (name: string, model: typeof E, left: number) => ({
    name,
    left,
    affine: pointsOf(model).filter(({ x }) => x !== null),
    pixel: (point: Point) => pixelOf({ ...BOX, left }, E.field, point.to(model).coordinates),
  });
  const weierstrass = side("Weierstrass", E, PAD);
  const huff = side("Huff", E.huff ?? E, WIDTH - PAD - BOX.width);
  const kP = E.G.multiplyUnsafe(22n);
  const maps = [
    { name: "P", colour: "var(--series-1)", from: weierstrass.pixel(E.G), to: huff.pixel(E.G) },
    { name: "kP", colour: "var(--series-4)", from: huff.pixel(kP), to: weierstrass.pixel(kP) },
  ];
  return (
    <>
      {[weierstrass, huff].map(({ name, left, affine, pixel }) => (
        <g key={name}>
          <text x={left + BOX.width / 2} y={BOX.top - 12} textAnchor="middle">
            {name}
          </text>
          <rect className="hairline" x={left - 2} y={BOX.top - 2} width={BOX.width + 4} height={BOX.height + 4} />
          <path fill="var(--faint)" d={dots(affine.map(pixel), 1.6)} />
        </g>
      ))}
      {maps.map(({ name, colour, from, to }) => {
        const { shaft, head } = arrow(from, bowed(from, to, 0.2), to, 5, 8);
        const labelled = from.x < to.x ? from : to;
        return (
          <g key={name} color={colour} fill={colour}>
            <path className="stroked" d={shaft} />
            <path d={head + dots([from, to], 4)} />
            <text className="maths" x={labelled.x - 8} y={labelled.y + 4} textAnchor="end">
              {name}
            </text>
          </g>
        );
      })}
    </>
  );
}
