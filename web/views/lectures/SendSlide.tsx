import { FolderInput } from "lucide-react";
import { useState } from "react";
import { SlideAdded, useDeckChooser } from "../../decks/DeckChooser.tsx";
import type { Slide } from "../../decks/deck.ts";
import { Dialog } from "../../ui/page/Dialog.tsx";

interface Props {
  /** The deck that has the slide. */
  readonly id: string;
  readonly slide: Slide | undefined;
  /** Takes the slide out of its deck. A ready lecture has no such thing. */
  readonly remove: (() => void) | undefined;
}

function Form({ id, slide, remove, close }: Props & { close: () => void }) {
  const chooser = useDeckChooser(id);
  const [added, setAdded] = useState<string>();
  if (added) return <SlideAdded id={added} what="It" onward="Stay here" close={close} />;

  const copy = () => slide && setAdded(chooser.add(slide));
  function move() {
    copy();
    remove?.();
  }
  const full = chooser.problem !== undefined;
  return (
    <div className="deck-form">
      {chooser.fields}
      <div className="deck-form-end">
        {full && (
          <p className="problem" role="alert">
            {chooser.problem}
          </p>
        )}
        <button type="button" className={remove ? "button" : "button primary"} disabled={full} onClick={copy}>
          Copy the slide
        </button>
        {remove && (
          <button type="button" className="button primary" disabled={full} onClick={move}>
            Move the slide
          </button>
        )}
      </div>
    </div>
  );
}

/** A button that copies or moves a slide to another deck, and its dialog, which outlasts a deck's last slide. */
export function useSendSlide(props: Props) {
  const [open, setOpen] = useState(false);
  return {
    button: (
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <FolderInput /> To another deck
      </button>
    ),
    dialog: open && (
      <Dialog title="To another deck" onClose={() => setOpen(false)}>
        {(close) => <Form {...props} close={close} />}
      </Dialog>
    ),
  };
}
