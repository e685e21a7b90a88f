import { Dialog } from "../../ui/page/Dialog.tsx";
import type { Deck } from "../deck.ts";
import { Outline } from "../Outline.tsx";
import { KeyList } from "./KeyList.tsx";

export function KeyHelp({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {() => <KeyList />}
    </Dialog>
  );
}

interface Props {
  readonly deck: Deck;
  readonly index: number;
  readonly onChoose: (index: number) => void;
  readonly onClose: () => void;
}

export function JumpList({ deck, index, onChoose, onClose }: Props) {
  return (
    <Dialog title="Outline" onClose={onClose}>
      {(close) => (
        <Outline
          slides={deck.slides}
          index={index}
          onChoose={(chosen) => {
            close();
            onChoose(chosen);
          }}
        />
      )}
    </Dialog>
  );
}
