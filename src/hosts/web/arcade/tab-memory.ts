// What the arcade remembers for as long as its tab is open, so that a reload loses nothing.
import * as v from "valibot";

const PREFIX = "playfold/tab/1/";

/** Undefined if there is nothing of that shape, as after an update of the page. */
export function recall<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(PREFIX + key) ?? ""));
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    // First, so that an older value does not stand in for one that has no room.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // A reload then leads one page back, and all else works.
  }
}
