// The round trip in pixels: four stations in a row, P's way out along one edge and kP's way home along the other.
import { isNarrow, type Square } from "../../figure/fieldSquare.ts";
import type { Size } from "../../figure/useSize.ts";
import type { Position } from "../../figure/viewport.ts";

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
  readonly squares: readonly Square[];
  /** Around the centres of the ladder's knots. */
  readonly ladder: Box;
}

function across({ width, height, rem }: Size): TripLayout {
  const pitch = (width - 13.5 * rem) / 3;
  const centres = [0.5 * pitch, 1.5 * pitch, 2.5 * pitch, 3 * pitch + 6.9 * rem].map((x) => x + 0.2 * rem);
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
    chip,
    out: way(0, 1),
    home: way(height, -1),
    squares: centres.slice(0, 3).map((x) => ({ x: x - side / 2, y: top + (room - side) / 2 + 1.7 * rem, side })),
    ladder: { x: end - 3.2 * rem, y: top + 2.3 * rem, width: 6.4 * rem, height: Math.max(rem, room - 3.1 * rem) },
  };
}

function down({ width, height, rem }: Size): TripLayout {
  const pitch = (height - 14 * rem) / 3;
  const centres = [0, 1, 2, 3].map((station) => 4.6 * rem + station * pitch - (station === 3 ? 2 * rem : 0));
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
  const side = Math.max(rem, Math.min(pitch - 2.2 * rem, width - 2 * chip.width - 4 * rem));
  return {
    upright: true,
    chip,
    out: way(0, 1),
    home: way(width, -1),
    squares: centres.slice(0, 3).map((y) => ({ x: (width - side) / 2, y: y - side / 2, side })),
    ladder: { x: 2.2 * rem, y: end + 4.4 * rem, width: width - 4.4 * rem, height: 4.4 * rem },
  };
}

export const layoutTrip = (size: Size): TripLayout => (isNarrow(size) ? down(size) : across(size));

/** The two ends of an arrow from one chip to its neighbour. */
export function between(from: Position, to: Position, { chip, upright }: TripLayout): [Position, Position] {
  const x = upright ? 0 : Math.sign(to.x - from.x) * (chip.width / 2 + 3);
  const y = upright ? Math.sign(to.y - from.y) * (chip.height / 2 + 3) : 0;
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x - x, y: to.y - y },
  ];
}
