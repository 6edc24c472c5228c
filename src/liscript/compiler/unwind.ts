// What generated code calls in order to stop: it saves the frames that the interpreter would have.

import type { Code } from "../machine/code.ts";
import { cpu, type Held, PAUSED, saveCall, saveFrame, TAIL_CALLS_KEPT } from "../machine/cpu.ts";
import type { HotSpot } from "../machine/hot-spot.ts";
import { NONE, type Node } from "../machine/node.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import type { Apply } from "../nodes/apply.ts";
import { meter } from "../values/meter.ts";
import { double } from "../values/numbers.ts";
import type { Value } from "../values/values.ts";

/** One of the values that generated code passes, or a constant. */
export type Location =
  | { readonly index: number; readonly isBareDouble: boolean }
  | { readonly constant: Value | undefined };

export interface ScopePlan {
  readonly code: Code;
  /** The scope, if it exists. Otherwise its parent does, or is an earlier one in the list. */
  readonly origin:
    | { readonly own: Location }
    | { readonly parent: Location }
    | { readonly earlier: number };
  readonly slots: readonly { readonly slot: number; readonly location: Location }[];
}

export type EntryPlan =
  | {
      readonly node: Node;
      readonly step: number;
      readonly scope: number | undefined;
      readonly held: readonly Location[];
    }
  /** With a callee, the call is noted only if that was called directly, since other calls note themselves. */
  | { readonly call: Apply; readonly callee?: Location };

export interface Point {
  /**
   * "passing": something that was called has paused. "checkpoint": the fuel or the stack has run out.
   * "exit": the code has met a case that it was not made for, and the interpreter must take over.
   */
  readonly cause: "passing" | "checkpoint" | "exit";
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

function at(location: Location, values: readonly unknown[]): Value {
  if ("constant" in location) return location.constant as Value;
  const value = values[location.index];
  return location.isBareDouble ? double(value as number) : (value as Value);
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
    for (const { slot, location } of slots) scope[slot] = at(location, values);
    scopes[index] = scope;
  }
  return scopes;
}

function heldAt(locations: readonly Location[], values: readonly unknown[]): Held {
  if (locations.length <= 1) return locations[0] && at(locations[0], values);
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

export function unwind(
  { cause, spot, scopes, entries, value }: Point,
  ...values: unknown[]
): typeof PAUSED {
  if (cause === "exit") spot.discard();
  if (cause === "checkpoint") cpu.isAtCheckpoint = meter.fuel < 0;
  if (value) cpu.value = at(value, values);
  const built = scopes.length === 0 ? NONE : buildScopes(scopes, values);
  for (const entry of entries) {
    if ("node" in entry) {
      saveFrame(
        entry.step,
        entry.node,
        entry.scope === undefined ? null : (built[entry.scope] as Scope),
        heldAt(entry.held, values),
      );
    } else if (!entry.callee || leavesNote(entry.call, at(entry.callee, values)))
      saveCall(entry.call);
  }
  return PAUSED;
}
