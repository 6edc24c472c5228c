// A room's Liscript: one set of definitions, and at most one evaluation for each user.

import { Fault } from "../../liscript/extending.ts";
import {
  type Baseline,
  Environment,
  type EnvironmentOptions,
  type Globals,
  type Job,
  type Restored,
  restoreInSlices,
  Scheduler,
  StoredFormError,
  saveInSlices,
  type Task,
  type Thread,
  type Written,
} from "../../liscript/running.ts";
import type { Edition, Source } from "../../liscript/tooling.ts";
import { adviceToMoveOn } from "../help.ts";
import type { PageSize, Reply, User } from "../messages.ts";
import { fitsPage } from "../pages.ts";
import type { RoomSetup } from "../setup.ts";
import { promptOf, resultOf } from "./evaluation-text.ts";

/** Who waits for an evaluation, and the message that its answer refers to. */
export interface Asker {
  readonly user: User;
  readonly reference?: string;
}

interface Evaluation extends Task {
  asker: Asker;
  /** What has been written since the last reply. */
  written: readonly Written[];
}

/** Small enough that even the slowest kind of step leaves other rooms their turn. */
const SLICE = 2000;
const MOST_SLEEP_SECONDS = 30;
const MOST_EVALUATIONS = 100;

/** A restored environment with the users of its threads, or the edition of a new one. */
export type Beginning =
  (Restored & { readonly parked: readonly Asker[] }) | { readonly edition: Edition };

function optionsOf(setup: RoomSetup, roomEdition: () => Edition): EnvironmentOptions {
  const { limits, clock, compiler, newSeed, commandPrefix } = setup;
  return {
    fuel: limits.fuel,
    memoryBytes: limits.memoryBytes,
    clock,
    compiler,
    newSeed,
    adviceOnEdition: (wanted) =>
      roomEdition() < wanted
        ? adviceToMoveOn(wanted, commandPrefix)
        : "this code is from before the room moved on, so send it again",
  };
}

/** Throws a StoredFormError. */
export function* restoreRepl(
  setup: RoomSetup,
  stored: unknown,
  parked: readonly Asker[],
): Job<Beginning> {
  const options = optionsOf(setup, () => restored.environment.edition);
  const restored: Restored = yield* restoreInSlices(stored, options);
  if (restored.threads.length !== parked.length)
    throw new StoredFormError("The stored evaluations do not match their users.");
  return { ...restored, parked };
}

function objectionToSleep(milliseconds: number): string | undefined {
  return milliseconds > MOST_SLEEP_SECONDS * 1000
    ? `an evaluation may sleep ${MOST_SLEEP_SECONDS} seconds in all`
    : undefined;
}

/** A message is an Asker too, but holds more than should be stored. */
function plainAsker({ user, reference }: Asker): Asker {
  return { user, reference };
}

export class SharedRepl {
  readonly #environment: Environment;
  readonly #scheduler: Scheduler<Evaluation>;
  readonly #reply: (reply: Reply) => void;
  readonly #page: PageSize;
  #fuelOfLastSlice = 0;
  /** Undefined while the environment has not been stored. */
  #baseline: Baseline | undefined;

