import { currentAddress } from "../app/state/location.ts";
import { linkTo } from "../model/address.ts";
import type { Option } from "../ui/inputs/Field.tsx";
import { bareLink } from "./link.ts";

const TOOLS = "+tools";

/** The figures of the page now shown, each with a heading that would suit it. */
export function figuresOnPage(): (Option & { heading: string })[] {
  const heading = document.querySelector("h1")?.textContent ?? "";
  const sections = [...document.querySelectorAll<HTMLElement>("[data-section]")].map(({ dataset, ariaLabel }) => ({
    value: dataset.section ?? "",
    label: ariaLabel ?? "",
    heading: ariaLabel ?? "",
  }));
  return [
    { value: "", label: "The main figure", heading },
    { value: TOOLS, label: "The main figure, with its inputs and panes", heading },
    ...sections,
  ];
}

/** The link to one of `figuresOnPage`, in its present state. */
export function figureLink(figure: string): string {
  const { path, query } = currentAddress();
  const choice = figure === TOOLS ? { only: null, tools: 1 } : { only: figure || null, tools: null };
  return bareLink(linkTo(path, choice, query));
}
