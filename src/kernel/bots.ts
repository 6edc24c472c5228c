// Bots at a match. Their moves go in as inputs, so their games are ordinary replays.

import { UserError } from "../common/user-error.ts";
import type { Bot, Seat } from "./game.ts";
import { applyInputs, type Match, tickMatch } from "./match.ts";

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
    bots.set(seat, game.bot(seat, setup.options));
  }
  return bots;
}

/** Lets each bot move, and then ticks. */
export function tickWithBots<State, Options>(
  match: Match<State, Options>,
  bots: BotSeats<State>,
): Match<State, Options> {
  let current = match;
  for (const [seat, bot] of bots) {
    if (current.outcome) break;
    const inputs = bot.next(current.state).map((action) => ({ ...action, seat }));
    current = applyInputs(current, inputs);
  }
  return tickMatch(current);
}
