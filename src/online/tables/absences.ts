// How long each player has kept the others waiting by being away.
import type { Seat } from "../../kernel/game.ts";
import { COUNTDOWN_SECONDS } from "./contest.ts";

/** A real-time game stands still meanwhile, so all absences in one game count together, each with the countdown after it. */
export const MOST_SECONDS_AWAY_IN_REAL_TIME = 30;
export const MOST_MINUTES_AWAY = 10;

interface Absence {
  /** Since when somebody has been waiting, or undefined while nobody is. */
  readonly since: number | undefined;
  /** Before that, in milliseconds. */
  readonly spent: number;
}

export class Absences {
  readonly #bySeat = new Map<Seat, Absence>();
  readonly #isRealTime: boolean;

  constructor(isRealTime: boolean) {
    this.#isRealTime = isRealTime;
  }

  /** `awaited` are those who are away while another player is there. */
  note(awaited: readonly Seat[], now: number): void {
    for (const [seat, { since, spent }] of this.#bySeat) {
      if (since === undefined || awaited.includes(seat)) continue;
      this.#bySeat.set(seat, {
        since: undefined,
        spent: this.#isRealTime ? spent + now - since + COUNTDOWN_SECONDS * 1000 : 0,
      });
    }
    for (const seat of awaited) {
      const { since = now, spent = 0 } = this.#bySeat.get(seat) ?? {};
      this.#bySeat.set(seat, { since, spent });
    }
  }

  /** When the seat will be lost. Undefined unless it is awaited. */
  deadlineOf(seat: Seat): number | undefined {
    const { since, spent = 0 } = this.#bySeat.get(seat) ?? {};
    const seconds = this.#isRealTime ? MOST_SECONDS_AWAY_IN_REAL_TIME : MOST_MINUTES_AWAY * 60;
    return since === undefined ? undefined : since + seconds * 1000 - spent;
  }

  get nextDeadline(): number {
    let next = Infinity;
    if (this.#bySeat.size === 0) return next;
    for (const seat of this.#bySeat.keys())
      next = Math.min(next, this.deadlineOf(seat) ?? Infinity);
    return next;
  }
}
