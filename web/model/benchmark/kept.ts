// Measurements, kept for as long as the tab lives, so that leaving and coming Back loses none.

/** Also in memory, since a frame may have no storage, and a long run may not fit it. */
const memory = new Map<string, unknown>();

const itemOf = (key: string): string => `scalarscope.measured.${key}`;

export function keep(key: string, value: unknown): void {
  memory.set(key, value);
  try {
    sessionStorage.removeItem(itemOf(key));
    sessionStorage.setItem(itemOf(key), JSON.stringify(value));
  } catch {
    // It then lasts until the page is left.
  }
}

export function kept<T>(key: string): T | undefined {
  if (memory.has(key)) return memory.get(key) as T;
  try {
    return JSON.parse(sessionStorage.getItem(itemOf(key)) ?? "") as T;
  } catch {
    return undefined;
  }
}
