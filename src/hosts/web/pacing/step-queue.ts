// A screen's steps, each taken at once if it is quick, and otherwise in instalments and in order.
import type { Game } from "../../../kernel/game.ts";
import { resumable, startInstalment } from "./instalments.ts";

export class StepQueue {
  /** Each does an instalment, and says whether that was its last. */
  #waiting: (() => boolean)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Gives the result if it is there at once. Otherwise `later` gets it. */
  take<Result>(
    game: Game,
    step: () => Result,
    later: (result: Result) => void,
  ): { readonly result: Result } | undefined {
    const goOn = resumable(game, step);
    const atOnce = this.isBusy ? undefined : goOn(startInstalment());
    if (atOnce) return atOnce;
    this.#waiting.push(() => {
      const done = goOn(startInstalment());
      if (done) later(done.result);
      return done !== undefined;
    });
    this.#schedule();
    return undefined;
  }

  /** Forgets the steps that are not finished. */
  clear(): void {
    this.#waiting = [];
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const waiting = this.#waiting;
      // It is off the queue meanwhile, so that one which throws holds up no other.
      const step = waiting.shift();
      try {
        if (step && !step()) waiting.unshift(step);
      } finally {
        if (this.isBusy) this.#schedule();
      }
    });
  }
}
