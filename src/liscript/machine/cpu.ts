// The registers of the thread that is running, and the ways to pause it. Its fuel and memory are
// counted in values/meter.ts.
//
// Evaluation is ordinary recursion. To pause, the innermost call returns PAUSED, and each caller
// saves a frame that says how to go on and returns PAUSED in turn. The thread is then plain data.
// A call in tail position has nothing to go on with, so it saves no frame.

import { Fault } from "../values/fault.ts";
import { type Job, Text, type Value } from "../values/values.ts";
import type { Node } from "./node.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";

export const PAUSED = undefined;
export type Result = Value | typeof PAUSED;

/** Stands for the result of a function that calls itself last. The new scope is in `cpu.nextScope`. */
export const AGAIN: Value = new Text("again");

/** A Job that has yielded, with what it keeps in memory. */
export class Work {
  readonly job: Job;
  /** That of the built-in which began it, for messages. */
  readonly name: string;
  readonly args: readonly Value[];
  /** What it has built so far. */
  bytes = 0;

  constructor(job: Job, name: string, args: readonly Value[]) {
    this.job = job;
    this.name = name;
    this.args = args;
  }
}

/** The values that a saved frame has computed so far, or the Job that it was running. */
export type Held = Value | Value[] | Work | undefined;

/** The step of a frame whose node has not begun. */
export const START = -1;
/** The step of a frame that holds a Job. */
export const WORKING = -2;

/** Why a thread must wait for its host, or stop. */
export type Stop =
  | Fault
  | { readonly kind: "read" }
  | { readonly kind: "sleep"; readonly milliseconds: number }
  /** A warning from library code, which has no place in a source. The thread finds one in its saved frames. */
  | { readonly kind: "warning"; readonly subject: string; describe(): string };

/** How many calls in a row that have nothing left to do are kept, for error messages. */
export const TAIL_CALLS_KEPT = 6;

/** One thread runs at a time. A fixed object is the fastest place for compiled code to find these. */
export const cpu = {
  /** Innermost first. A frame is a step, a node, a scope and what it holds. A call is a node alone. */
  saved: [null] as unknown[],
  /** How much of `saved` is in use. It keeps its length, since growing it anew would slow deep recursion. */
  savedLength: 0,
  callsInRow: 0,
  /** The value that the innermost saved frame gets when the thread resumes. */
  value: null as Value,
  nextScope: null as Scope | null,
  isAtCheckpoint: false,
  stop: null as Stop | null,
  /** Compiled code was discarded, so none that is running may go on. */
  mustUnwind: false,
  /** Null between slices. */
  runtime: null as unknown as Runtime,
};

/** Leaves nothing behind for the next thread, or to keep an environment from being collected. */
export function resetRegisters(): void {
  if (cpu.savedLength > 0) takeSavedEntries();
  cpu.callsInRow = 0;
  cpu.value = null;
  cpu.nextScope = null;
  cpu.isAtCheckpoint = false;
  cpu.stop = null;
  cpu.runtime = null as unknown as Runtime;
}

export function saveFrame(
  step: number,
  node: Node,
  scope: Scope | null,
  held?: Held,
): typeof PAUSED {
  saveFrameAsItIs(step, node, node.needsScope(step) ? scope : null, held);
  return PAUSED;
}

/** The scope must be null unless the step needs it. */
export function saveFrameAsItIs(step: number, node: Node, scope: Scope | null, held: Held): void {
  const { saved, savedLength } = cpu;
  saved[savedLength] = step;
  saved[savedLength + 1] = node;
  saved[savedLength + 2] = scope;
  saved[savedLength + 3] = held;
  cpu.savedLength += 4;
  cpu.callsInRow = 0;
}

/** Only a thread that is restored saves more at once. */
const MOST_SAVED_KEPT = 2 ** 14;

export function takeSavedEntries(): unknown[] {
  const entries = cpu.saved.slice(0, cpu.savedLength);
  if (entries.length > MOST_SAVED_KEPT) cpu.saved = [null];
  else for (let index = 0; index < entries.length; index++) cpu.saved[index] = null;
  cpu.savedLength = 0;
  cpu.callsInRow = 0;
  return entries;
}

/** Notes that `node` is being evaluated, though it will only pass its result on. */
export function saveCall(node: Node): typeof PAUSED {
  if (node.place && cpu.callsInRow++ < TAIL_CALLS_KEPT) cpu.saved[cpu.savedLength++] = node;
  return PAUSED;
}

/** Unwinds a JavaScript stack that has grown deep. The thread resumes at once, on an empty stack. */
export function postpone(node: Node, scope: Scope): typeof PAUSED {
  return saveFrame(START, node, scope);
}

/** Checkpoints are the places where a slice can end. They are the same however the code is run. */
export function pauseBefore(node: Node, scope: Scope): typeof PAUSED {
  cpu.isAtCheckpoint = true;
  return postpone(node, scope);
}

/** Gives `value`, by way of a pause if running code has become out of date. */
export function settle(value: Value): Result {
  if (!cpu.mustUnwind) return value;
  cpu.value = value;
  return PAUSED;
}

export function stopFor(stop: Stop): typeof PAUSED {
  cpu.stop = stop;
  return PAUSED;
}

/** Fails the thread at that node. Anything but a Fault is a bug in Playfold, and is thrown again. */
export function failAt(node: Node, thrown: unknown): typeof PAUSED {
  if (!(thrown instanceof Fault)) throw thrown;
  cpu.saved[cpu.savedLength++] = node;
  return stopFor(thrown);
}
