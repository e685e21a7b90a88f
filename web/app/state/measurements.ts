// Timing results in session storage, so that leaving a view and coming Back loses none.

/** A copy in memory, since a frame may have no storage, and a long run may not fit it. */
const memory = new Map<string, unknown>();

const itemOf = (key: string): string => `scalarscope.measured.${key}`;

export function storeMeasurement(key: string, value: unknown): void {
  memory.set(key, value);
  try {
    sessionStorage.removeItem(itemOf(key));
    sessionStorage.setItem(itemOf(key), JSON.stringify(value));
  } catch {
    // The copy in memory lasts until the page is left.
  }
}

export function storedMeasurement<T>(key: string): T | undefined {
  if (memory.has(key)) return memory.get(key) as T;
  try {
    return JSON.parse(sessionStorage.getItem(itemOf(key)) ?? "") as T;
  } catch {
    return undefined;
  }
}
