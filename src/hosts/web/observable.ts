// State that lives outside the components that show it.
import { useLayoutEffect, useReducer } from "preact/hooks";

export class Observable {
  /** Counts the changes. */
  version = 0;
  readonly #listeners = new Set<() => void>();

  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    this.version++;
    for (const listener of this.#listeners) listener();
  }
}

/** Draws the component again after each change. */
export function useChanges(observable: Observable): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const versionDrawn = observable.version;
  useLayoutEffect(() => {
    // It may have changed while the rest of the page was drawn, before anything listened.
    if (observable.version !== versionDrawn) redraw();
    return observable.listen(redraw);
  }, [observable]);
}
