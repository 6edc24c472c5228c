// Who sits at a match: people in the first seats, and computer players after them.
import type { Game } from "../kernel/game.ts";
import { type Match, resolveOptions, startMatch } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";

export function peopleAt({ game, setup }: Match): number {
  return setup.seats - (game.opponents?.(setup.options) ?? 0);
}

/** A new match for so many people, with the game's own opponents in the seats after theirs. */
export function matchFor(game: Game, people: number, options: OptionValues, seed: number): Match {
  const seats = people + (game.opponents?.(resolveOptions(game, options)) ?? 0);
  return startMatch(game, { seed, seats, options });
}

/** A new match with the same game, seats and options. */
export function rematch({ game, setup }: Match, seed: number): Match {
  return startMatch(game, { seed, seats: setup.seats, options: setup.options });
}
