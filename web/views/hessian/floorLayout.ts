// Where the four schedules and the two timelines go, in pixels. A round is equally wide in all four.
import { isNarrow } from "../../figures/points/fieldSquare.ts";
import type { Size } from "../../ui/drawing/useSize.ts";
import type { Position } from "../../ui/drawing/viewport.ts";
import { KINDS, type Kind } from "./forms.ts";
import type { Machine } from "./machine.ts";

export interface Slots extends Position {
  /** The size of one slot. The position is the top left corner of the first. */
  readonly pitch: number;
  readonly laneHeight: number;
  readonly rem: number;
  /** The width that the block's title may take. */
  readonly titleWidth: number;
}

export interface Floor {
  readonly blocks: readonly (Slots & { readonly machine: number; readonly kind: Kind })[];
  /** The top of the timelines. */
  readonly foot: number;
}

/** In rem: the room for a block's title, for its outputs, and for the timelines. */
const [TITLE, OUTPUTS, TIMELINES, MARGIN] = [1.75, 2.9, 4.7, 1];

export function layoutFloor(machines: readonly Machine[], size: Size, reserved: number): Floor {
  const { width, height, rem } = size;
  const lanes = machines[0]?.graphs.add.lanes ?? 1;
  const longest = (kind: Kind) => Math.max(...machines.map(({ graphs }) => graphs[kind].rounds));
  const foot = height - reserved - TIMELINES * rem;
  // A narrow figure stacks the four, unless it is also too low for that to leave a lane the height of a label.
  const stacked =
    isNarrow(size) && (size.width < 24 * rem || foot / 4 - (TITLE + 0.3) * rem >= Math.max(3, lanes) * rem);
  const rowHeight = foot / (machines.length * (stacked ? KINDS.length : 1));
  const laneHeight = Math.max(1, Math.min(3.6 * rem, (rowHeight - (TITLE + 0.3) * rem) / lanes));
  const margin = (isNarrow(size) ? 0.6 : MARGIN) * rem;
  const pitch = stacked
    ? (width - margin - OUTPUTS * rem) / Math.max(...KINDS.map(longest))
    : (width - 2 * margin - 2 * OUTPUTS * rem) / (longest("double") + longest("add"));
  const second = 2 * margin + OUTPUTS * rem + longest("double") * pitch;

  const blocks = machines.flatMap((_, machine) =>
    KINDS.map((kind, column) => {
      const row = stacked ? column * machines.length + machine : machine;
      const spare = Math.max(0, rowHeight - (TITLE + 0.3) * rem - lanes * laneHeight) / 2;
      const x = stacked || column === 0 ? margin : second;
      const titleWidth = (stacked || column === 1 ? width : second) - x;
      return { machine, kind, x, y: row * rowHeight + TITLE * rem + spare, pitch, laneHeight, rem, titleWidth };
    }),
  );
  return { blocks, foot };
}
