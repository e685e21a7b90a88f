import { createContext, type PointerEvent, type ReactNode, use, useState } from "react";
import type { Operation } from "../../model/operations.ts";

/** A thing that can be pointed at, described so that every pane can find its own part of it. */
export interface HoverTarget {
  /** A column of the chain. */
  readonly column?: number | undefined;
  /** An entry of the table. */
  readonly entry?: number | undefined;
  readonly operations?: readonly Operation[] | undefined;
}

const Hovered = createContext<HoverTarget | undefined>(undefined);
const SetHovered = createContext<(subject: HoverTarget | undefined) => void>(() => {});

export function HoverProvider({ children }: { children: ReactNode }) {
  const [hovered, setHovered] = useState<HoverTarget>();
  return (
    <SetHovered value={setHovered}>
      <Hovered value={hovered}>{children}</Hovered>
    </SetHovered>
  );
}

export const useHovered = () => use(Hovered);
export const useSetHovered = () => use(SetHovered);

/** Whether pointing at `hovered` marks `subject`. The most exact thing that both name decides. */
function marks(hovered: HoverTarget | undefined, subject: HoverTarget): boolean {
  if (!hovered) return false;
  if (hovered.column !== undefined && subject.column !== undefined) return hovered.column === subject.column;
  if (hovered.entry !== undefined && subject.entry !== undefined) return hovered.entry === subject.entry;
  return subject.operations?.some((operation) => hovered.operations?.includes(operation)) ?? false;
}

/** Gives props that make an element both a source of the shared hover and a target of it, as `data-marked`. */
export function useHoverLink() {
  const hovered = useHovered();
  const setHovered = useSetHovered();
  return (subject: HoverTarget) => ({
    "data-marked": marks(hovered, subject),
    onPointerEnter: () => setHovered(subject),
    onPointerLeave: () => setHovered(undefined),
  });
}

/** The item under the pointer, and the handlers that make an element stand for an item. */
export function usePointed<Item>() {
  const [pointed, setPointed] = useState<Item>();
  const pointing = (item: Item) => ({
    onPointerEnter: () => setPointed(item),
    // A finger leaves as soon as it lifts, and what it chose should stay.
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === "touch" || setPointed(undefined),
  });
  return [pointed, pointing] as const;
}
