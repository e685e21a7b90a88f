import { type CSSProperties, useEffect, useRef, useState } from "react";
import { frameAddress } from "../../app/offline/copies.ts";
import { useSize } from "../../ui/drawing/Drawing.tsx";
import { useListener } from "../../ui/inputs/events.ts";
import type { Slide } from "../deck.ts";
import { embedAddress } from "../links.ts";
import { SlideHead } from "../SlideText.tsx";

/** The frame's width in pixels. It is as many rem as presenter mode has, so the figure is laid out the same. */
const WIDTH = { plain: 1096, withTools: 1368 };
const DEBOUNCE_MS = 200;

/** `link`, once it has stopped changing. Each new link loads the explorer again, which is too slow for each key. */
function useDebounced(link: string): string {
  const [settled, setSettled] = useState(link);
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(link), DEBOUNCE_MS);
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
  useListener(window, "message", ({ source, data }) => {
    if (source === frame.current?.contentWindow && Number.isInteger(data?.steps)) onSteps({ link, steps: data.steps });
  });

  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = frameAddress();
    void made.then(setAddress);
    return () => void made.then(URL.revokeObjectURL);
  }, []);
  return address && <iframe ref={frame} title="The slide’s figure" src={embedAddress(link, address)} style={style} />;
}

/** A small copy of the slide. Its figure is in an iframe, since a view reads its state from its document's address. */
export function Preview({ slide, onSteps }: { slide: Slide; onSteps: OnSteps }) {
  const [ref, size] = useSize();
  const link = useDebounced(slide.link);
  const width = /[?&]tools=1/.test(link) ? WIDTH.withTools : WIDTH.plain;
  const scale = size ? size.width / width : 1;

  return (
    <figure className="slide-preview boxed" aria-label="The slide">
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
