import "./inputs.css";
import { useEmbedded } from "../../app/state/location.ts";
import type { Patch } from "../../model/links/address.ts";
import { drawingLink, IDEAS } from "../../model/methodIdeas.ts";
import { methodLabel } from "../../model/methods.ts";
import { Bar } from "../page/Workbench.tsx";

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
