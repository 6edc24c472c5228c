// Steady ticks. Each is due a fixed time after the last one was due, so lateness does not add up.

// After a longer stall the missed time is dropped: replaying it at once would lose the game.
const LONGEST_CATCH_UP_MS = 250;
// Faster ticks are run in batches, since nobody can see more frames than this.
const FRAMES_PER_SECOND = 60;

/** Milliseconds, never going back. `performance` would do, but takes a millisecond to load. */
const clock = (): number => process.uptime() * 1000;

export interface Ticking {
  /** Ticks a second from now on, or null for none. */
  rate(): number | null;
  tick(): void;
  /** Called after each batch of ticks. */
  ticked(): void;
}

export class Ticker {
  readonly #target: Ticking;
  #timer: NodeJS.Timeout | undefined;
  /** When the last tick was due, or when ticking began. Null while stopped. */
  #last: number | null = null;

  constructor(target: Ticking) {
    this.#target = target;
  }

  /** Starts, stops or retimes the timer to agree with the target's rate. */
  update(): void {
    const rate = this.#target.rate();
    if (rate === null) {
      this.stop();
      return;
    }
    clearTimeout(this.#timer);
    this.#last ??= clock();
    const due = this.#last + 1000 / Math.min(rate, FRAMES_PER_SECOND);
    this.#timer = setTimeout(() => this.#run(), Math.max(0, Math.ceil(due - clock())));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#last = null;
  }

  #run(): void {
    const now = clock();
    for (let rate = this.#target.rate(); rate !== null; rate = this.#target.rate()) {
      if (this.#last === null) break;
      const due = this.#last + 1000 / rate;
      if (due > now) break;
      this.#last = now - due > LONGEST_CATCH_UP_MS ? now : due;
      this.#target.tick();
    }
    this.#target.ticked();
    this.update();
  }
}
