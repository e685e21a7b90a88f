import { type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { usePresenting } from "../../app/state/location.ts";
import type { StepperState } from "./useStepper.ts";

const TAKES_EVERY_KEY = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";
const TAKES_SPACE = "button, summary, [type=checkbox]";
const TAKES_ARROWS = "[type=range], [type=radio], [role=slider], .data-table, .tex-block";

/** Controls that the pointer is done with once it has clicked them. */
const CLICKED = "button, summary, select";
const FIGURE_INPUT = '.controls input[type=text]:not([aria-invalid="true"])';
const KEYS = [" ", "ArrowLeft", "ArrowRight", "Home", "End"];

/**
 * Space, the arrows, Home and End drive the stepper from anywhere, while its figure is on screen. A control keeps them
 * only if it is being typed in or was reached by keyboard. Enter in one of the figure's boxes goes on to Play.
 */
export function useStepperKeys(element: RefObject<HTMLElement | null>, stepper: StepperState): void {
  const presenting = usePresenting();
  const clicked = useRef<Element | null>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || key === "Shift") return;
    const released = target === clicked.current && KEYS.includes(key);
    clicked.current = null;
    if (!(target instanceof Element) || target.matches("dialog *")) return;
    if (key === "Enter" && !event.isComposing && target.matches(FIGURE_INPUT) && !target.closest("form")) {
      // Or this same Enter would press it.
      event.preventDefault();
      return element.current?.querySelector("button")?.focus();
    }
    if (!released && target.matches(`${TAKES_EVERY_KEY}, ${key === " " ? TAKES_SPACE : TAKES_ARROWS}`)) return;
    const figure = element.current?.parentElement?.getBoundingClientRect();
    if (!figure || figure.bottom < 0 || figure.top > window.innerHeight) return;

    const { step, count, seek, toggle } = stepper;
    // On a slide the plain arrows turn the page, which leaves those with Shift for single steps.
    const stride = event.shiftKey && !presenting ? 10 : 1;
    const destination = { ArrowLeft: step - stride, ArrowRight: step + stride, Home: 0, End: count }[key];
    if (key === " ") toggle();
    else if (destination !== undefined) seek(destination);
    else return;
    if (released && target instanceof HTMLElement) target.blur();
    event.preventDefault();
  });
  useEffect(() => {
    const onPointer = ({ target }: PointerEvent) => {
      clicked.current = target instanceof Element ? target.closest(CLICKED) : null;
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  }, []);
}
