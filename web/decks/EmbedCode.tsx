import "./decks.css";
import { useState } from "react";
import { Field, Select } from "../ui/inputs/Field.tsx";
import { CopyButton } from "../ui/text/LongNumber.tsx";
import { figureLink, figuresOnPage } from "./figures.ts";
import { embedAddress } from "./link.ts";

/** Written by the browser, which knows what to escape. An inert document's frame loads nothing. */
function iframeCode(src: string, title: string, height: number): string {
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  const attributes = { src, title, width: "100%", height, style: "border: 0", loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

export default function EmbedCode() {
  const [figures] = useState(figuresOnPage);
  const [figure, setFigure] = useState("");
  const address = embedAddress(figureLink(figure), window.location.href);
  const code = iframeCode(address, figures.find(({ value }) => value === figure)?.heading ?? "", 600);
  const local = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(address);

  return (
    <div className="deck-form">
      <Select label="Figure" hint="as it stands now" options={figures} text={figure} onText={setFigure} />
      <Field className="word-field" label="HTML" hint="for a course page or a blog">
        {(control) => (
          <textarea {...control} className="code" rows={5} readOnly value={code} onFocus={(e) => e.target.select()} />
        )}
      </Field>
      {local && (
        <p className="note">
          This copy of the explorer is on your own computer. For others to see the figure, put the explorer on a web
          server and change the address up to the #.
        </p>
      )}
      <div className="deck-form-end">
        <a href={address} target="_blank" rel="noreferrer">
          See it by itself
        </a>
        <CopyButton text={code}>Copy the HTML</CopyButton>
      </div>
    </div>
  );
}
