// All that generated code can name, besides its constants.

import { callPrimitive, callValue } from "../machine/calls.ts";
import { finishCall } from "../machine/code.ts";
import { cpu } from "../machine/cpu.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import { equal } from "../values/equal.ts";
import { isCallable, isNumeric } from "../values/kinds.ts";
import { meter } from "../values/meter.ts";
import { double, toNumber } from "../values/numbers.ts";
import { Pair, Primitive, RecordValue, type Value, WholeDouble } from "../values/values.ts";
import { noteSurprise } from "./typing.ts";
import { needsUnwind, unwind } from "./unwind.ts";

/** Remembers the function that last stood in for a special form or a macro, at one call in the library. */
export class StandInCache {
  readonly #arity: number;
  #callee: Value = null;
  #func: Value = null;

  constructor(arity: number) {
    this.#arity = arity;
  }

  /** Gives the callee itself if nothing stands in for it. */
  for(callee: Value): Value {
    if (callee === this.#callee) return this.#func;
    const func = cpu.runtime.standIn(callee, this.#arity);
    if (!func) return callee;
    this.#callee = callee;
    this.#func = func;
    return func;
  }
}

/** A scope that was made before its code gained more slots is too short. */
function widen(scope: Scope): void {
  while (scope.length < scope[0].scopeLength) scope.push(undefined);
}

export const RUNTIME = {
  meter,
  Pair,
  Closure,
  Primitive,
  RecordValue,
  WholeDouble,
  unwind,
  needsUnwind,
  callValue,
  callPrimitive,
  finishCall,
  widen,
  noteSurprise,
  double,
  equal,
  isCallable,
  isNumeric,
  toNumber,
  isInteger: Number.isInteger,
  floor: Math.floor,
  trunc: Math.trunc,
  abs: Math.abs,
} as const;
