import "./export.css";
import { Copy, Download } from "lucide-react";
import { type MouseEvent, useState } from "react";
import { currentAddress } from "../../app/state/location.ts";
import { Button, IconButton } from "../inputs/Button.tsx";
import { Alert } from "../inputs/Field.tsx";
import { Dialog } from "../page/Dialog.tsx";
import { useCopy } from "../text/LongNumber.tsx";
import { type Figure, figuresIn } from "./figures.ts";
import { download, type TextFormat, useTextExports } from "./textExports.tsx";

const fileName = (ending: string): string =>
  `scalarscope-${/\w+/.exec(currentAddress().path)?.[0] ?? "home"}-${ending}`;

function TextButtons({ format: { label, ending, type, write } }: { format: TextFormat }) {
  const [text] = useState(write);
  const [copy, outcome] = useCopy(text);
  return (
    <span className="export-pair">
      <Button label={label} onClick={() => download(fileName(ending), type, text)} />
      <button type="button" className="button" aria-label={`Copy ${label}`} title={`Copy ${label}`} onClick={copy}>
        <Copy />
      </button>
      <span role="status">{outcome && <span className="copy-outcome">{outcome}</span>}</span>
    </span>
  );
}

function ExportDialog({ scope, onClose }: { scope: Element; onClose: () => void }) {
  const registered = useTextExports();
  const [texts] = useState(() => [...registered].sort((a, b) => a.title.localeCompare(b.title)));
  const [figures] = useState(() => figuresIn(scope));
  const [problem, setProblem] = useState<string>();

  async function save(figure: Figure, format: "svg" | "png") {
    try {
      const { drawPicture, toPng } = await import("./picture/picture.ts");
      const picture = await drawPicture(figure);
      const name = fileName(`${figure.slug}.${format}`);
      if (format === "svg") download(name, "image/svg+xml", picture.svg);
      else download(name, "image/png", await toPng(picture));
      setProblem(undefined);
    } catch (error) {
      setProblem(`The picture could not be made. ${error instanceof Error ? error.message : ""}`);
    }
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      <ul>
        {figures.map((figure) => (
          <li key={figure.slug} className="row">
            <p>{figure.title}</p>
            <Button label="SVG" onClick={() => save(figure, "svg")} />
            <Button label="PNG" onClick={() => save(figure, "png")} />
          </li>
        ))}
        {texts.map(({ title, formats }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list is fixed while the dialog is open
          <li key={index} className="row">
            <p>{title}</p>
            {formats.map((format) => (
              <TextButtons key={format.label} format={format} />
            ))}
          </li>
        ))}
      </ul>
      <Alert>{problem}</Alert>
      <p className="note">A picture shows the whole figure, at this step and in this theme.</p>
    </Dialog>
  );
}

/** The button that exports the figures of its main figure, section or fold, and the texts of the nearest `ExportScope`. */
export function ExportMenu() {
  const [scope, setScope] = useState<Element | null>();
  const open = ({ currentTarget }: MouseEvent) => setScope(currentTarget.closest(".main-figure, .unfolded, .section"));
  return (
    <div className="export" data-export="skip">
      <IconButton icon={Download} label="Export the figure" aria-haspopup="dialog" onClick={open} />
      {scope && <ExportDialog scope={scope} onClose={() => setScope(undefined)} />}
    </div>
  );
}
