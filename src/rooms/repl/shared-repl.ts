// A room's Liscript: one set of definitions, and at most one evaluation for each user.

import { Fault } from "../../liscript/extending.ts";
import {
  Environment,
  type EnvironmentOptions,
  type Globals,
  restore,
  StoredFormError,
  save,
  type Thread,
} from "../../liscript/running.ts";
import type { PageSize, Reply, User } from "../messages.ts";
import { fitsPage } from "../pages.ts";
import type { RoomSetup } from "../setup.ts";
import { promptOf, resultOf } from "./evaluation-text.ts";

/** Who waits for an evaluation, and the message that its answer refers to. */
export interface Asker {
  readonly user: User;
  readonly reference?: string;
}

interface Evaluation extends Asker {
  readonly thread: Thread;
  /** A sleeping thread is left alone until then. */
  wakeAt: number;
  sleptMilliseconds: number;
}

/** Small enough that even the slowest kind of step leaves other rooms their turn. */
const SLICE = 2000;
const MOST_SLEEP_SECONDS = 30;
const MOST_EVALUATIONS = 100;

function environmentOptions(setup: RoomSetup): EnvironmentOptions {
  const { limits, clock, compiler, newSeed } = setup;
  return { fuel: limits.fuel, memoryBytes: limits.memoryBytes, clock, compiler, newSeed };
}

export class SharedRepl {
  /** Whether anything may have changed since `store`. */
  isChanged = false;
  readonly #environment: Environment;
  /** By user. The one that has waited longest for a slice, or for an input, is first. */
  readonly #evaluations = new Map<string, Evaluation>();
  readonly #reply: (reply: Reply) => void;
  readonly #page: PageSize;
  #latest: Thread | undefined;

  /** Throws a StoredFormError. */
  constructor(
    setup: RoomSetup,
    reply: (reply: Reply) => void,
    stored?: { readonly environment: unknown; readonly parked: readonly Asker[] },
  ) {
    const options = environmentOptions(setup);
    const { environment, threads } = stored
      ? restore(stored.environment, options)
      : { environment: new Environment(options), threads: [] };
    if (threads.length !== (stored?.parked.length ?? 0))
      throw new StoredFormError("The stored evaluations do not match their users.");
    this.#environment = environment;
    this.#reply = reply;
    this.#page = setup.page;
    for (const [index, asker] of stored?.parked.entries() ?? [])
      this.#add(asker, threads[index] as Thread);
  }

  get globals(): Globals {
    return this.#environment.globals;
  }

  #add({ user, reference }: Asker, thread: Thread): void {
    this.#evaluations.delete(user.id);
    this.#evaluations.set(user.id, { user, reference, thread, wakeAt: 0, sleptMilliseconds: 0 });
  }

  #those(areParked: boolean): Evaluation[] {
    return [...this.#evaluations.values()].filter(
      ({ thread }) => (thread.status.kind === "reading") === areParked,
    );
  }

  askers(which: "parked" | "running"): Asker[] {
    return this.#those(which === "parked").map(({ user, reference }) => ({ user, reference }));
  }

  statusOf(user: User): "idle" | "parked" | "running" {
    const thread = this.#evaluations.get(user.id)?.thread;
    if (!thread) return "idle";
    return thread.status.kind === "reading" ? "parked" : "running";
  }

  /** When some thread can next run, or undefined if none is running. */
  get nextRunAt(): number | undefined {
    const times = this.#those(false).map(({ wakeAt }) => wakeAt);
    return times.length > 0 ? Math.min(...times) : undefined;
  }

  /** The user must be idle. */
  start(asker: Asker, name: string, text: string): void {
    // Walks that were never finished must not keep others out for good.
    if (this.#evaluations.size >= MOST_EVALUATIONS) {
      const [oldest] = [...this.#those(true), ...this.#those(false)];
      oldest?.thread.fail(new Fault(`a room keeps at most ${MOST_EVALUATIONS} evaluations`));
    }
    this.#add(asker, this.#environment.start({ name, text }, true));
    this.#settle();
  }

  /** The user must be parked. */
  answer(asker: Asker, input: string): void {
    const { thread } = this.#evaluations.get(asker.user.id) as Evaluation;
    thread.answer(input);
    this.#add(asker, thread);
    this.isChanged = true;
  }

  interrupt(asker: Asker): void {
    const { thread } = this.#evaluations.get(asker.user.id) as Evaluation;
    this.#add(asker, thread);
    thread.interrupt();
    this.#settle();
  }

  /** Ends the evaluation that has just had a slice, if that was not enough for it. */
  failLatest(fault: Fault): void {
    if (this.#latest?.status.kind === "running") this.#latest.fail(fault);
    this.#settle();
  }

  failRunning(fault: Fault): void {
    for (const { thread } of this.#those(false)) thread.fail(fault);
    this.#settle();
  }

  /** Gives the fuel that it took, or undefined if no thread can run now. */
  runSlice(now: number): number | undefined {
    const evaluation = this.#those(false).find(({ wakeAt }) => wakeAt <= now);
    if (!evaluation) return undefined;
    const { user, reference, thread } = evaluation;
    this.#evaluations.delete(user.id);
    this.#evaluations.set(user.id, evaluation);
    const fuelBefore = thread.fuelUsed;
    const status = thread.run(SLICE);
    this.#latest = thread;
    if (status.kind === "reading")
      this.#reply({ text: promptOf(thread), to: user, reference, asksForReply: true });
    if (status.kind === "sleeping") this.#putToSleep(evaluation, status.milliseconds, now);
    this.#settle();
    return thread.fuelUsed - fuelBefore;
  }

  #putToSleep(evaluation: Evaluation, milliseconds: number, now: number): void {
    evaluation.wakeAt = now + milliseconds;
    evaluation.sleptMilliseconds += milliseconds;
    if (evaluation.sleptMilliseconds > MOST_SLEEP_SECONDS * 1000)
      evaluation.thread.fail(
        new Fault(`an evaluation may sleep ${MOST_SLEEP_SECONDS} seconds in all`),
      );
  }

  /** A census can end any thread, so all are looked at. */
  #settle(): void {
    this.isChanged = true;
    if (this.#environment.threads.size === this.#evaluations.size) return;
    for (const { user, reference, thread } of this.#evaluations.values()) {
      if (!thread.hasEnded) continue;
      this.#evaluations.delete(user.id);
      const parts = resultOf(thread);
      const whole = parts.join("\n");
      // Long output must not push an error out of sight.
      for (const text of fitsPage(whole, this.#page) ? [whole] : parts)
        this.#reply({ text, to: user, reference });
    }
  }

  /** False if the room has not defined it. */
  undefine(name: string): boolean {
    this.isChanged = true;
    return this.#environment.within(undefined, () => this.globals.undefine(name));
  }

  /** The definitions, and the parked threads in the order of `askers`. */
  store(): string {
    this.isChanged = false;
    const threads = this.#those(true).map(({ thread }) => thread);
    return JSON.stringify(save(this.#environment, threads));
  }
}
