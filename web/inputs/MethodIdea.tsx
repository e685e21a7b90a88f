import "./inputs.css";
import { Bar } from "../page/Workbench.tsx";
import { linkTo } from "../state/address.ts";
import { useEmbedded } from "../state/location.ts";
import { IDEAS } from "./methodIdeas.ts";
import { methodLabel } from "./methods.ts";

interface Props {
  readonly name: string;
  readonly w: number | undefined;
  /** With this, it links to the view that draws the method, on that curve. */
  readonly curveText?: string;
}

/** A row of the figure's card that says what the chosen method is. A slide has its own words for that. */
export function MethodIdea({ name, w, curveText }: Props) {
  const idea = IDEAS[name];
  if (useEmbedded() || !idea) return null;
  const [path, method = name] = idea.drawn ?? [];
  return (
    <Bar className="method-idea">
      <p data-export="skip">
        <b>{methodLabel(name, w)}.</b> {idea.text}{" "}
        {path && curveText && <a href={linkTo(path, { curve: curveText, method })}>See it drawn</a>}
      </p>
    </Bar>
  );
}
