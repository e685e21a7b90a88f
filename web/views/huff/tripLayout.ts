// The round trip in pixels: four stations in a row, P's way out along one edge and kP's way home along the other.
import type { Square } from "../../figures/points/fieldSquare.ts";
import type { Size } from "../../ui/drawing/useSize.ts";
import type { Position } from "../../ui/drawing/viewport.ts";

export interface Box extends Position {
  readonly width: number;
  readonly height: number;
}

export interface Way {
  /** The centres of the four stations' labels. */
  readonly chips: readonly Position[];
  /** From the first chip to the last, around the outside. */
  readonly bypass: readonly Position[];
}

export interface TripLayout {
  /** Whether the stations run down the page. */
  readonly upright: boolean;
  readonly chip: { readonly width: number; readonly height: number };
  readonly out: Way;
  readonly home: Way;
  /** None where the figure is too small for them. */
  readonly squares: readonly Square[];
  /** Around the centres of the ladder's knots. */
  readonly ladder: Box;
  /** Whether the rungs follow each other from left to right. */
  readonly lying: boolean;
}

/** In rem: the width that four stations in a row need, and the height that they need over a ladder. */
const [LEAST_ACROSS, LEAST_UPRIGHT] = [44, 34];

function across({ width, height, rem }: Size): TripLayout {
  const margin = Math.max(0.2 * rem, Math.min(1.4 * rem, (60 * rem - width) / 8));
  const pitch = (width - 13.3 * rem - margin) / 3;
  const centres = [0.5 * pitch, 1.5 * pitch, 2.5 * pitch, 3 * pitch + 6.9 * rem].map((x) => x + margin);
  const chip = { width: Math.min(8.4 * rem, pitch - 3.5 * rem), height: 2.5 * rem };
  const [start = 0, , , end = 0] = centres;
  const way = (edge: number, inwards: number): Way => {
    const [lane, rim] = [edge + inwards * 1.1 * rem, edge + inwards * 2.3 * rem];
    return {
      chips: centres.map((x) => ({ x, y: rim + (inwards * chip.height) / 2 })),
      bypass: [
        { x: start, y: rim },
        { x: start, y: lane },
        { x: end, y: lane },
        { x: end, y: rim },
      ],
    };
  };
  const [top, room] = [5.4 * rem, height - 10.8 * rem];
  const side = Math.max(rem, Math.min(pitch - 2.6 * rem, room - 3.4 * rem));
  return {
    upright: false,
    lying: false,
    chip,
    out: way(0, 1),
    home: way(height, -1),
    squares: centres.slice(0, 3).map((x) => ({ x: x - side / 2, y: top + (room - side) / 2 + 1.7 * rem, side })),
    ladder: { x: end - 3.2 * rem, y: top + 2.3 * rem, width: 6.4 * rem, height: Math.max(rem, room - 3.1 * rem) },
  };
}

function down({ width, height, rem }: Size): TripLayout {
  // In a low frame the ladder stands between the two ways, in place of the curves.
  const roomy = height >= LEAST_UPRIGHT * rem;
  const pitch = (height - (roomy ? 14 : 5.2) * rem) / 3;
  const centres = [0, 1, 2, 3].map((station) =>
    roomy ? 4.6 * rem + station * pitch - (station === 3 ? 2 * rem : 0) : 3.4 * rem + station * pitch,
  );
  const chip = { width: Math.min(8.4 * rem, 0.265 * width), height: 2.5 * rem };
  const [start = 0, , , end = 0] = centres;
  const way = (edge: number, inwards: number): Way => {
    const [lane, rim] = [edge + inwards * 0.7 * rem, edge + inwards * 1.6 * rem];
    return {
      chips: centres.map((y) => ({ x: rim + (inwards * chip.width) / 2, y })),
      bypass: [
        { x: rim, y: start },
        { x: lane, y: start },
        { x: lane, y: end },
        { x: rim, y: end },
      ],
    };
  };
  const side = Math.max(rem, Math.min(5.6 * rem, pitch - 2.2 * rem, width - 2 * chip.width - 4 * rem));
  return {
    upright: true,
    lying: roomy,
    chip,
    out: way(0, 1),
    home: way(width, -1),
    squares: centres.slice(0, roomy ? 3 : 0).map((y) => ({ x: (width - side) / 2, y: y - side / 2, side })),
    ladder: roomy
      ? { x: 2.2 * rem, y: end + 4.4 * rem, width: width - 4.4 * rem, height: 4.4 * rem }
      : { x: width / 2 - 2.2 * rem, y: start, width: 5.2 * rem, height: end - start },
  };
}

export const layoutTrip = (size: Size): TripLayout =>
  size.width < LEAST_ACROSS * size.rem ? down(size) : across(size);

/** The two ends of an arrow from one chip to its neighbour. */
export function between(from: Position, to: Position, { chip, upright }: TripLayout): [Position, Position] {
  const x = upright ? 0 : Math.sign(to.x - from.x) * (chip.width / 2 + 3);
  const y = upright ? Math.sign(to.y - from.y) * (chip.height / 2 + 3) : 0;
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x - x, y: to.y - y },
  ];
}