  constructor(setup: RoomSetup, reply: (reply: Reply) => void, beginning: Beginning) {
    this.#environment =
      "edition" in beginning
        ? new Environment({ ...optionsOf(setup, () => this.edition), ...beginning })
        : beginning.environment;
    this.#reply = reply;
    this.#page = setup.page;
    this.#scheduler = new Scheduler({
      slice: SLICE,
      output: { when: "prompts-at-read" },
      now: () => setup.clock.now(),
      objectionToSleep,
      afterSlice: (_evaluation, fuel) => {
        this.#fuelOfLastSlice = fuel;
      },
      onOutput(evaluation, written) {
        evaluation.written = evaluation.written.concat(written);
      },
      onRead: (evaluation) => this.#sendPrompt(evaluation),
      onEnd: (evaluation) => this.#sendResult(evaluation),
    });
    if ("edition" in beginning) return;
    this.#baseline = beginning.baseline;
    for (const [index, asker] of beginning.parked.entries())
      this.#add(asker, beginning.threads[index] as Thread);
  }

  get globals(): Globals {
    return this.#environment.globals;
  }

  /** The edition of messages. Definitions and evaluations that are already there keep theirs. */
  get edition(): Edition {
    return this.#environment.edition;
  }

  set edition(edition: Edition) {
    this.#environment.edition = edition;
  }

  #add(asker: Asker, thread: Thread): void {
    this.#scheduler.add({ asker: plainAsker(asker), thread, written: [] });
  }

  #evaluationOf(user: User): Evaluation | undefined {
    return this.#scheduler.tasks.find(({ asker }) => asker.user.id === user.id);
  }

  #evaluations(which: "parked" | "running"): Evaluation[] {
    return this.#scheduler.tasks.filter(
      ({ thread }) => (thread.status.kind === "reading") === (which === "parked"),
    );
  }

  askers(which: "parked" | "running"): Asker[] {
    return this.#evaluations(which).map(({ asker }) => asker);
  }

  statusOf(user: User): "idle" | "parked" | "running" {
    const thread = this.#evaluationOf(user)?.thread;
    if (!thread) return "idle";
    return thread.status.kind === "reading" ? "parked" : "running";
  }

  /** When some thread can next run, or undefined if none is running. */
  get nextRunAt(): number | undefined {
    const time = this.#scheduler.nextRunAt;
    return time < Infinity ? time : undefined;
  }

  /** The user must be idle. `edition` serves if the source has no mark. */
  start(asker: Asker, source: Source, edition: Edition): void {
    // Walks that were never finished must not keep others out for good.
    if (this.#scheduler.tasks.length >= MOST_EVALUATIONS) {
      const [oldest] = [...this.#evaluations("parked"), ...this.#evaluations("running")];
      oldest?.thread.fail(new Fault(`a room keeps at most ${MOST_EVALUATIONS} evaluations`));
    }
    this.#add(asker, this.#environment.start(source, true, edition));
    this.#scheduler.reportEnded();
  }

  /** The user must be parked. */
  answer(asker: Asker, input: string): void {
    const evaluation = this.#evaluationOf(asker.user) as Evaluation;
    evaluation.asker = plainAsker(asker);
    this.#scheduler.answer(evaluation, input);
  }

  interrupt(asker: Asker): void {
    const evaluation = this.#evaluationOf(asker.user) as Evaluation;
    evaluation.asker = plainAsker(asker);
    evaluation.thread.interrupt();
    this.#scheduler.reportEnded();
  }

  /** Ends the evaluation that has just had a slice, if that was not enough for it. */
  failLatest(fault: Fault): void {
    const latest = this.#scheduler.current?.thread;
    if (latest?.status.kind === "running") latest.fail(fault);
    this.#scheduler.reportEnded();
  }

  failRunning(fault: Fault): void {
    for (const { thread } of this.#evaluations("running")) thread.fail(fault);
    this.#scheduler.reportEnded();
  }

  /** Gives the fuel that it took, or undefined if no thread can run now. */
  runSlice(): number | undefined {
    if (!this.#scheduler.run(() => false)) return undefined;
    return this.#fuelOfLastSlice;
  }

  #sendPrompt(evaluation: Evaluation): void {
    const { user, reference } = evaluation.asker;
    this.#reply({ text: promptOf(evaluation.written), to: user, reference, asksForReply: true });
    evaluation.written = [];
  }

  #sendResult({ asker: { user, reference }, written, thread }: Evaluation): void {
    const parts = resultOf(written, thread.status);
    const whole = parts.join("\n");
    // Long output must not push an error out of sight.
    for (const text of fitsPage(whole, this.#page) ? [whole] : parts)
      this.#reply({ text, to: user, reference });
  }

  /** False if the room has not defined it. */
  undefine(name: string): boolean {
    return this.#environment.within(undefined, () => this.globals.undefine(name));
  }

  /** The next `store` gives the environment, even if it has not changed. */
  forgetStored(): void {
    this.#baseline = undefined;
  }

  /** The definitions, and the parked threads in the order of `askers`. Undefined if they are as last stored. */
  *store(): Job<string | undefined> {
    const threads = this.#evaluations("parked").map(({ thread }) => thread);
    if (this.#baseline?.holdsFor(threads)) return undefined;
    const { json, baseline } = yield* saveInSlices(this.#environment, threads);
    this.#baseline = baseline;
    return json;
  }
}
