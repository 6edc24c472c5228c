// A match whose rules are being edited: what has been played is run again through each new version.
import { clamp } from "../common/clamp.ts";
import { UserError } from "../common/user-error.ts";
import type { Game } from "../kernel/game.ts";
import {
  applyInputs,
  inputsOf,
  type Match,
  startMatch,
  type TimedInput,
  tickMatch,
} from "../kernel/match.ts";
import { type OptionValues, readOption } from "../kernel/options.ts";
import { recordMatch } from "../kernel/replay.ts";
import { isAtEnd, openPlayback, type Playback, seekStep, stepNumber } from "./playback.ts";

/** What has been played, as plain data that outlives the rules it was played under. */
export interface Played {
  readonly seed: number;
  readonly seats: number;
  /** By seat, if the computer has been given one. */
  readonly players?: readonly string[];
  /** With the level. An option that is left out has its default. */
  readonly options?: OptionValues;
  readonly inputs: readonly TimedInput[];
  readonly ticks: number;
}

export interface Rehearsal {
  /** All that was played. A version that ends sooner uses only part, so undoing an edit loses nothing. */
  readonly inputs: readonly TimedInput[];
  readonly ticks: number;
  readonly end: Match;
  /** Only once the author has stepped back, since making it takes a whole run. */
  readonly playback?: Playback;
}

export function rehearsalOf(match: Match): Rehearsal {
  return { inputs: inputsOf(match), ticks: match.ticks, end: match };
}

/** An option that is at its default is left out, so that it follows an edit of that default. */
export function playedIn({ inputs, ticks, end: { game, setup } }: Rehearsal): Played {
  const chosen = Object.entries(setup.options).filter(
    ([name, value]) => value !== game.options[name]?.default,
  );
  return {
    seed: setup.seed,
    seats: setup.seats,
    ...(setup.players && { players: setup.players }),
    options: Object.fromEntries(chosen),
    inputs,
    ticks,
  };
}

/** An edit may have removed an option, a choice or a level. */
function optionsStillIn(game: Game, options: OptionValues = {}): OptionValues {
  const kept = Object.entries(game.options).flatMap(([name, option]) => {
    try {
      return Object.hasOwn(options, name) ? [[name, readOption(option, options[name] ?? "")]] : [];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
  return Object.fromEntries(kept);
}

/** The moment that the author is looking at. */
export function shownMatch({ playback, end }: Rehearsal): Match {
  return playback?.now.match ?? end;
}

export function moved(rehearsal: Rehearsal, move: (playback: Playback) => Playback): Rehearsal {
  const { end } = rehearsal;
  const playback =
    rehearsal.playback ?? seekStep(openPlayback(end.game, recordMatch(end)), Infinity);
  return { ...rehearsal, playback: move(playback) };
}

/** Inputs that the new rules refuse are passed over. */
export function runAgain(played: Played, game: Game): Rehearsal {
  const { seed, players, options, inputs, ticks } = played;
  const seats = clamp(played.seats, game.seats.min, game.seats.max);
  let match = startMatch(game, {
    seed,
    seats,
    // An edit may have changed the number of seats, or left the computer no way to play.
    players: game.bot && players?.length === seats ? players : undefined,
    options: optionsStillIn(game, options),
  });
  const tickUntil = (tick: number): void => {
    while (game.clock && !match.outcome && match.ticks < tick) match = tickMatch(match);
  };
  for (const { tick, input } of inputs) {
    tickUntil(tick);
    match = applyInputs(match, [input]);
  }
  tickUntil(ticks);
  return { inputs, ticks, end: match };
}

export interface Rejection {
  readonly error: string;
  /** The match that the error ended. */
  readonly failed: Match;
}

/** A version that fails on what has been played is rejected, unless the present one fails too. */
export function withVersion(rehearsal: Rehearsal, game: Game): Rehearsal | Rejection {
  const next = runAgain(playedIn(rehearsal), game);
  const error = next.end.outcome?.error;
  if (error !== undefined && rehearsal.end.outcome?.error === undefined)
    return { error, failed: next.end };
  const { playback } = rehearsal;
  if (!playback || isAtEnd(playback)) return next;
  return moved(next, (fresh) => seekStep(fresh, stepNumber(playback.now)));
}
