// Lets a host do other things in the middle of a step, although a Game's functions cannot pause.
//
// At each call into the cartridge the step is abandoned, and the call is made in slices. The step
// then begins again, and this time gets that call's answer at once. Calls leave no trace, so the
// result is the same.
import type { Job } from "../liscript/running.ts";
import type { Call } from "./words/word.ts";

/** A call that has ended, with what it said and drew. `answer` gives its result, or throws its error. */
interface Entry {
  readonly call: Call;
  answer(): unknown;
}

/** Thrown to abandon the step. */
class Unanswered {
  readonly call: Call;
  readonly job: Job<unknown>;

  constructor(call: Call, job: Job<unknown>) {
    this.call = call;
    this.job = job;
  }
}

function* entryFor({ call, job }: Unanswered): Job<Entry> {
  try {
    const result = yield* job;
    return { call, answer: () => result };
  } catch (error) {
    return {
      call,
      answer() {
        throw error;
      },
    };
  }
}

export class Slicer {
  /** The calls that the step has yet to repeat. Undefined unless a step is being tried. */
  #toRepeat: Iterator<Entry, undefined> | undefined;

  get isOpen(): boolean {
    return this.#toRepeat !== undefined;
  }

  *inSlices<Result>(work: () => Result): Job<Result> {
    const entries: Entry[] = [];
    while (true) {
      const outcome = this.#attempt(work, entries);
      if (!(outcome instanceof Unanswered)) return outcome;
      entries.push(yield* entryFor(outcome));
      yield;
    }
  }

  #attempt<Result>(work: () => Result, entries: readonly Entry[]): Result | Unanswered {
    this.#toRepeat = entries.values();
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof Unanswered) return thrown;
      throw thrown;
    } finally {
      this.#toRepeat = undefined;
    }
  }

  /** `job` makes the call, and is run only if that has not been done. */
  answerTo<Result>(call: Call, job: Job<Result>): Result {
    const entry = this.#toRepeat?.next().value;
    if (!entry) throw new Unanswered(call, job);
    const { rng, said, ...effects } = entry.call;
    Object.assign(call, effects);
    call.said.push(...said);
    if (call.rng && rng) call.rng.state = rng.state;
    return entry.answer() as Result;
  }
}
