// Where code came from, which tells whether its macros are likely to be expanded anew at each use.
// Fuel must not depend on what a cache happens to hold, so that is judged from the code alone.

export interface Origin {
  /** How many times over macros have multiplied the text that it stands in. */
  readonly growth: number;
  /** It was made to run once, as by `eval`. */
  readonly isDisposable: boolean;
}

export const WRITTEN: Origin = { growth: 1, isDisposable: false };
export const DISPOSABLE: Origin = { growth: 1, isDisposable: true };

export function lasting(origin: Origin): Origin {
  return origin.isDisposable ? { ...origin, isDisposable: false } : origin;
}
