// What generated code calls in order to stop: it saves the frames that the interpreter would have.

import type { Code } from "../machine/code.ts";
import {
  cpu,
  type Held,
  PAUSED,
  saveCall,
  saveFrameAsItIs,
  TAIL_CALLS_KEPT,
} from "../machine/cpu.ts";
import type { HotSpot } from "../machine/hot-spot.ts";
import { NONE, type Node } from "../machine/node.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import type { Apply } from "../nodes/apply.ts";
import { meter } from "../values/meter.ts";
import { double } from "../values/numbers.ts";
import type { Value } from "../values/values.ts";
import type { Trail } from "./trail.ts";

/** One of the values that generated code passes, or a constant. */
export interface Location {
  /** Among those values, from their end if it is negative. Undefined for a constant. */
  readonly index: number | undefined;
  readonly constant: Value | undefined;
  /** Where to find whether it is a bare double, which needs boxing. Undefined if it never is. */
  readonly isDouble: Location | undefined;
}

export interface ScopePlan {
  readonly code: Code;
  /** The scope, if it exists. Otherwise its parent does, or is an earlier one in the list. */
  readonly origin:
    | { readonly own: Location }
    | { readonly parent: Location }
    | { readonly earlier: number };
  readonly slots: readonly {
    readonly slot: number;
    readonly location: Location;
    /** Where to find whether it is set, unless its value tells. */
    readonly isSet: Location | undefined;
  }[];
}

export type EntryPlan =
  | {
      readonly node: Node;
      readonly step: number;
      readonly scope: number | undefined;
      readonly held: readonly Location[];
    }
  /** With a callee, the call is noted only if that was called directly, since other calls note themselves. */
  | { readonly call: Apply; readonly callee?: Location }
  | { readonly trail: Trail; readonly steps: Location };

export interface Point {
  /**
   * "passing": something that was called has paused. "checkpoint": the fuel has run out.
   * "exit": the code has met a case that it was not made for, and the interpreter must take over.
   * "memory": an allocation would use up the room until the next census, which is left to the interpreter.
   * "depth": the stack has run out before a call has been paid for.
   */
  readonly cause: "passing" | "checkpoint" | "exit" | "memory" | "depth";
  readonly spot: HotSpot;
  readonly scopes: readonly ScopePlan[];
  /** Innermost first. */
  readonly entries: readonly EntryPlan[];
  /** For the innermost frame to go on with. */
  readonly value: Location | undefined;
  /** All that it would save is notes of calls. */
  readonly isOnlyCalls: boolean;
}

/** Only the last few of a long row of tail calls are kept for messages, so the others can skip `unwind`. */
export function needsUnwind({ isOnlyCalls }: Point): boolean {
  return !isOnlyCalls || cpu.callsInRow < TAIL_CALLS_KEPT;
}

function plainAt({ index, constant }: Location, values: readonly unknown[]): Value {
  return (
    index === undefined ? constant : values[index < 0 ? values.length + index : index]
  ) as Value;
}

function at(location: Location, values: readonly unknown[]): Value {
  const { isDouble } = location;
  const value = plainAt(location, values);
  return isDouble !== undefined && plainAt(isDouble, values) ? double(value as number) : value;
}

function scopeAt(location: Location, values: readonly unknown[]): Scope {
  return at(location, values) as unknown as Scope;
}

function buildScopes(plans: readonly ScopePlan[], values: readonly unknown[]): Scope[] {
  const scopes = new Array<Scope>(plans.length);
  for (let index = 0; index < plans.length; index++) {
    const { code, origin, slots } = plans[index] as ScopePlan;
    const scope =
      "own" in origin
        ? scopeAt(origin.own, values)
        : code.newScope(
            "parent" in origin ? scopeAt(origin.parent, values) : (scopes[origin.earlier] as Scope),
          );
    for (const { slot, location, isSet } of slots)
      scope[slot] = !isSet || plainAt(isSet, values) ? at(location, values) : undefined;
    scopes[index] = scope;
  }
  return scopes;
}

function heldAt(locations: readonly Location[], values: readonly unknown[]): Held {
  if (locations.length <= 1) return locations[0] && at(locations[0], values);
  // V8 makes a literal several times as fast.
  if (locations.length === 2)
    return [at(locations[0] as Location, values), at(locations[1] as Location, values)];
  const held = new Array<Value>(locations.length);
  for (let index = 0; index < held.length; index++)
    held[index] = at(locations[index] as Location, values);
  return held;
}

function leavesNote(call: Apply, callee: Value): boolean {
  return (
    callee instanceof Closure &&
    callee.code.arity === call.count &&
    !call.isLoopingCall(callee.code)
  );
}

/** V8 begins to record what runs in a function once that has run some eight times its own length. */
const CHARACTERS_PER_STOP = 6;
let isWarmingUp = false;

/**
 * V8 optimises only what has run, and starts again when anything else does. So new code is made to stop
 * many times with no effect, and its first real pause costs nothing.
 */
export function warmUp(characters: number, stop: () => void): void {
  isWarmingUp = true;
  try {
    for (let count = 0; count < characters / CHARACTERS_PER_STOP; count++) stop();
  } finally {
    isWarmingUp = false;
  }
}

/** This is too long for V8 to inline, which matters: it would make all generated code slower to optimise. */
export function unwind(
  { cause, spot, scopes, entries, value }: Point,
  ...values: unknown[]
): typeof PAUSED {
  if (isWarmingUp) return PAUSED;
  if (cause === "exit") spot.discard();
  if (cause === "depth") meter.fuel -= spot.code.cost;
  if (cause === "checkpoint" || cause === "depth") cpu.isAtCheckpoint = meter.fuel < 0;
  if (value) cpu.value = at(value, values);
  const built = scopes.length === 0 ? NONE : buildScopes(scopes, values);
  for (const entry of entries) {
    if ("node" in entry) {
      saveFrameAsItIs(
        entry.step,
        entry.node,
        entry.scope === undefined ? null : (built[entry.scope] as Scope),
        heldAt(entry.held, values),
      );
    } else if ("trail" in entry) entry.trail.save(at(entry.steps, values) as number);
    else if (!entry.callee || leavesNote(entry.call, at(entry.callee, values)))
      saveCall(entry.call);
  }
  return PAUSED;
}
