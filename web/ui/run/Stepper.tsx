import "./run.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, use, useLayoutEffect, useRef } from "react";
import { StepCountListener } from "./stepCount.ts";
import { HURRIED_ABOVE, SPEEDS, type StepperState } from "./useStepper.ts";
import { useStepperKeys } from "./useStepperKeys.ts";

interface Props {
  readonly stepper: StepperState;
  /** The present step in words, which a screen reader announces. */
  readonly narration?: string;
}

export function Stepper({ stepper, narration }: Props) {
  const { step, count, playing, speed, complaint, seek, toggle, setSpeed } = stepper;
  const element = useRef<HTMLFieldSetElement>(null);
  useStepperKeys(element, stepper);
  const report = use(StepCountListener);
  useLayoutEffect(() => {
    report(count);
    return () => report(0);
  }, [report, count]);

  const jump = (label: string, key: string, target: number, icon: ReactNode) => (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={`${label} (${key})`}
      aria-disabled={target === step || target < 0 || target > count}
      // Space presses the focused button. A click leaves the focus on the page, where space plays.
      onMouseDown={(event) => {
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      }}
      onClick={() => seek(target)}
    >
      {icon}
    </button>
  );

  return (
    <fieldset ref={element} className="stepper" aria-label="Stepper" data-hurried={playing && speed > HURRIED_ABOVE}>
      <button type="button" className="button primary" title="Space" disabled={count === 0} onClick={toggle}>
        {playing ? <Pause /> : <Play />}
        {playing ? "Pause" : "Play"}
      </button>
      <span className="stepper-jumps">
        {jump("First step", "Home", 0, <ChevronFirst />)}
        {jump("Step back", "←", step - 1, <ChevronLeft />)}
        {jump("Step forward", "→", step + 1, <ChevronRight />)}
        {jump("Last step", "End", count, <ChevronLast />)}
      </span>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={count}
        value={step}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <span className="stepper-count" style={{ minWidth: `${2 * String(count).length + 7}ch` }}>
        step {step} of {count}
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
        {SPEEDS.map((rate) => (
          <option key={rate} value={rate}>
            {rate} {rate === 1 ? "step" : "steps"}/s
          </option>
        ))}
      </select>
      <span className="visually-hidden" aria-live={playing ? "off" : "polite"}>
        {narration}
      </span>
      {complaint && (
        <p className="stepper-complaint" role="alert">
          {complaint}
        </p>
      )}
    </fieldset>
  );
}
