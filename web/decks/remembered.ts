import { useState } from "react";

export interface Remembered<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
}

/** A record that outlasts a reload. Where storage is blocked or full, it lasts as long as the page. */
export function remembered<Value extends object>(
  storage: "localStorage" | "sessionStorage",
  key: string,
  initial: Value,
): Remembered<Value> {
  let unsaved: Value | undefined;
  return {
    get() {
      try {
        return unsaved ?? { ...initial, ...JSON.parse(window[storage].getItem(key) ?? "{}") };
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

/** Such a record as a component's state, with a function that changes some of its fields. */
export function useRemembered<Value>(record: Remembered<Value>): [Value, (fields: Partial<Value>) => void] {
  const [value, setValue] = useState(record.get);
  function change(fields: Partial<Value>) {
    const next = { ...record.get(), ...fields };
    record.set(next);
    setValue(next);
  }
  return [value, change];
}
