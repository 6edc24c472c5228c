// Special forms that run what is known only at run time.

import { LIMITS } from "../limits.ts";
import { callValue, topScopeAt } from "../machine/calls.ts";
import { failAt, pauseBefore, type Result } from "../machine/cpu.ts";
import { cellsToRun, fuelFor, spendOnCopying } from "../machine/measure.ts";
import { type Node, Strict } from "../machine/node.ts";
import { DISPOSABLE } from "../machine/origin.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { isFunction, isList } from "../values/kinds.ts";
import { meter, spend } from "../values/meter.ts";
import type { List, Value } from "../values/values.ts";

/** Analysis takes about as long as this many runs of the same code. */
const COST_OF_ANALYSIS = 4;

function evaluateIn(scope: Scope, expression: Value, at: Node, depth: number): Result {
  try {
    spend(fuelFor(cellsToRun(expression) * COST_OF_ANALYSIS));
  } catch (thrown) {
    return failAt(at, thrown);
  }
  const [code] = scope;
  const node = code.globals.analyserFor(code, DISPOSABLE).analyse(expression, at.place, false);
  return meter.fuel < 0 ? pauseBefore(node, scope) : node.evaluate(scope, depth - 1);
}

export class Eval extends Strict {
  override get usesScope(): boolean {
    return true;
  }

  finish([expression = null]: Value[], scope: Scope, depth: number): Result {
    return evaluateIn(scope, expression, this, depth - 1);
  }
}

/** Its children give a function and an expression. */
export class EvalIn extends Strict {
  finish([func = null, expression = null]: Value[], _scope: Scope, depth: number): Result {
    if (!isFunction(func)) return failAt(this, new WrongValue("a function", func, this.label));
    // All environments share the library, so no program may see its variables.
    const isOwn = func instanceof Closure && !func.code.globals.isLibrary;
    return evaluateIn(isOwn ? func.scope : topScopeAt(this), expression, this, depth - 1);
  }
}

/** Undefined if there are too many. They are counted first, since an array that grows takes far more room. */
function argumentsIn(list: List): Value[] | undefined {
  let count = 0;
  for (let cell = list; cell !== null; cell = cell.cdr) {
    if (++count > LIMITS.arguments) return undefined;
  }
  const args = new Array<Value>(count);
  for (let cell = list, index = 0; cell !== null; cell = cell.cdr) args[index++] = cell.car;
  return args;
}

/** Its children give something to call and a list of arguments. */
export class Spread extends Strict {
  finish([callee = null, list = null]: Value[], _scope: Scope, depth: number): Result {
    if (!isList(list)) return failAt(this, new WrongValue("a list", list, this.label));
    const args = argumentsIn(list);
    if (!args) return failAt(this, new Fault(`a call has at most ${LIMITS.arguments} arguments`));
    // The call that led here was a checkpoint, and so is the next.
    spend(fuelFor(args.length) - 1);
    spendOnCopying(args.length);
    return callValue(callee, args, this, depth - 1);
  }
}
