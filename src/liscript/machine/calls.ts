// Calling a value on arguments that have been evaluated.

import { Fault, WrongValue } from "../values/fault.ts";
import { quoted } from "../values/forms.ts";
import { isCallable, listOf } from "../values/kinds.ts";
import { allocate, BYTES, meter, refuseBeyondMemory, spend } from "../values/meter.ts";
import { isJob, type Job, Pair, Primitive, type Value } from "../values/values.ts";
import type { Code } from "./code.ts";
import {
  cpu,
  failAt,
  PAUSED,
  postpone,
  type Result,
  saveCall,
  saveFrame,
  settle,
  stopFor,
  WORKING,
  Work,
} from "./cpu.ts";
import { spendOnCopying } from "./measure.ts";
import type { Node } from "./node.ts";
import { DISPOSABLE } from "./origin.ts";
import { Closure, FIRST_SLOT, type Scope } from "./scope.ts";
import { describeArity, warningOfNoFunction, warnOfArity } from "./warnings.ts";

function failIn(name: string, node: Node, thrown: unknown): typeof PAUSED {
  if (thrown instanceof WrongValue) thrown.needer ||= name;
  return failAt(node, thrown);
}

/** Runs a job until it ends or yields. */
export function goOnWith(work: Work, node: Node): Result {
  meter.jobBytes = work.bytes;
  try {
    const progress = work.job.next();
    if (progress.done) return atCheckpoint(progress.value);
  } catch (thrown) {
    return failIn(work.name, node, thrown);
  }
  work.bytes = meter.jobBytes;
  cpu.isAtCheckpoint = true;
  return saveFrame(WORKING, node, null, work);
}

function atCheckpoint(value: Value): Result {
  if (meter.fuel >= 0) return settle(value);
  cpu.value = value;
  cpu.isAtCheckpoint = true;
  return PAUSED;
}

/** A call that costs fuel is a checkpoint. */
export function callPrimitive(
  primitive: Primitive,
  args: readonly Value[],
  node: Node,
  scope?: Scope,
): Result {
  const { name, min, max } = primitive;
  if (args.length < min || args.length > max) {
    return failAt(node, new Fault(describeArity(name, primitive, "argument", args.length)));
  }
  const fuelBefore = meter.fuel + meter.bankedFuel;
  let result: Value | Job | undefined;
  try {
    result = primitive.run(args, scope as Scope);
  } catch (thrown) {
    return failIn(name, node, thrown);
  }
  if (result === PAUSED) return saveCall(node);
  if (isJob(result)) return goOnWith(new Work(result, name, args), node);
  return meter.fuel + meter.bankedFuel === fuelBefore ? settle(result) : atCheckpoint(result);
}

function bindArguments({ code, scope }: Closure, args: readonly Value[], node: Node): Scope {
  const inner = code.newScope(scope);
  const count = code.parameters.length;
  for (let index = 0; index < count; index++) inner[FIRST_SLOT + index] = args[index] ?? null;
  if (args.length !== code.arity) warnOfArity(code, args.length, node);
  if (count > 0 && (args.length > count || code.arity < 0)) {
    allocate(BYTES.pair * args.length);
    inner[FIRST_SLOT + count - 1] = listOf(args, count - 1);
  }
  return inner;
}

function enterFrom(node: Node, code: Code, scope: Scope, depth: number): Result {
  const result = code.enter(scope, depth - 2);
  return result === PAUSED && !node.isLoopingCall(code) ? saveCall(node) : result;
}

/** Where to evaluate what belongs to no function. The library serves all editions, and so uses the thread's. */
export function topScopeAt({ context: { code } }: Node): Scope {
  const { runtime } = cpu;
  return runtime.topScopeOf(code.globals.isLibrary ? runtime.runningEdition : code.edition);
}

const CELLS_IN_A_QUOTATION = 3;

/** As if to quoted values, in a new scope under the globals. */
function applyAsExpression(
  callee: Value,
  args: readonly Value[],
  node: Node,
  depth: number,
): Result {
  const topScope = topScopeAt(node);
  const head = typeof callee === "string" || callee instanceof Pair ? quoted(callee) : callee;
  try {
    refuseBeyondMemory(args.length * BYTES.codeCell);
    spendOnCopying(CELLS_IN_A_QUOTATION * args.length);
    allocate(CELLS_IN_A_QUOTATION * args.length * BYTES.pair);
    const body = new Pair(head, listOf(args.map(quoted)));
    const code = topScope[0].nested({
      name: "",
      params: null,
      body,
      place: undefined,
      origin: DISPOSABLE,
    });
    const scope = code.newScope(topScope);
    if (isCallable(callee)) return enterFrom(node, code, scope, depth);
    spend(code.cost);
    postpone(code.node, scope);
    saveCall(node);
    return stopFor(warningOfNoFunction(callee, topScope));
  } catch (thrown) {
    return failAt(node, thrown);
  }
}

export function callValue(
  callee: Value,
  args: readonly Value[],
  node: Node,
  depth: number,
): Result {
  if (callee instanceof Primitive) return callPrimitive(callee, args, node);
  const func = callee instanceof Closure ? callee : cpu.runtime.standIn(callee, args.length);
  if (func) return enterFrom(node, func.code, bindArguments(func, args, node), depth);
  const inBulk = cpu.runtime.bulkStandIn(callee);
  if (inBulk) return callPrimitive(inBulk, args, node);
  return applyAsExpression(callee, args, node, depth - 1);
}
