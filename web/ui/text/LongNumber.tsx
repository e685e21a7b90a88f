import "./text.css";
import { Copy } from "lucide-react";
import { useEffect, useState } from "react";
import type { Point } from "scalarscope";
import { elementText, signed } from "../../model/format.ts";

interface Props {
  /** An integer, shown in decimal, or text such as `elementText` gives. */
  readonly value: bigint | string;
  /** The most characters to show. */
  readonly most?: number;
}

const Outcome = ({ children }: { children: string | undefined }) =>
  children && (
    <span className="copy-outcome" role="status">
      {children}
    </span>
  );

/** A number, shortened in the middle if it is long. A click copies it whole, and so does selecting it. */
export function LongNumber({ value, most = 17 }: Props) {
  const text = String(value);
  const [copy, outcome] = useCopy(text);
  const shown = typeof value === "bigint" ? signed(value) : text;
  const className = text.startsWith("0x") ? "number hex" : "number";
  if (shown.length <= most) return <span className={className}>{shown}</span>;

  const kept = Math.floor((most - 1) / 2);
  return (
    <button type="button" className={className} title={`${text}\nClick to copy`} onClick={copy}>
      {shown.slice(0, kept)}
      <span className="number-middle">{shown.slice(kept, -kept)}</span>
      {shown.slice(-kept)}
      <Outcome>{outcome}</Outcome>
    </button>
  );
}

/** "(x, y)", or "(X : Y : 0)" at infinity, with each coordinate a `LongNumber`. */
export function LongPoint({ point, most }: { point: Point; most: number }) {
  const [x, y, z] = point.coordinates;
  const element = (value: bigint) => (
    <LongNumber value={z === 0n && value < 2n ? value : elementText(value, point.curve.field)} most={most} />
  );
  return (
    <span className="number">
      ({element(x)}
      {z === 0n ? " : " : ", "}
      {element(y)}
      {z === 0n && " : 0"})
    </span>
  );
}

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [copy, outcome] = useCopy(text);
  return (
    <button type="button" className="copy-button" onClick={copy}>
      <Copy /> {children}
      <Outcome>{outcome}</Outcome>
    </button>
  );
}

/** Pages without the clipboard API, such as those on plain HTTP or in an iframe, can still answer a copy command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}

/** A function that copies `text`, and for a moment afterwards a word on how that went. */
export function useCopy(text: string): [copy: () => void, outcome: string | undefined] {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    if (outcome === undefined) return undefined;
    const timer = window.setTimeout(() => setOutcome(undefined), 1400);
    return () => window.clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome(copyByCommand(text) ? "Copied" : "The browser refused to copy");
    }
  }
  return [copy, outcome];
}
