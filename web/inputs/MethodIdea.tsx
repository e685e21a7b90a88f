import "./inputs.css";
import { Bar } from "../page/Workbench.tsx";
import type { Patch } from "../state/address.ts";
import { useEmbedded } from "../state/location.ts";
import { drawingLink, IDEAS } from "./methodIdeas.ts";
import { methodLabel } from "./methods.ts";

interface Props {
  readonly name: string;
  readonly w: number | undefined;
  /** With this, it links to the view that draws the method, on these inputs. */
  readonly inputs?: Patch;
}

/** A row of the figure's card that says what the chosen method is. A slide has its own words for that. */
export function MethodIdea({ name, w, inputs }: Props) {
  const idea = IDEAS[name];
  if (useEmbedded() || !idea) return null;
  const link = inputs && drawingLink(name, w, inputs);
  return (
    <Bar className="method-idea">
      <p data-export="skip">
        <b>{methodLabel(name, w)}.</b> {idea.text} {link && <a href={link}>See it drawn</a>}
      </p>
    </Bar>
  );
}
