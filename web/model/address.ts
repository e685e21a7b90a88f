/** The part of the URL after `#`, such as `/staircase?k=703`. */
export interface Address {
  readonly path: string;
  readonly query: string;
}

/** New text for some keys of a query; `null` removes a key. */
export type Patch = Readonly<Record<string, string | number | null>>;

export function parseAddress(hash: string): Address {
  const [path = "", ...rest] = hash.replace(/^#?\/?/, "").split("?");
  return { path: `/${path}`, query: rest.join("?") };
}

/** A plus is a plus, as in a link that someone typed with `k=2^10+1`, and not a form's way to write a space. */
export const keysOf = (query: string): URLSearchParams => new URLSearchParams(query.replaceAll("+", "%2B"));

export function patchQuery(query: string, patch: Patch): string {
  const params = keysOf(query);
  for (const [key, text] of Object.entries(patch)) {
    if (text === null) params.delete(key);
    else params.set(key, String(text));
  }
  // Commas and colons are legal in a fragment, and lists are easier to read with them.
  return params
    .toString()
    .replaceAll("+", "%20")
    .replace(/%2C|%3A/g, decodeURIComponent);
}

/** The `href` of a view in a given state. */
export function linkTo(path: string, patch: Patch = {}, query = ""): string {
  const patched = patchQuery(query, patch);
  return `#${path}${patched && `?${patched}`}`;
}
