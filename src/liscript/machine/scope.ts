// The variables of one call, and finding them by name.

import { Fault } from "../values/fault.ts";
import { allocate, BYTES, spendEffort } from "../values/meter.ts";
import { Func, type Value } from "../values/values.ts";
import type { Code } from "./code.ts";
import type { Objection } from "./globals.ts";

/**
 * One array rather than an object with an array, which takes a third less memory in deep recursion.
 * A slot is undefined until a `def` sets it, and the name then means the outer binding.
 */
export type Scope = [
  code: Code,
  parent: Scope | null,
  mark: number | Extras,
  ...slots: (Value | undefined)[],
];

export const FIRST_SLOT = 3;

/** A Func, with the types that its code and its scope have in the machine. */
export interface Closure extends Func {
  readonly code: Code;
  readonly scope: Scope;
}

/** The very same class as Func, since a subclass would slow down making and calling functions. */
export const Closure = Func as new (code: Code, scope: Scope) => Closure;

/** Variables whose names were computed, or that came after the slots ran out. */
export class Extras extends Map<string, Value> {
  /** The scope's mark in a census, whose place this has taken. */
  mark = 0;
  /** Set if the whole scope is frozen. */
  objection: Objection | undefined;
}

const EXTRAS_BYTES = 200;

export function extrasOf(scope: Scope): Extras | undefined {
  return typeof scope[2] === "number" ? undefined : scope[2];
}

export function slotValue(scope: Scope, slot: number): Value | undefined {
  return scope[slot] as Value | undefined;
}

function setSlot(scope: Scope, slot: number, value: Value): void {
  // A scope that was made before its code gained this slot is too short.
  while (scope.length < slot) scope.push(undefined);
  scope[slot] = value;
}

function ownValue(scope: Scope, name: string): Value | undefined {
  const slot = scope[0].slots.get(name);
  if (slot !== undefined) return slotValue(scope, slot);
  return extrasOf(scope)?.get(name);
}

/** Code that stands in more functions and blocks than this pays for finding names, and is not compiled. */
const MOST_FREE_DEPTH = 24;
const SCOPES_PER_EFFORT = 64;

export function isDeep(code: Code): boolean {
  return code.depth > MOST_FREE_DEPTH;
}

function spendOnSearch(code: Code): void {
  if (isDeep(code)) spendEffort(code.depth / SCOPES_PER_EFFORT);
}

/** Undefined if the name is unbound. */
export function lookUp(scope: Scope, name: string): Value | undefined {
  spendOnSearch(scope[0]);
  for (let at = scope; at[1] !== null; at = at[1]) {
    const value = ownValue(at, name);
    if (value !== undefined) return value;
  }
  return scope[0].globals.find(name, scope[0].edition)?.value;
}

/** `isWritten` says that the name stands in the program's text, and so deserves a slot. */
export function define(scope: Scope, name: string, value: Value, isWritten: boolean): void {
  const [code, parent] = scope;
  if (parent === null) {
    code.globals.define(name, value, code.edition);
    return;
  }
  const objection = extrasOf(scope)?.objection;
  if (objection) throw new Fault(objection(name));
  const slot = code.slots.get(name) ?? (isWritten ? code.addSlot(name) : undefined);
  if (slot !== undefined) {
    setSlot(scope, slot, value);
    return;
  }
  code.family.allowExtras();
  allocate(EXTRAS_BYTES + name.length * BYTES.character);
  scope[2] = (extrasOf(scope) ?? new Extras()).set(name, value);
}

/** False if the name is unbound. */
export function assign(scope: Scope, name: string, value: Value): boolean {
  spendOnSearch(scope[0]);
  let at = scope;
  while (at[1] !== null && ownValue(at, name) === undefined) at = at[1];
  if (at[1] === null && !at[0].globals.find(name, at[0].edition)) return false;
  define(at, name, value, false);
  return true;
}

export function bytesOfScope(scope: Scope): number {
  return BYTES.scope + scope.length * BYTES.word;
}

export function variablesOf(scope: Scope): [name: string, value: Value][] {
  const names = [...scope[0].slots.keys(), ...(extrasOf(scope)?.keys() ?? [])];
  return names.flatMap((name): [string, Value][] => {
    const value = ownValue(scope, name);
    return value === undefined ? [] : [[name, value]];
  });
}
