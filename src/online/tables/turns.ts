// Shares one thread between matches. Long work goes on a slice at a time, and each turn of the
// event loop gives one slice to the match that has waited longest.

/** What the server's core needs of its surroundings. Times are in milliseconds. */
export interface Timers {
  /** Never goes backward. */
  now(): number;
  /** Gives the function that cancels it. */
  after(milliseconds: number, work: () => void): () => void;
  /** Runs it once waiting input and due timers have been seen to. */
  soon(work: () => void): void;
}

/** It yields wherever other matches may have a turn, and yields a promise to wait for that. */
export type Work<Result = void> = Generator<void | Promise<void>, Result>;

const SLICE_MS = 2;

/** No slice is this long by itself. The whole process stood still, which is no match's fault. */
const MOST_CHARGED_MS = 100;

export class Turns {
  readonly #timers: Timers;
  readonly #waiting: (() => void)[] = [];

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  next(): Promise<void> {
    if (this.#waiting.length === 0) this.#timers.soon(() => this.#giveOne());
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #giveOne(): void {
    this.#waiting.shift()?.();
    if (this.#waiting.length > 0) this.#timers.soon(() => this.#giveOne());
  }

  /** `charge` hears how long each slice took. Waiting is no part of a slice. */
  async run<Result>(job: Work<Result>, charge?: (milliseconds: number) => void): Promise<Result> {
    while (true) {
      const start = this.#timers.now();
      let step = job.next();
      while (!step.done && !step.value && this.#timers.now() - start < SLICE_MS) step = job.next();
      charge?.(Math.min(this.#timers.now() - start, MOST_CHARGED_MS));
      if (step.done) return step.value;
      await (step.value ?? this.next());
    }
  }
}
