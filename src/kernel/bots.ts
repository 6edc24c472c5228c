// Bots at a match. Their moves go in as inputs, so their games are ordinary replays.

import { UserError } from "../common/user-error.ts";
import { type Bot, type Seat, USUAL_STRENGTH } from "./game.ts";
import { applyInputs, inputCount, type Match, tickMatch } from "./match.ts";
import { Rng } from "./rng.ts";

export type BotSeats<State = unknown> = ReadonlyMap<Seat, Bot<State>>;

/** New bots for the game's own opponents, or for every seat. */
export function seatBots<State, Options>(
  { game, setup }: Match<State, Options>,
  which: "opponents" | "all",
): BotSeats<State> {
  const count = which === "all" ? setup.seats : (game.opponents?.(setup.options) ?? 0);
  const bots = new Map<Seat, Bot<State>>();
  for (let seat = setup.seats - count; seat < setup.seats; seat++) {
    if (!game.bot) throw new UserError(`${game.title} has no bot`);
    bots.set(seat, game.bot(seat, setup.options, { strength: USUAL_STRENGTH, seats: setup.seats }));
  }
  return bots;
}

/**
 * A bot's own chance at this moment. It depends on nothing but the seed and how far the match is, so
 * a seed repeats its games, and the bot learns nothing of the match's state or of its own chance.
 */
export function botChance(
  match: Pick<Match<unknown, unknown>, "setup" | "ticks" | "history">,
  seat: Seat,
): Rng {
  const rng = new Rng(~match.setup.seed);
  for (const part of [seat, match.ticks, inputCount(match)]) rng.state = (rng.next() ^ part) >>> 0;
  return new Rng(rng.next());
}

/** Lets each bot move, and then ticks. */
export function tickWithBots<State, Options>(
  match: Match<State, Options>,
  bots: BotSeats<State>,
): Match<State, Options> {
  let current = match;
  for (const [seat, bot] of bots) {
    if (current.outcome) break;
    const inputs = bot
      .next(current.state, botChance(current, seat))
      .map((action) => ({ ...action, seat }));
    current = applyInputs(current, inputs);
  }
  return tickMatch(current);
}
