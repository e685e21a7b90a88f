import { type PointerEvent, useState } from "react";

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
