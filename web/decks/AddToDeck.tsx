import "./decks.css";
import { useState } from "react";
import { attempt } from "../model/query.ts";
import { Select } from "../ui/inputs/Field.tsx";
import { SlideAdded, useDeckChooser } from "./DeckChooser.tsx";
import { LIMITS, newSlide } from "./deck.ts";
import { figureLink, figuresOnPage } from "./figures.ts";
import { readLink } from "./link.ts";
import { remembered, useRemembered } from "./remembered.ts";
import { StorageTrouble } from "./StorageTrouble.tsx";
import { WordFields, type Words } from "./WordFields.tsx";

/** What was typed stays until it is on a slide, so the dialog can be closed to adjust the figure. */
const draft = remembered<Partial<Words> & { figure?: string }>("sessionStorage", "scalarscope-slide-draft", {});

export default function AddToDeck({ close }: { close: () => void }) {
  const chooser = useDeckChooser();
  const [figures] = useState(figuresOnPage);
  const [{ figure: wanted, ...typed }, change] = useRemembered(draft);
  const [added, setAdded] = useState<string>();

  const { value: figure = "", heading = "" } = figures.find(({ value }) => value === wanted) ?? figures[0] ?? {};
  const words = { title: heading.slice(0, LIMITS.title), text: "", notes: "", ...typed };
  const link = attempt(() => readLink(figureLink(figure)));
  const problem = link.problem ?? chooser.problem;

  function add(event: React.SyntheticEvent) {
    event.preventDefault();
    if (link.value === undefined || problem) return;
    setAdded(chooser.add(newSlide({ link: link.value, ...words })));
    draft.set({});
  }

  if (added) return <SlideAdded id={added} what="This figure" onward="Keep exploring" close={close} />;
  return (
    <form className="deck-form" onSubmit={add}>
      <StorageTrouble />
      {chooser.fields}
      <Select
        label="Figure"
        hint="as it stands now"
        options={figures}
        text={figure}
        onText={(value) => change({ figure: value })}
      />
      <WordFields words={words} onChange={change} />
      <div className="deck-form-end">
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" className="button primary" disabled={problem !== undefined}>
          Add slide
        </button>
      </div>
    </form>
  );
}
