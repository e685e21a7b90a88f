import { Copy } from "lucide-react";
import { useState } from "react";
import { currentAddress } from "../../app/state/location.ts";
import { Dialog } from "../page/Dialog.tsx";
import { useCopy } from "../text/LongNumber.tsx";
import { download } from "./download.ts";
import { type Figure, figuresIn } from "./figures.ts";
import { type TextFormat, useTextExports } from "./textExports.tsx";

const fileName = (ending: string): string =>
  `scalarscope-${/\w+/.exec(currentAddress().path)?.[0] ?? "home"}-${ending}`;

function TextButtons({ format: { label, ending, type, write } }: { format: TextFormat }) {
  const [text] = useState(write);
  const [copy, outcome] = useCopy(text);
  return (
    <span className="export-pair">
      <button type="button" className="button" onClick={() => download(fileName(ending), type, text)}>
        {label}
      </button>
      <button type="button" className="button" aria-label={`Copy ${label}`} title={`Copy ${label}`} onClick={copy}>
        <Copy />
      </button>
      <span role="status">{outcome && <span className="copy-outcome">{outcome}</span>}</span>
    </span>
  );
}

export function ExportDialog({ scope, onClose }: { scope: Element; onClose: () => void }) {
  const gathered = useTextExports();
  const [offers] = useState(() => [...gathered].sort((a, b) => a.title.localeCompare(b.title)));
  const [figures] = useState(() => figuresIn(scope));
  const [problem, setProblem] = useState<string>();

  async function save(figure: Figure, format: "svg" | "png") {
    try {
      const { takePicture, toPng } = await import("./picture/index.ts");
      const picture = await takePicture(figure);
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
      {() => (
        <>
          <ul>
            {figures.map((figure) => (
              <li key={figure.slug}>
                <p>{figure.title}</p>
                {(["svg", "png"] as const).map((format) => (
                  <button key={format} type="button" className="button" onClick={() => save(figure, format)}>
                    {format.toUpperCase()}
                  </button>
                ))}
              </li>
            ))}
            {offers.map(({ title, formats }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list is fixed while the dialog is open
              <li key={index}>
                <p>{title}</p>
                {formats.map((format) => (
                  <TextButtons key={format.label} format={format} />
                ))}
              </li>
            ))}
          </ul>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <p className="note">A picture shows the whole figure, at this step and in this theme.</p>
        </>
      )}
    </Dialog>
  );
}
