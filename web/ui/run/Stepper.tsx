import "./run.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon, Pause, Play } from "lucide-react";
import { type RefObject, use, useLayoutEffect, useRef } from "react";
import { usePresenting } from "../../app/state/location.ts";
import { Button, IconButton } from "../inputs/Button.tsx";
import { releaseFocus, TEXT_BOX, useListener } from "../inputs/events.ts";
import { Alert } from "../inputs/Field.tsx";
import { FAST_ABOVE, SPEEDS, StepCountListener, type StepperState } from "./useStepper.ts";

interface Props {
  readonly stepper: StepperState;
  /** The present step in words, which a screen reader announces. */
  readonly narration?: string;
}

export function Stepper({ stepper, narration }: Props) {
  const { step, count, playing, speed, problem, seek, toggle, setSpeed } = stepper;
  const element = useRef<HTMLFieldSetElement>(null);
  useStepperKeys(element, stepper);
  const report = use(StepCountListener);
  useLayoutEffect(() => {
    report(count);
    return () => report(0);
  }, [report, count]);

  const jump = (label: string, key: string, target: number, icon: LucideIcon) => (
    <IconButton
      {...{ label, icon }}
      title={`${label} (${key})`}
      aria-disabled={target === step || target < 0 || target > count}
      // Space presses the focused button. A click leaves the focus on the page, where space plays.
      onMouseDown={(event) => {
        event.preventDefault();
        releaseFocus();
      }}
      onClick={() => seek(target)}
    />
  );

  return (
    <fieldset ref={element} className="stepper row" aria-label="Stepper" data-fast={playing && speed > FAST_ABOVE}>
      <Button
        primary
        label={playing ? "Pause" : "Play"}
        icon={playing ? Pause : Play}
        title="Space"
        disabled={count === 0}
        onClick={toggle}
      />
      <span className="stepper-jumps">
        {jump("First step", "Home", 0, ChevronFirst)}
        {jump("Step back", "←", step - 1, ChevronLeft)}
        {jump("Step forward", "→", step + 1, ChevronRight)}
        {jump("Last step", "End", count, ChevronLast)}
      </span>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={count}
        value={step}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <span className="stepper-count muted tabular" style={{ minWidth: `${2 * String(count).length + 7}ch` }}>
        step {step} of {count}
      </span>
      <select
        className="muted"
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((rate) => (
          <option key={rate} value={rate}>
            {rate} {rate === 1 ? "step" : "steps"}/s
          </option>
        ))}
      </select>
      <span className="visually-hidden" aria-live={playing ? "off" : "polite"}>
        {narration}
      </span>
      <Alert className="stepper-problem highlighted">{problem}</Alert>
    </fieldset>
  );
}

const TAKES_EVERY_KEY = `${TEXT_BOX}, select`;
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
function useStepperKeys(element: RefObject<HTMLElement | null>, stepper: StepperState): void {
  const presenting = usePresenting();
  const clicked = useRef<Element | null>(null);
  useListener(document, "pointerdown", ({ target }) => {
    clicked.current = target instanceof Element ? target.closest(CLICKED) : null;
  });
  useListener(document, "keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || key === "Shift") return;
    if (!(target instanceof Element) || target.matches("dialog *")) return;
    const released = target === clicked.current && KEYS.includes(key);
    clicked.current = null;
    if (key === "Enter" && !event.isComposing && target.matches(FIGURE_INPUT) && !target.closest("form")) {
      // Keeps this Enter from also clicking the button that gets the focus.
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
}
