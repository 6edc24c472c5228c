// A player that makes any move which the rules take.
import type { Action, Bot, Game, Seat } from "../kernel/game.ts";
import { Rng } from "../kernel/rng.ts";
import { finished, lookaheadOf, pacerFor } from "./lookahead.ts";
import { randomStep } from "./turns.ts";

/** In a game with a clock, it presses about as often as a person does. */
const MOVES_PER_SECOND = 3;
/** In a game with a cursor, a turn takes several presses. */
const MOST_ACTIONS_IN_TURN = 50;

/** Like a person, it learns of a move only whether the rules take it and whether the turn has passed. */
export function* randomPlay<State>(
  game: Game<State>,
  state: State,
  seat: Seat,
  rng: Rng,
): Generator<void, Action[]> {
  const lookahead = lookaheadOf(game, state, { isHurried: false });
  if (game.clock) {
    const moves = lookahead.moves(lookahead.start, seat);
    const isDue = rng.fraction() * game.clock.rate(state) < MOVES_PER_SECOND;
    return isDue && moves.length > 0 ? [rng.pick(moves)] : [];
  }
  const actions: Action[] = [];
  const isSliceOver = pacerFor(lookahead);
  let node = lookahead.start;
  while (actions.length < MOST_ACTIONS_IN_TURN) {
    const step = yield* randomStep(lookahead, node, seat, rng, isSliceOver);
    if (!step) break;
    actions.push(step.action);
    node = step.node;
    if (!game.turn || step.hasChance || lookahead.winners(node) || lookahead.turn(node) !== seat)
      break;
  }
  // Where every move fails, making one shows the fault. Otherwise the match would only stand still.
  const isStuck = actions.length === 0 && lookahead.fault !== undefined;
  return isStuck ? [...lookahead.moves(node, seat)] : actions;
}

/** A bot whose every move comes from `think`. */
export function thinkingBot<State>(
  think: NonNullable<Bot<State>["think"]>,
  remark?: string,
): Bot<State> {
  return { think, next: (state, rng = new Rng(0)) => finished(think(state, rng)), remark };
}

/** `remark` says why, where somebody has asked for better. */
export function randomBot<State>(game: Game<State>, seat: Seat, remark?: string): Bot<State> {
  return thinkingBot((state, rng) => randomPlay(game, state, seat, rng), remark);
}
