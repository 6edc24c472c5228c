// Who sits at a match: people in the first seats, and computer players after them.
import { UserError } from "../common/user-error.ts";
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

/**
 * A new match with the same people and options, under `game`: the same rules, or newer ones that can
 * take those. `changes` replace some of the options, as when going to another level.
 */
export function rematch(
  match: Match,
  seed: number,
  game = match.game,
  changes: OptionValues = {},
): Match {
  try {
    return matchFor(game, peopleAt(match), { ...match.setup.options, ...changes }, seed);
  } catch (error) {
    if (game === match.game || !(error instanceof UserError)) throw error;
    return matchFor(game, game.seats.min, {}, seed);
  }
}
