import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from "lucide-react";
import { useState } from "react";
import { views } from "../../app/shell/views.ts";
import { LIMITS, type Slide, titleOf } from "../../decks/deck.ts";
import { changeSlide, insertSlide, type KeptSlide, moveSlide, removeSlide, withId } from "../../decks/edits.ts";
import { readPastedLink } from "../../decks/link.ts";
import { fitted, openingStep, stopsAhead } from "../../decks/presenter/moves.ts";
import { readStops, stopsText } from "../../decks/stops.ts";
import { store } from "../../decks/useShelf.ts";
import { WordFields } from "../../decks/WordFields.tsx";
import { parseAddress } from "../../model/address.ts";
import { plural } from "../../model/format.ts";
import { InputError, numberIn } from "../../model/query.ts";
import { TextField } from "../../ui/inputs/TextField.tsx";

function viewName(text: string): string {
  const { path } = parseAddress(readPastedLink(text));
  const view = views.find((candidate) => candidate.path === path);
  if (!view) throw new InputError("The explorer has no such view.");
  return view.name;
}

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

/** The steps that a clicker will visit. `steps` is how many the figure has, once its preview has said so. */
const visited = (slide: Slide, steps = Number.POSITIVE_INFINITY): number[] => stopsAhead(fitted(slide, steps));

function StopsRemark({ slide, steps }: { slide: Slide; steps: number | undefined }) {
  const stops = visited(slide, steps);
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

export function SlideEditor({ id, slide, steps }: { id: string; slide: KeptSlide; steps: number | undefined }) {
  const change = (fields: Partial<Slide>) => store.edit(id, changeSlide(slide.id, fields));
  const link = useSpelling(slide.link, String, readPastedLink, (value) => change({ link: value }));
  const stops = useSpelling(slide.stops, stopsText, readStops, (value) => change({ stops: value }));
  const minutes = useSpelling(
    slide.minutes,
    (value) => String(value || ""),
    readMinutes,
    (value) => change({ minutes: value }),
  );

  return (
    <div className="deck-form">
      <WordFields words={slide} onChange={change} />
      <TextField label="Link" describe={viewName} {...link} />
      <div className="deck-form-row">
        <TextField
          label="Stops"
          placeholder="1-4, 9"
          describe={(text) => plural(visited({ ...slide, stops: readStops(text) }, steps).length, "click")}
          {...stops}
        />
        <TextField label="Minutes" describe={(text) => (readMinutes(text) > 0 ? "planned" : "")} {...minutes} />
      </div>
      <StopsRemark slide={slide} steps={steps} />
    </div>
  );
}

interface Props {
  readonly id: string;
  readonly slide: KeptSlide;
  readonly index: number;
  readonly count: number;
  readonly show: (index: number) => void;
}

export function SlideActions({ id, slide, index, count, show }: Props) {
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
      <button type="button" className="button" aria-disabled={index === 0} onClick={() => move(index - 1)}>
        <ArrowUp /> Earlier
      </button>
      <button type="button" className="button" aria-disabled={index === count - 1} onClick={() => move(index + 1)}>
        <ArrowDown /> Later
      </button>
      <button type="button" className="button" disabled={count >= LIMITS.slides} onClick={duplicate}>
        <CopyPlus /> Duplicate
      </button>
      <button type="button" className="button" onClick={remove}>
        <Trash2 /> Delete slide
      </button>
    </>
  );
}
