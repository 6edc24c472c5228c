// For finding out which code never runs.
import type { Place } from "../values/place.ts";
import type { Value } from "../values/values.ts";

/** Each expression waits to be analysed until it is first evaluated, so watching costs nothing after that. */
export interface Watcher {
  /**
   * Is told of an expression that may be evaluated, and gives what to call if it ever is. An atom
   * has no place of its own, and comes with that of the cell which holds it.
   */
  waitFor(expression: Value, cell?: Place): () => void;
}
