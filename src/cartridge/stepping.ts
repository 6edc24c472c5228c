// The handlers that move a cartridge's game on, as a Game's functions.

import type { Game, Message, Next } from "../kernel/game.ts";
import { messageTo, notYourTurn, refusalFor } from "../kernel/phrase.ts";
import type { Rng } from "../kernel/rng.ts";
import { Text, type Value } from "../liscript/values.ts";
import { phraseIn } from "./player-names.ts";
import { blankPosition, examined, failed, type Position } from "./position.ts";
import type { Program } from "./program.ts";
import type { Board } from "./spots.ts";
import { type CartridgeState, positionOf, stateOf } from "./state.ts";
import type { Call } from "./words/word.ts";
import { checkedWorld } from "./world.ts";

type Stepping = Pick<Game<CartridgeState>, "init" | "step" | "clock">;

/** Unless it `draws`, these never call `view`. */
export function steppingFor(program: Program, board: Board, draws: boolean): Stepping {
  const newCall = (name: string, { players }: Position, rng: Rng): Call => ({
    name,
    players,
    rng,
    said: [],
    drawingsMade: 0,
  });

  /** Runs a handler that gives the next world. */
  const advance = (position: Position, call: Call, args: readonly Value[]): Position => {
    try {
      const world = program.ask(call, args, checkedWorld);
      return examined({ ...position, world }, program, draws);
    } catch (error) {
      return failed(position, error);
    }
  };

  const messagesOf = ({ said, players }: Call): Message[] =>
    said.map(({ to, text }) => messageTo(to, phraseIn(text, players)));

  const init: Stepping["init"] = ({ seats }, rng) => {
    const blank = blankPosition(seats, board);
    const call = newCall("init", blank, rng);
    return stateOf({ ...advance(blank, call, [seats]), opening: messagesOf(call) });
  };

  const step: Stepping["step"] = (state, input, rng) => {
    if (input.kind !== "press" && input.kind !== "text") return { refused: "" };
    if (program.handler("whose-turn") !== undefined && input.seat !== state.turn)
      return notYourTurn(state.turn);
    const [name, move] =
      input.kind === "press" ? ["on-key", input.button] : ["on-text", new Text(input.text.trim())];
    const position = positionOf(state);
    const call: Call = { ...newCall(name, position, rng), canRefuse: true };
    const next = advance(position, call, [position.world, move, input.seat + 1]);
    if (call.refusal !== undefined) return refusalFor(phraseIn(call.refusal, call.players));
    return { state: stateOf(next), say: messagesOf(call) };
  };

  const tick = (state: CartridgeState, rng: Rng): Next<CartridgeState> => {
    const position = positionOf(state);
    const call = newCall("on-tick", position, rng);
    return { state: stateOf(advance(position, call, [position.world])), say: messagesOf(call) };
  };

  const hasClock = program.handler("on-tick") !== undefined;
  return { init, step, ...(hasClock && { clock: { rate: (state) => state.speed, tick } }) };
}
