// A cartridge's state as the kernel sees it: plain data, like that of any game.
//
// Turning the world into JSON and back at each step would be slow, and would lose the sharing
// between one world and the next. So a state remembers the position that it was made from, and
// writes its world out only when that is read.
import type { Position } from "./position.ts";
import { type WorldJson, worldAsJson, worldFromJson } from "./world.ts";

export interface CartridgeState extends Omit<Position, "world" | "error" | "pictures"> {
  readonly world: WorldJson;
}

const POSITIONS = new WeakMap<CartridgeState, Position>();

export function stateOf(position: Position): CartridgeState {
  const { players, settings, board, opening, sounds, moves, outcome, speed, turn, scores } =
    position;
  const state = {
    players,
    settings,
    board,
    opening,
    sounds,
    moves,
    outcome,
    speed,
    turn,
    scores,
    get world(): WorldJson {
      return worldAsJson(position.world);
    },
  };
  POSITIONS.set(state, position);
  return state;
}

/** It also takes a copy of a state, such as one that has been through JSON. */
export function positionOf(state: CartridgeState): Position {
  return POSITIONS.get(state) ?? { ...state, world: worldFromJson(state.world), error: null };
}
