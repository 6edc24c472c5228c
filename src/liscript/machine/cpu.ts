// The registers of the thread that is running, and the ways to charge it and to pause it.
//
// Evaluation is ordinary recursion. To pause, the innermost call returns PAUSED, and each caller
// saves a frame that says how to go on and returns PAUSED in turn. The thread is then plain data.
// A call in tail position has nothing to go on with, so it saves no frame.
import type { Node } from "../nodes/node.ts";
import { Fault } from "../values/fault.ts";
import { type Job, Text, type Value } from "../values/values.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";

export const PAUSED = undefined;
export type Result = Value | typeof PAUSED;

/** Stands for the result of a function that calls itself last. The new scope is in `cpu.nextScope`. */
export const AGAIN: Value = new Text("again");

/** What a frame keeps of the work done so far. */
export type Held = Value | Value[] | Job | undefined;

/** The step of a frame whose node has not begun. */
export const START = -1;
/** The step of a frame that holds a Job. */
export const WORKING = -2;

/** Why a thread must wait for its host, or stop. */
export type Stop =
  | Fault
  | { readonly kind: "read" }
  | { readonly kind: "sleep"; readonly milliseconds: number }
  /** The library has no place in a text, so only the frames can tell where a slip was made. */
  | { readonly kind: "warning"; readonly subject: string; describe(): string };

/** How many calls in a row that have nothing left to do are kept, for error messages. */
export const TAIL_CALLS_KEPT = 6;

/** What memory is counted in: about what V8 takes. */
export const BYTES = {
  pair: 48,
  place: 64,
  word: 8,
  object: 56,
  character: 2,
  codeCell: 150,
  scope: 48,
} as const;

// Keeps the registers small integers, which V8 stores unboxed.
export const MOST_IN_A_REGISTER = 2 ** 29;

/** One thread runs at a time. A fixed object is the fastest place for compiled code to find these. */
export const cpu = {
  /** Left in this slice. The thread pauses at the first checkpoint at which it is negative. */
  fuel: 0,
  /** Taken from `fuel` to force a pause, and given back. */
  bankedFuel: 0,
  /** Bytes that may be allocated before the next census. */
  room: 0,
  /** Innermost first. A frame is a step, a node, a scope and what it holds. A call is a node alone. */
  saved: [] as unknown[],
  callsInRow: 0,
  /** For the innermost frame to go on with. */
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
  cpu.saved.length = 0;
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
  cpu.saved.push(step, node, node.needsScope(step) ? scope : null, held);
  cpu.callsInRow = 0;
  return PAUSED;
}

/** Notes that `node` is being evaluated, though it will only pass its result on. */
export function saveCall(node: Node): typeof PAUSED {
  if (node.place && cpu.callsInRow++ < TAIL_CALLS_KEPT) cpu.saved.push(node);
  return PAUSED;
}

/** For when the JavaScript stack is deep. The thread goes on at once, on an empty one. */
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

/** Also for a `catch`: anything but a Fault is a bug, and goes on up. */
export function failAt(node: Node, thrown: unknown): typeof PAUSED {
  if (!(thrown instanceof Fault)) throw thrown;
  cpu.saved.push(node);
  return stopFor(thrown);
}

/** True when a Job should yield. */
export function spend(fuel: number): boolean {
  cpu.fuel -= Math.min(Math.ceil(fuel), MOST_IN_A_REGISTER);
  return cpu.fuel < 0;
}

/** At the next checkpoint. It costs the thread nothing. */
export function requestPause(): void {
  if (cpu.fuel < 0) return;
  cpu.bankedFuel += cpu.fuel + 1;
  cpu.fuel = -1;
}

/** For small things. A census follows at the next checkpoint, if one is due. */
export function allocate(bytes: number): void {
  cpu.room -= bytes;
  if (cpu.room < 0) requestPause();
}

export function outOfMemory(): Fault {
  const megabytes = Number((cpu.runtime.memoryBytes / 2 ** 20).toPrecision(4));
  return new Fault(`out of memory: the limit is ${megabytes} MB`, "memory");
}

export function refuseBeyondMemory(bytes: number): void {
  if (bytes > cpu.runtime.memoryBytes) throw outOfMemory();
}

/** Comparing or searching so many counts as one step. */
export const CHARACTERS_PER_FUEL = 256;

const BYTES_PER_FUEL = 256;

/** Call before building anything whose size a program chooses. */
export function reserve(bytes: number): void {
  refuseBeyondMemory(bytes);
  spend(1 + Math.floor(bytes / BYTES_PER_FUEL));
  allocate(Math.min(Math.ceil(bytes), MOST_IN_A_REGISTER));
}
