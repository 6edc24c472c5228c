// The one loop that drives threads. It gives each a slice in turn, lets them sleep and wait for
// input, and hands their output to the host. It has no timer: the host calls `run` when it is due.
import { Fault } from "../values/fault.ts";
import type { Written } from "./outbox.ts";
import type { Thread } from "./thread.ts";

/**
 * When the host gets what a thread has printed. Until then it counts as the thread's memory.
 * Warnings always come after the slice that caused them, and all that is left comes at the end.
 */
export type OutputPolicy =
  /** After each slice, which ends early once this many bytes are waiting. */
  | { readonly when: "streamed"; readonly bytes: number }
  /** "at-read" gives everything when the thread waits in `read`, and "prompts-at-read" only its prompts. */
  | { readonly when: "at-read" | "prompts-at-read" | "at-end" };

/** A thread, with whatever the host needs to know about it. */
export interface Task {
  readonly thread: Thread;
}

export interface SchedulerOptions<T extends Task> {
  /** The fuel that a thread may use before the next has its turn. */
  readonly slice: number | (() => number);
  readonly output: OutputPolicy;
  /** The time in milliseconds, from any origin. */
  now(): number;
  /** With it, a thread that calls `read` fails with this message. */
  readonly objectionToRead?: string;
  /** Gives a message to fail a thread that would sleep so long in all since it was added or answered. */
  objectionToSleep?(milliseconds: number): string | undefined;
  /** Called after each slice with the fuel that it used. It may fail the thread. */
  afterSlice?(task: T, fuel: number): void;
  onOutput(task: T, written: readonly Written[]): void;
  /** The thread waits for `answer`. */
  onRead?(task: T): void;
  /** The thread is done or has failed, and the scheduler has forgotten it. */
  onEnd?(task: T): void;
}

interface Queued<T> {
  readonly task: T;
  /** When its last sleep ends. */
  wakesAt: number;
  sleptMilliseconds: number;
}

function dueAt({ task, wakesAt }: Queued<Task>): number {
  const { kind } = task.thread.status;
  if (kind === "reading") return Infinity;
  return kind === "sleeping" ? wakesAt : 0;
}

const always = (): boolean => true;

export class Scheduler<T extends Task> {
  /** The task whose slice is running, or ran last. */
  current: T | undefined;
  readonly #options: SchedulerOptions<T>;
  /** The one that has waited longest for a slice, or for an input, is first. */
  readonly #queue: Queued<T>[] = [];

  constructor(options: SchedulerOptions<T>) {
    this.#options = options;
  }

  /** The tasks whose end has not been reported. The one that has waited longest is first. */
  get tasks(): T[] {
    return this.#queue.map(({ task }) => task);
  }

  /** When `run` next has work to do. It is Infinity if all threads wait in `read`, or there are none. */
  get nextRunAt(): number {
    return this.#queue.reduce((earliest, queued) => Math.min(earliest, dueAt(queued)), Infinity);
  }

  add(task: T): void {
    const { output } = this.#options;
    task.thread.outbox.capacity = output.when === "streamed" ? output.bytes : Infinity;
    this.#queue.push({ task, wakesAt: 0, sleptMilliseconds: 0 });
  }

  /** Gives its input to a task that waits in `read`, and puts it behind the others. */
  answer(task: T, input: string): void {
    task.thread.answer(input);
    this.#takeOut(this.#queue.findIndex((queued) => queued.task === task));
    this.add(task);
  }

  /** Runs slices until no thread is due, or `mayGoOn` gives false after one. False if none was due. */
  run(mayGoOn: () => boolean = always): boolean {
    let hasRun = false;
    for (let next = this.#takeNext(); next; next = mayGoOn() ? this.#takeNext() : undefined) {
      this.#runSlice(next);
      this.reportEnded();
      hasRun = true;
    }
    return hasRun;
  }

  /** As `add` and then `run`, for a host with no other task. Most calls end in their first slice, and never queue. */
  runAtOnce(task: T): void {
    const queued = { task, wakesAt: 0, sleptMilliseconds: 0 };
    this.#runSlice(queued);
    if (task.thread.hasEnded) this.#reportEnd(task);
    else {
      this.#queue.push(queued);
      this.run();
    }
  }

  /** A thread can end outside its own slice, by an interrupt or the memory limit. This reports it at once. */
  reportEnded(): void {
    for (let index = 0; index < this.#queue.length; ) {
      if (!(this.#queue[index] as Queued<T>).task.thread.hasEnded) index++;
      else this.#reportEnd(this.#takeOut(index).task);
    }
  }

  #reportEnd(task: T): void {
    if (this.current === task) this.current = undefined;
    this.#deliver(task, task.thread.outbox.take());
    this.#options.onEnd?.(task);
  }

  #takeOut(index: number): Queued<T> {
    // There is often just one thread, and `splice` would make an array for it.
    return (index === 0 ? this.#queue.shift() : this.#queue.splice(index, 1)[0]) as Queued<T>;
  }

  /** Moves the first thread that is due to the back of the queue. */
  #takeNext(): Queued<T> | undefined {
    const index = this.#queue.findIndex(this.#isDue);
    if (index < 0) return undefined;
    const next = this.#takeOut(index);
    this.#queue.push(next);
    return next;
  }

  readonly #isDue = ({ task, wakesAt }: Queued<T>): boolean => {
    const { kind } = task.thread.status;
    return kind === "sleeping" ? wakesAt <= this.#options.now() : kind !== "reading";
  };

  #runSlice(queued: Queued<T>): void {
    const { slice, objectionToRead } = this.#options;
    const { task } = queued;
    const { thread } = task;
    const fuelBefore = thread.fuelUsed;
    this.current = task;
    const status = thread.run(typeof slice === "number" ? slice : slice());
    if (status.kind === "sleeping") this.#putToSleep(queued, status.milliseconds);
    if (status.kind === "reading" && objectionToRead) thread.fail(new Fault(objectionToRead));
    this.#options.afterSlice?.(task, thread.fuelUsed - fuelBefore);
    if (thread.hasEnded) return;
    this.#deliver(task, this.#takeOutput(thread));
    if (thread.status.kind === "reading") this.#options.onRead?.(task);
  }

  #putToSleep(queued: Queued<T>, milliseconds: number): void {
    queued.wakesAt = this.#options.now() + milliseconds;
    queued.sleptMilliseconds += milliseconds;
    const objection = this.#options.objectionToSleep?.(queued.sleptMilliseconds);
    if (objection) queued.task.thread.fail(new Fault(objection));
  }

  /** What the policy lets the host have of a thread that has not ended. */
  #takeOutput({ outbox, status }: Thread): Written[] {
    const { when } = this.#options.output;
    const isReading = status.kind === "reading";
    if (when === "streamed" || (when === "at-read" && isReading)) return outbox.take();
    const written = outbox.takeWarnings().map((warning): Written => ({ kind: "warning", warning }));
    if (when === "prompts-at-read" && isReading)
      written.push({ kind: "prompt", text: outbox.takePrompts() });
    return written;
  }

  #deliver(task: T, written: readonly Written[]): void {
    if (written.length > 0) this.#options.onOutput(task, written);
  }
}

/**
 * For a search, which has no time for a queue: runs one thread to its end. One that would wait, or that
 * needs more than `mostFuel`, is interrupted.
 */
export function runAlone(thread: Thread, mostFuel: number): void {
  while (thread.status.kind === "running" && thread.fuelUsed < mostFuel) thread.run(mostFuel);
  if (!thread.hasEnded) thread.interrupt();
}
