import type { UrlState } from "../../app/state/useUrlState.ts";
import { type Choice, Segmented } from "./Choices.tsx";

interface Props {
  readonly label: string;
  readonly options: readonly Choice[];
  readonly url: Pick<UrlState<unknown>, "bind" | "set">;
  /** The keys in use whose defaults differ from scene to scene. A switch writes them out, so that their values stay. */
  readonly kept: readonly string[];
}

/** Sets the key `show`. */
export const ScenePicker = ({ url: { bind, set }, kept, ...choices }: Props) => (
  <Segmented
    {...choices}
    text={bind("show").text}
    onText={(show) => set({ show, ...Object.fromEntries(kept.map((key) => [key, bind(key).text])) })}
  />
);
