import { linkTo, type Patch, parseAddress } from "../model/address.ts";
import { InputError } from "../model/query.ts";
import { LIMITS } from "./deck.ts";

export const LECTURES = "/lectures";

/** The same view and state as `link`, with some keys changed. */
export function relink(link: string, patch: Patch): string {
  const { path, query } = parseAddress(link);
  return linkTo(path, patch, query);
}

/** `link` without the keys of embeds and of presenter mode. */
export const bareLink = (link: string): string => relink(link, { embed: null, present: null, slide: null });

/** Checks a slide's link. It must be a fragment and nothing else, so that following it cannot leave the page. */
export function readLink(text: string): string {
  if (!/^#\/[a-z\d-]*(\?.*)?$/.test(text)) {
    throw new InputError("A slide can link only to a view of the explorer, such as #/staircase?k=703.");
  }
  if (parseAddress(text).path === LECTURES) throw new InputError("A slide cannot show the lectures themselves.");
  if (text.length > LIMITS.link) throw new InputError(`A link can have ${LIMITS.link} characters at most.`);
  return text;
}

/** A slide's link from a pasted address, of this copy of the explorer or of another. Only the fragment is kept. */
export const readPastedLink = (text: string): string => readLink(bareLink(readLink(text.trim().replace(/^[^#]*/, ""))));

/** The link that opens a deck in presenter mode, at a slide counted from 1. */
export const startLink = (deck: string, slide = 1): string => linkTo(LECTURES, { present: deck, slide });

/** The link that opens a deck on the lectures page. */
export const deckLink = (deck: string, slide = 1): string => linkTo(LECTURES, { deck, at: slide > 1 ? slide : null });

/** The whole address of a bare figure, wherever this copy of the explorer is kept. */
export const embedAddress = (link: string, page: string): string =>
  page.replace(/#.*/s, "") + relink(bareLink(link), { embed: 1 });

/** The address while `link` is shown as a slide. It has the view's own path, so a view needs no presenter code. */
export const presentedLink = (link: string, deck: string, slide: number, step?: number): string =>
  relink(bareLink(link), { ...(step !== undefined && { step }), present: deck, slide });
