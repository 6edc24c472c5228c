// Where code came from, which tells whether its macros are likely to be expanded anew at each use.
// As far as it can be, that is judged from the code alone, so that fuel does not depend on a cache.

export interface Origin {
  /** Shared by all that one written use of a macro has led to, and counts the cells of that. */
  readonly expanded?: { cells: number };
  /** It was made to run once, as by `eval`. */
  readonly isDisposable: boolean;
  /** It takes the place of code that the cache had no room for. */
  readonly isRemade?: boolean;
}

export const WRITTEN: Origin = { isDisposable: false };
export const DISPOSABLE: Origin = { isDisposable: true };

export function lasting(origin: Origin): Origin {
  return origin.isDisposable ? { ...origin, isDisposable: false } : origin;
}
