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

/** Neither JSON nor a copy sees this key. A WeakMap would do too, but burdens the garbage collector. */
const POSITION = Symbol("position");

type Remembering = CartridgeState & { readonly [POSITION]?: Position };

/** One getter for all states, so that they share a shape. */
const WORLD = {
  enumerable: true,
  get(this: Remembering): WorldJson {
    return worldAsJson((this[POSITION] as Position).world);
  },
};

export function stateOf(position: Position): CartridgeState {
  const { players, settings, board, opening, sounds, moves, outcome, speed, turn, scores } =
    position;
  const state = { players, settings, board, opening, sounds, moves, outcome, speed, turn, scores };
  Object.defineProperty(state, POSITION, { value: position });
  return Object.defineProperty(state, "world", WORLD) as CartridgeState;
}

/** It also takes a copy of a state, such as one that has been through JSON. */
export function positionOf(state: Remembering): Position {
  return state[POSITION] ?? { ...state, world: worldFromJson(state.world), error: null };
}
