import { type CSSProperties, useEffect, useRef, useState } from "react";
import { frameAddress } from "../../app/offline/documents.ts";
import type { Slide } from "../../decks/deck.ts";
import { embedAddress } from "../../decks/link.ts";
import { SlideHead } from "../../decks/SlideHead.tsx";
import { useSize } from "../../ui/drawing/useSize.ts";

/** In pixels: as many rem across as presenter mode has, so the figure is laid out as the hall will see it. */
const WIDTH = { plain: 1096, withTools: 1368 };
const SETTLING_MS = 200;

/** Each new link loads the explorer again, so one that is being typed must first hold still. */
function useSettled(link: string): string {
  const [settled, setSettled] = useState(link);
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(link), SETTLING_MS);
    return () => window.clearTimeout(timer);
  }, [link]);
  return settled;
}

/** How many steps the figure at a link has. */
export interface FigureSteps {
  readonly link: string;
  readonly steps: number;
}
type OnSteps = (figure: FigureSteps) => void;

function Frame({ link, style, onSteps }: { link: string; style: CSSProperties; onSteps: OnSteps }) {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    function hear({ source, data }: MessageEvent) {
      if (source === frame.current?.contentWindow && Number.isInteger(data?.steps))
        onSteps({ link, steps: data.steps });
    }
    window.addEventListener("message", hear);
    return () => window.removeEventListener("message", hear);
  }, [link, onSteps]);

  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = frameAddress();
    void made.then(setAddress);
    return () => void made.then(URL.revokeObjectURL);
  }, []);
  return address && <iframe ref={frame} title="The slide’s figure" src={embedAddress(link, address)} style={style} />;
}

/** The slide in small. A view reads the address of its document, so its figure needs a document of its own. */
export function Preview({ slide, onSteps }: { slide: Slide; onSteps: OnSteps }) {
  const [ref, size] = useSize();
  const link = useSettled(slide.link);
  const width = /[?&]tools=1/.test(link) ? WIDTH.withTools : WIDTH.plain;
  const scale = size ? size.width / width : 1;

  return (
    <figure className="slide-preview" aria-label="The slide">
      <div>
        <SlideHead slide={slide} />
        <div ref={ref} className="slide-frame">
          {/* A new frame for each link: changing `src` would add to the page's history. */}
          {size && (
            <Frame key={link} link={link} onSteps={onSteps} style={{ width, height: size.height / scale, scale }} />
          )}
        </div>
      </div>
    </figure>
  );
}
