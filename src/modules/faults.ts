// Putting into words what has gone wrong in a user's JavaScript.
import { CodeError } from "../common/user-error.ts";

/** Where some code came from. */
export interface Origin {
  /** For messages, such as "pig.js". */
  readonly name: string;
  /** The innermost place of a stack trace that is in the user's code, such as "pig.js:12:5". */
  placeIn?(stack: string): string | undefined;
}

const LONGEST_SKETCH = 80;

/** A value in a few characters. */
export function sketch(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof (value as PromiseLike<unknown> | null)?.then === "function") return "a promise";
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    const text = JSON.stringify(value);
    return text.length > LONGEST_SKETCH ? `${text.slice(0, LONGEST_SKETCH)}...` : text;
  } catch {
    return "an object";
  }
}

/** An error may come from another realm or another copy of Playfold, where `instanceof` fails. */
export function isError(thrown: unknown): thrown is Error {
  return typeof (thrown as Error | null)?.message === "string";
}

/** `activity` is such as "step" or "loading". */
export function thrownIn(origin: Origin, activity: string, thrown: unknown): CodeError {
  const place = isError(thrown) ? origin.placeIn?.(String(thrown.stack)) : undefined;
  const what = isError(thrown) ? `${thrown.name}: ${thrown.message}` : sketch(thrown);
  return new CodeError(`${place ?? origin.name}: ${activity} threw ${what}`, { cause: thrown });
}

/** A promise is never awaited, so its failure must not be reported a second time. */
export function ignoreIfPromise(value: unknown): void {
  (value as Partial<Promise<unknown>> | null)?.catch?.(() => {});
}
