// An open real-time match whose inputs arrive late. Up to some tick it is confirmed. The rest is a
// prediction, which is folded again from there when an input for its past comes in.
import { type BotSeats, botChance } from "../kernel/bots.ts";
import type { Game, Seat } from "../kernel/game.ts";
import {
  applyInputs,
  inputsOf,
  inSlices,
  type Match,
  type TimedInput,
  tickMatch,
  tickRate,
} from "../kernel/match.ts";

/** The longest that a real-time game lasts online. */
export const MOST_HOURS_OF_TICKS = 2;

/** Sums of tick lengths miss round figures by a hair. */
const ROUNDING_SECONDS = 1e-6;

const SECONDS_BETWEEN_LOOKS = 0.05;

/** The match's time at which its next tick comes. */
export function nextTickAt(match: Match): number {
  const rate = tickRate(match);
  return rate === null ? Infinity : match.seconds + 1 / rate - ROUNDING_SECONDS;
}

/** Within a tick the seats take turns, so that the order does not depend on who heard of what first. */
function comesAfter(one: TimedInput, other: TimedInput): boolean {
  return one.tick > other.tick || (one.tick === other.tick && one.input.seat > other.input.seat);
}

export class Timeline {
  /** At the start of a tick, before that tick's inputs. No input can change it any more. */
  confirmed: Match;
  /** From the confirmed tick on, in the order in which they are applied. */
  #pending: TimedInput[] = [];
  /** The furthest that has been predicted, at the start of a tick too. */
  #ahead: Match;
  /** The same, after the inputs of its tick. */
  #shown: Match | undefined;
  /** The tick at which bots are to be asked next, and its time. */
  #botsDue = { tick: 0, seconds: 0 };
  readonly #slicer: Pick<Game, "inSlices">;

  /** With `isSliced`, the methods also yield within a slow step. */
  constructor(confirmed: Match, isSliced: boolean) {
    this.confirmed = confirmed;
    this.#ahead = confirmed;
    this.#slicer = isSliced ? confirmed.game : {};
  }

  /** All that somebody needs who joins now. */
  get inputs(): TimedInput[] {
    return [...inputsOf(this.confirmed), ...this.#pending];
  }

  pendingOf(seat: Seat): number {
    return this.#pending.filter(({ input }) => input.seat === seat).length;
  }

  #changeAt(tick: number): void {
    if (tick < this.#ahead.ticks) this.#ahead = this.confirmed;
    this.#shown = undefined;
  }

  /** Its tick must not be before the confirmed one. */
  add(timed: TimedInput): void {
    const place = this.#pending.findLastIndex((other) => !comesAfter(other, timed)) + 1;
    this.#pending.splice(place, 0, timed);
    this.#changeAt(timed.tick);
  }

  /** For an input that was added, and has turned out to belong to another tick. */
  withdraw(timed: TimedInput): void {
    this.#pending = this.#pending.filter((other) => other !== timed);
    this.#changeAt(timed.tick);
  }

  /** Inputs that the rules refuse are passed over, in the same way at every end of the line. */
  *#withInputs(start: Match): Generator<void, Match> {
    let match = start;
    for (const { tick, input } of this.#pending) {
      if (tick > start.ticks) break;
      const before = match;
      if (tick === start.ticks)
        match = yield* inSlices(this.#slicer, () => applyInputs(before, [input]));
    }
    return match;
  }

  #ticked(match: Match): Generator<void, Match> {
    return inSlices(this.#slicer, () => tickMatch(match));
  }

  /** Confirms ticks for as long as `isPast` says so of the match before each. */
  *#confirmWhile(isPast: (match: Match) => boolean): Generator<void, void> {
    while (!this.confirmed.outcome && isPast(this.confirmed)) {
      const { confirmed } = this;
      const { ticks } = confirmed;
      const hasInputs = (this.#pending[0]?.tick ?? Infinity) <= ticks;
      this.confirmed = yield* this.#ticked(
        hasInputs ? yield* this.#withInputs(confirmed) : confirmed,
      );
      if (!hasInputs) continue;
      const later = this.#pending.findIndex(({ tick }) => tick > ticks);
      this.#pending.splice(0, later < 0 ? Infinity : later);
    }
    if (this.confirmed.outcome || this.confirmed.ticks > this.#ahead.ticks) {
      this.#ahead = this.confirmed;
      this.#shown = undefined;
    }
  }

  confirmUntilTime(seconds: number): Generator<void, void> {
    return this.#confirmWhile((match) => nextTickAt(match) <= seconds);
  }

  confirmUntilTick(tick: number): Generator<void, void> {
    return this.#confirmWhile(({ ticks }) => ticks < tick);
  }

  *#predictWhile(isPast: (match: Match) => boolean): Generator<void, Match> {
    while (true) {
      this.#shown ??= yield* this.#withInputs(this.#ahead);
      if (this.#shown.outcome || !isPast(this.#ahead)) return this.#shown;
      this.#ahead = yield* this.#ticked(this.#shown);
      this.#shown = undefined;
    }
  }

  /** The match at that time, if no further input comes. It is the same object for as long as nothing changes. */
  predict(seconds: number): Generator<void, Match> {
    if (seconds < this.#ahead.seconds - ROUNDING_SECONDS) this.#changeAt(-1);
    return this.#predictWhile((match) => nextTickAt(match) <= seconds);
  }

  get botsDueAt(): number {
    return this.#botsDue.seconds;
  }

  /** Asks the bots once for each tick that has begun by then. Their inputs are added, and given. */
  *askBots(bots: BotSeats, seconds: number): Generator<void, TimedInput[]> {
    const made: TimedInput[] = [];
    while (this.#botsDue.seconds <= seconds) {
      const due = Math.max(this.#botsDue.tick, this.confirmed.ticks);
      const match = yield* this.#predictWhile(({ ticks }) => ticks < due);
      // An ending that is only predicted may yet be taken back.
      if (match.outcome) {
        this.#botsDue = { tick: due, seconds: seconds + SECONDS_BETWEEN_LOOKS };
        break;
      }
      for (const [seat, bot] of bots) {
        const ask = () => bot.next(match.state, botChance(match, seat), match.log);
        for (const action of yield* inSlices(this.#slicer, ask)) {
          const timed = { tick: match.ticks, input: { ...action, seat } };
          this.add(timed);
          made.push(timed);
        }
      }
      this.#botsDue = { tick: match.ticks + 1, seconds: nextTickAt(match) };
    }
    return made;
  }
}
