import { createContext, useEffect, useEffectEvent, useState } from "react";
import { usePatchAddress, useQueryText } from "../../app/state/location.ts";
import { useListener } from "../inputs/events.ts";

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 15, 60] as const;
/** Faster than this, steps are not followed one by one. */
export const FAST_ABOVE = 5;
const LONGEST_PLAY_SECONDS = 30;

export interface StepperState {
  /** How many steps are done: 0 before the first, `count` after the last. */
  readonly step: number;
  readonly count: number;
  readonly playing: boolean;
  readonly speed: number;
  /** What was wrong with the link's `step`. */
  readonly problem?: string | undefined;
  /** Pauses, and goes to a step. */
  readonly seek: (step: number) => void;
  /** Plays or pauses. At the end, plays from the start. */
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

declare global {
  interface WindowEventMap {
    pausesteppers: Event;
  }
}

/** Pauses whatever is playing. Call it before setting `step` from outside the figure. */
export const pauseSteppers = (): void => void window.dispatchEvent(new Event("pausesteppers"));

/** The stepper of a view. Its position is the URL's `step`; without that key it stands at `resting`. */
export function useUrlStepper(count: number, resting = 0): StepperState {
  const text = useQueryText("step");
  const patchAddress = usePatchAddress();
  const setPosition = (step: number, passing = false) => patchAddress({ step }, passing ? "passing" : "replace");
  const valid = text !== null && /^\d+$/.test(text) && Number(text) <= count;
  const step = valid ? Number(text) : Math.min(resting, count);
  const [playing, setPlaying] = useState(false);
  const [chosenSpeed, setSpeed] = useState<number>();
  const speed = chosenSpeed ?? SPEEDS.find((rate) => rate >= 1 && count / rate <= LONGEST_PLAY_SECONDS) ?? SPEEDS[5];

  const advance = useEffectEvent((steps: number) => {
    setPosition(Math.min(count, step + steps), speed > FAST_ABOVE && step + steps < count);
    if (step + steps >= count) setPlaying(false);
  });
  useEffect(() => {
    if (!playing) return undefined;
    let last = performance.now();
    // Half a step is owed at the start, so that Play answers promptly at slow speeds.
    let owed = 0.5;
    let frame = requestAnimationFrame(function tick(now) {
      // A hidden tab gets no frames; it resumes where it was.
      owed += (Math.min(now - last, 250) * speed) / 1000;
      last = now;
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);
  // Playing on after Back would overwrite the step that the visitor went back to.
  useListener(window, "popstate", () => setPlaying(false));
  useListener(window, "pausesteppers", () => setPlaying(false));

  return {
    step,
    count,
    playing,
    speed,
    setSpeed,
    problem: text === null || valid ? undefined : `The link’s step was ignored: this run has steps 0 to ${count}.`,
    seek(target) {
      setPlaying(false);
      setPosition(Math.max(0, Math.min(count, target)));
    },
    toggle() {
      if (!playing && step === count) setPosition(0);
      setPlaying(!playing && count > 0);
    },
  };
}

/** A callback for the number of steps of the figure inside it, 0 once it has none. A slide's stops depend on that. */
export const StepCountListener = createContext<(count: number) => void>(() => {});
