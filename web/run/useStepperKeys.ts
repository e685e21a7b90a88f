import { type RefObject, useEffect, useEffectEvent } from "react";
import { usePresenting } from "../state/location.ts";
import type { StepperState } from "./useStepper.ts";

const TAKES_EVERY_KEY = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, dialog *";
const TAKES_SPACE = "button, summary, [type=checkbox]";
const TAKES_ARROWS = "[type=range], [type=radio], [role=slider], .data-table, .tex-block";

/** Space, the arrows, Home and End drive the stepper from anywhere, while its figure is on screen. */
export function useStepperKeys(element: RefObject<HTMLElement | null>, stepper: StepperState): void {
  const presenting = usePresenting();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (
      target instanceof Element &&
      target.matches(`${TAKES_EVERY_KEY}, ${key === " " ? TAKES_SPACE : TAKES_ARROWS}`)
    ) {
      return;
    }
    const figure = element.current?.parentElement?.getBoundingClientRect();
    if (!figure || figure.bottom < 0 || figure.top > window.innerHeight) return;

    const { step, count, seek, toggle } = stepper;
    // On a slide the plain arrows turn the page, which leaves those with Shift for single steps.
    const stride = event.shiftKey && !presenting ? 10 : 1;
    const destination = { ArrowLeft: step - stride, ArrowRight: step + stride, Home: 0, End: count }[key];
    if (key === " ") toggle();
    else if (destination !== undefined) seek(destination);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
