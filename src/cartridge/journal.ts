// Lets a host put a step aside between two calls of a cartridge's code, and take it up later.
//
// One step can make dozens of calls, each with a full tank of fuel. Calls leave no trace, so the step
// is simply begun again, and those that it has already made are answered from a journal.
import type { Call } from "./words/word.ts";

/** Goes on with some work. Gives undefined if `isTimeUp` before the end, but always gets further. */
export type Resumable<Result> = (
  isTimeUp: () => boolean,
) => { readonly result: Result } | undefined;

interface Entry {
  /** As the code left it, with what it said or refused. */
  readonly call: Call;
  readonly rngState: number | undefined;
  readonly answer: { readonly result: unknown } | { readonly thrown: unknown };
}

const OUT_OF_TIME = Symbol("out of time");

export class Journal {
  readonly #entries: Entry[] = [];
  #next = 0;
  #hasProgressed = false;
  #isTimeUp = (): boolean => false;

  /** `work` must ask the same things each time. */
  attempt<Result>(work: () => Result, isTimeUp: () => boolean): ReturnType<Resumable<Result>> {
    this.#next = 0;
    this.#hasProgressed = false;
    this.#isTimeUp = isTimeUp;
    try {
      return { result: work() };
    } catch (thrown) {
      if (thrown === OUT_OF_TIME) return undefined;
      throw thrown;
    }
  }

  /** Gives what `ask` gives, or once gave, and has the same effect on `call`. */
  answer<Result>(call: Call, ask: () => Result): Result {
    const { rng } = call;
    const entry = this.#entries[this.#next++] ?? this.#record(call, ask);
    Object.assign(call, entry.call, { rng });
    if (rng) rng.state = entry.rngState as number;
    if ("thrown" in entry.answer) throw entry.answer.thrown;
    return entry.answer.result as Result;
  }

  #record(call: Call, ask: () => unknown): Entry {
    if (this.#hasProgressed && this.#isTimeUp()) throw OUT_OF_TIME;
    this.#hasProgressed = true;
    let answer: Entry["answer"];
    try {
      answer = { result: ask() };
    } catch (thrown) {
      answer = { thrown };
    }
    const entry = { call, rngState: call.rng?.state, answer };
    this.#entries.push(entry);
    return entry;
  }
}
