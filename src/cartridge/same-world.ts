import { eachPartOf, Text, type Value, WholeDouble } from "../liscript/values.ts";

/** Whether two states are equal, as `eq?` would say. It is quick, since they share what a move has left alone. */
export function isSameWorld(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (a.constructor !== b.constructor) return false;
  if (a instanceof Text || a instanceof WholeDouble) return a.value === (b as typeof a).value;
  const others = eachPartOf(b)[Symbol.iterator]();
  for (const part of eachPartOf(a)) {
    const other = others.next();
    if (other.done || !isSameWorld(part, other.value)) return false;
  }
  return others.next().done === true;
}
