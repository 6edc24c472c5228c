// A match as one person plays it: running or paused, with the buttons that they are holding down.

import { type BotSeats, seatBots, tickWithBots } from "../kernel/bots.ts";
import type { Action, Game, Input, Seat } from "../kernel/game.ts";
import {
  applyInput,
  applyInputs,
  type Match,
  resolveOptions,
  startMatch,
  tickRate,
} from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";

/** The seat of a person who plays alone. */
export const PLAYER: Seat = 0;

export function peopleAt({ game, setup }: Match): number {
  return setup.seats - (game.opponents?.(setup.options) ?? 0);
}

/** A new match for so many people, with the game's own opponents in the seats after theirs. */
export function matchFor(game: Game, people: number, options: OptionValues, seed: number): Match {
  const seats = people + (game.opponents?.(resolveOptions(game, options)) ?? 0);
  return startMatch(game, { seed, seats, options });
}

/** A new match with the same game, seats and options. */
export function restarted({ game, setup }: Match, seed: number): Match {
  return startMatch(game, { seed, seats: setup.seats, options: setup.options });
}

/** How many people can share one keyboard. */
export function mostAtKeyboard({ seats, turn }: Game): number {
  return turn || seats.min > 1 ? seats.max : 1;
}

/** Several people follow the game's turns, or else pass the keyboard on after each move. */
export function seatAtKeyboard(match: Match): Seat {
  const people = peopleAt(match);
  if (people === 1) return PLAYER;
  return match.game.turn?.(match.state) ?? ((match.history?.input.seat ?? -1) + 1) % people;
}

const STOPWATCH_RATE = 4;

export interface Session {
  readonly match: Match;
  readonly opponents: BotSeats;
  readonly paused: boolean;
  /** Why the last move was refused, until the next move. */
  readonly complaint: string;
  /** Two keys can hold one button, which is let go only when both are. */
  readonly held: readonly { readonly key: string; readonly button: string; readonly seat: Seat }[];
}

export function startSession(match: Match): Session {
  return { match, opponents: seatBots(match, "opponents"), paused: false, complaint: "", held: [] };
}

/** `key` is null where no release will follow. */
export function press(session: Session, button: string, key: string | null): Session {
  if (session.paused) return session;
  const seat = seatAtKeyboard(session.match);
  const next = applyInput(session.match, { seat, kind: "press", button, held: key !== null });
  const held = key === null ? session.held : [...session.held, { key, button, seat }];
  if (!("refused" in next)) return { ...session, match: next, complaint: "", held };
  // Where a clock runs, the next key comes too soon for anybody to read why.
  return { ...session, complaint: session.match.game.clock ? "" : next.refused, held };
}

/** For a pointer or a typed move. */
export function act(session: Session, action: Action): Session {
  if (session.paused) return session;
  const next = applyInput(session.match, { ...action, seat: seatAtKeyboard(session.match) });
  if (!("refused" in next)) return { ...session, match: next, complaint: "" };
  return action.kind === "text" ? { ...session, complaint: next.refused } : session;
}

export function release(session: Session, key: string): Session {
  const released = session.held.find((hold) => hold.key === key);
  if (!released) return session;
  const { button, seat } = released;
  const held = session.held.filter((hold) => hold.key !== key);
  if (held.some((hold) => hold.button === button)) return { ...session, held };
  const input: Input = { seat, kind: "release", button };
  return { ...session, match: applyInputs(session.match, [input]), held };
}

/** Lets go of every button, since a release that comes while paused would be missed. */
export function pause(session: Session): Session {
  const released = session.held.reduce((current, { key }) => release(current, key), session);
  return { ...released, paused: released.match.outcome === null };
}

export function resume(session: Session): Session {
  return { ...session, paused: false };
}

/** Ticks a second, or null while nothing moves. Where the game has no clock, a stopwatch ticks. */
export function sessionRate({ match, paused }: Session): number | null {
  if (paused || match.outcome) return null;
  return tickRate(match) ?? STOPWATCH_RATE;
}

export function tickSession(session: Session): Session {
  const { match } = session;
  if (sessionRate(session) === null) return session;
  if (match.game.clock) return { ...session, match: tickWithBots(match, session.opponents) };
  const seconds = Math.round(match.seconds * STOPWATCH_RATE + 1) / STOPWATCH_RATE;
  return { ...session, match: { ...match, seconds } };
}
