// What a program may ask for when it has Playfold show a game.
import type { Game, Strength } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import { readPlayer } from "../runner/players.ts";
import { matchFor } from "../runner/seating.ts";
import { guardGame } from "./guard-game.ts";

export interface PlayWishes<Options = OptionValues> {
  /** Who plays each seat, as in `--seats`. */
  readonly seats?: readonly ("me" | "computer" | `computer:${Strength}` | "random")[];
  readonly options?: Partial<Options>;
  /** For the first match. A restart has a new one. */
  readonly seed?: number;
}

/** Throws a UserError if the game or the wishes will not do. */
export function startWished<State, Options>(
  given: Game<State, Options>,
  { seats, options = {}, seed }: PlayWishes<Options>,
  otherSeed: number,
): Match {
  const game = guardGame(given, { name: given?.title ?? "the game" });
  return matchFor(
    game,
    seats?.map(readPlayer) ?? game.seats.min,
    options as OptionValues,
    seed ?? otherSeed,
  );
}
