import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from "lucide-react";
import { useState } from "react";
import { parseAddress } from "../../model/address.ts";
import { plural } from "../../model/format.ts";
import { InputError, numberIn } from "../../model/query.ts";
import { Button } from "../../ui/inputs/Button.tsx";
import { TextField } from "../../ui/inputs/TextField.tsx";
import { Dialog } from "../../ui/page/Dialog.tsx";
import { LIMITS, type Slide, titleOf } from "../deck.ts";
import { readPastedLink } from "../links.ts";
import { fitStops, openingStep, readStops, stopsAhead, stopsText } from "../stops.ts";
import { store } from "../storage.ts";
import { changeSlide, insertSlide, moveSlide, removeSlide, type StoredSlide, withId } from "../store.ts";
import { AddSlideForm } from "./AddSlideForm.tsx";
import { SlideTextFields } from "./TextFields.tsx";

const minutesText = (minutes: number): string => String(minutes || "");

const readMinutes = (text: string): number =>
  numberIn(0, LIMITS.minutes)(text.trim().replace(",", ".").replace(/^\./, "0.").replace(/\.$/, "") || "0");

/** Binds a box to a value with many spellings. What was typed stays in the box for as long as it means that value. */
function useSpelling<T>(value: T, write: (value: T) => string, read: (text: string) => T, set: (value: T) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    text: typed !== undefined && write(read(typed)) === write(value) ? typed : write(value),
    onText(text: string) {
      setTyped(text);
      set(read(text));
    },
  };
}

/** The steps that a clicker will visit, in a figure that has so many `steps`. */
const visitedSteps = (slide: Slide, steps = Number.POSITIVE_INFINITY): number[] => stopsAhead(fitStops(slide, steps));

function StopsRemark({ slide, steps }: { slide: Slide; steps: number | undefined }) {
  const stops = visitedSteps(slide, steps);
  if (steps === undefined || String(stops) === String(slide.stops)) return null;
  return (
    <p className="note" role="status">
      {steps === 0
        ? "This figure has no steps"
        : `The figure opens at step ${Math.min(openingStep(slide), steps)} and ends at ${steps}`}
      , so the clicker stops {stops.length === 0 ? "nowhere" : `at ${stopsText(stops)}`}.
    </p>
  );
}

interface EditorProps {
  readonly id: string;
  readonly slide: StoredSlide;
  /** How many steps the slide's figure has, once its preview has said so. */
  readonly steps: number | undefined;
  /** The views that a slide can link to. */
  readonly views: readonly { readonly path: string; readonly name: string }[];
}

/** The fields of one slide. Each change is stored as it is typed. */
export function SlideEditor({ id, slide, steps, views }: EditorProps) {
  const change = (fields: Partial<Slide>) => store.edit(id, changeSlide(slide.id, fields));
  const link = useSpelling(slide.link, String, readPastedLink, (value) => change({ link: value }));
  const stops = useSpelling(slide.stops, stopsText, readStops, (value) => change({ stops: value }));
  const minutes = useSpelling(slide.minutes, minutesText, readMinutes, (value) => change({ minutes: value }));

  function viewName(text: string): string {
    const { path } = parseAddress(readPastedLink(text));
    const view = views.find((candidate) => candidate.path === path);
    if (!view) throw new InputError("The explorer has no such view.");
    return view.name;
  }

  return (
    <div className="deck-form stack">
      <SlideTextFields texts={slide} onChange={change} />
      <TextField label="Link" describe={viewName} {...link} />
      <div className="deck-form-row row">
        <TextField
          label="Stops"
          placeholder="1-4, 9"
          describe={(text) => plural(visitedSteps({ ...slide, stops: readStops(text) }, steps).length, "click")}
          {...stops}
        />
        <TextField label="Minutes" describe={(text) => (readMinutes(text) > 0 ? "planned" : "")} {...minutes} />
      </div>
      <StopsRemark slide={slide} steps={steps} />
    </div>
  );
}

interface ActionsProps extends Pick<EditorProps, "id" | "slide"> {
  readonly index: number;
  readonly count: number;
  readonly show: (index: number) => void;
}

export function SlideActions({ id, slide, index, count, show }: ActionsProps) {
  function move(to: number) {
    if (to < 0 || to >= count) return;
    store.edit(id, moveSlide(slide.id, to));
    show(to);
  }
  function duplicate() {
    store.edit(id, insertSlide(withId(slide), index + 1));
    show(index + 1);
  }
  const remove = () =>
    store.remove(id, `the slide “${titleOf(slide)}”`, removeSlide(slide.id), insertSlide(slide, index));

  return (
    <>
      <Button icon={ArrowUp} label="Earlier" aria-disabled={index === 0} onClick={() => move(index - 1)} />
      <Button icon={ArrowDown} label="Later" aria-disabled={index === count - 1} onClick={() => move(index + 1)} />
      <Button icon={CopyPlus} label="Duplicate" disabled={count >= LIMITS.slides} onClick={duplicate} />
      <Button icon={Trash2} label="Delete slide" onClick={remove} />
    </>
  );
}

interface SendProps {
  /** The id of the deck that has the slide. */
  readonly id: string;
  readonly slide: Slide | undefined;
  /** A slide of a ready lecture has no id, and can only be copied. */
  readonly slideId: string | undefined;
  readonly onClose: () => void;
}

/** The dialog that copies or moves a slide to another deck. */
export function SendSlideDialog({ id, slide, slideId, onClose }: SendProps) {
  const move = slideId ? [{ label: "Move the slide", afterwards: () => store.edit(id, removeSlide(slideId)) }] : [];
  return (
    <Dialog title="To another deck" onClose={onClose}>
      {(close) => (
        <AddSlideForm
          slide={slide}
          source={id}
          actions={[{ label: "Copy the slide" }, ...move]}
          confirmation={{ subject: "It", closeLabel: "Stay here", close }}
        />
      )}
    </Dialog>
  );
}
