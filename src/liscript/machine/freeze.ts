// Makes all that a program has defined unchangeable, so that calling its functions leaves no trace.
import { eachPartOf } from "../values/parts.ts";
import { HostObject, Pair, type Value } from "../values/values.ts";
import type { Globals, Objection } from "./globals.ts";
import { Closure, Extras, extrasOf, type Scope, variablesOf } from "./scope.ts";

/** Gives the values of the variables that were not frozen yet. */
function freezeScopes(innermost: Scope, objection: Objection): Value[] {
  const values: Value[] = [];
  for (let scope = innermost; scope[1] !== null; scope = scope[1]) {
    const extras = extrasOf(scope) ?? new Extras();
    if (extras.objection) break;
    extras.objection = objection;
    scope[2] = extras;
    // Only code that reckons with extras looks at a scope before it stores there.
    scope[0].family.allowExtras();
    for (const [, value] of variablesOf(scope)) values.push(value);
  }
  return values;
}

/**
 * Freezes the globals and the variables that their functions have captured. An emulated object that
 * changes cannot be frozen: if there is one, this gives it with the global that leads to it.
 */
export function freeze(
  globals: Globals,
  objection: Objection,
): { readonly name: string; readonly object: HostObject } | undefined {
  globals.freeze(objection);
  const seen = new Set<Value>();
  for (const [name, root] of globals.definitions()) {
    const waiting = [root];
    for (let value = waiting.pop(); value !== undefined; value = waiting.pop()) {
      if (typeof value !== "object" || seen.has(value)) continue;
      seen.add(value);
      if (value instanceof HostObject && !value.type.isValue) return { name, object: value };
      if (value instanceof Closure)
        for (const captured of freezeScopes(value.scope, objection)) waiting.push(captured);
      if (value instanceof Pair) waiting.push(value.car, value.cdr);
      else for (const part of eachPartOf(value)) waiting.push(part);
    }
  }
  return undefined;
}
