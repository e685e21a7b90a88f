import { useEffect, useState, useSyncExternalStore } from "react";
import { useQueryText } from "../../app/state/location.ts";
import { type StepperState, useUrlStepper } from "../../ui/run/useStepper.ts";

/** How many steps' time the finished walk stays before it starts over. */
const RESTING_STEPS = 3;

const stillness = window.matchMedia("(prefers-reduced-motion: reduce)");

function subscribe(listener: () => void): () => void {
  stillness.addEventListener("change", listener);
  return () => stillness.removeEventListener("change", listener);
}

/**
 * A stepper that goes round and round by itself, leaving the address alone. Once the visitor touches it, or the link
 * names a step, it is the URL's stepper like any other.
 */
export function useTour(count: number): StepperState {
  const stepper = useUrlStepper(count);
  const still = useSyncExternalStore(subscribe, () => stillness.matches);
  const touring = useQueryText("step") === null && !still;
  const [beats, setBeats] = useState(0);
  const { speed } = stepper;

  useEffect(() => {
    if (!touring) return undefined;
    const timer = window.setInterval(() => setBeats((beat) => beat + 1), 1000 / speed);
    return () => window.clearInterval(timer);
  }, [touring, speed]);

  if (!touring) return stepper;
  const step = Math.min(count, beats % (count + 1 + RESTING_STEPS));
  return { ...stepper, step, playing: true, toggle: () => stepper.seek(step) };
}
