/** Text that cannot be used. Its message is shown to the person who wrote the text, so it says what would do. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export type Attempt<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

/** Runs `read`, and turns a refusal of its input into a message. Any other error is a bug, and is thrown on. */
export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Error && ["InputError", "CurveError"].includes(error.name)) return { problem: error.message };
    throw error;
  }
}
