// The members with which a cartridge's Game can be run ahead and played by the computer.
import { type Action, type Game, USUAL_STRENGTH } from "../../kernel/game.ts";
import type { Rng } from "../../kernel/rng.ts";
import { OK } from "../../liscript/values.ts";
import { randomPlay, thinkingBot } from "../../search/random-bot.ts";
import type { Declarations } from "../declarations/declarations.ts";
import { CartridgeError } from "../faults.ts";
import { callIn } from "../position.ts";
import type { Program } from "../program.ts";
import { type CartridgeState, positionOf, stateOf } from "../state.ts";
import { CartridgeLookahead } from "./lookahead.ts";
import { MoveReader } from "./moves.ts";

type Searching = Pick<Game<CartridgeState>, "lookahead" | "legalMoves" | "imagine" | "bot">;

/** What the cartridge's `computer` chooses. Throws a CartridgeError. */
export function ownChoice(
  { program, declarations }: { readonly program: Program; readonly declarations: Declarations },
  state: CartridgeState,
  { seat, strength, rng }: { readonly seat: number; readonly strength: string; readonly rng: Rng },
): Action | undefined {
  const position = positionOf(state);
  const call = { ...callIn(position, "computer"), rng, isAtOnce: true };
  return program.ask(call, [position.world, seat + 1, strength], (value) =>
    value === false || value === OK
      ? undefined
      : new MoveReader(declarations, position.board).move(value),
  );
}

/** `game` gives the finished Game, of which these become a part. */
export function searchingFor(
  program: Program,
  declarations: Declarations,
  game: () => Game<CartridgeState>,
): Searching {
  const defines = (handler: string): boolean => program.handler(handler) !== undefined;
  const lookahead = (state: CartridgeState, limits = { isHurried: false }): CartridgeLookahead =>
    new CartridgeLookahead(program, declarations, positionOf(state), limits);

  const legalMoves: Searching["legalMoves"] = (state, seat) =>
    lookahead(state).moves(positionOf(state).world, seat);

  const imagine: Searching["imagine"] = (state, seat, rng) => {
    const position = positionOf(state);
    const world = lookahead(state).imagine?.(position.world, seat, rng);
    return world === undefined ? state : stateOf({ ...position, world, pictures: undefined });
  };

  /** If its code fails or its move is refused, a random move keeps the match going. `check` reports both. */
  const bot: Searching["bot"] = (seat, _, wishes) =>
    thinkingBot(function* (state, rng) {
      const strength = wishes?.strength ?? USUAL_STRENGTH;
      try {
        const action = ownChoice({ program, declarations }, state, { seat, strength, rng });
        if (game().clock) return action ? [action] : [];
        const trial = lookahead(state);
        const next = action && trial.step(trial.start, action, seat, rng);
        if (action && next !== undefined && next !== trial.start) return [action];
      } catch (error) {
        if (!(error instanceof CartridgeError)) throw error;
        program.warn({
          message: `computer failed: ${error.report.message}`,
          position: error.report.position,
        });
      }
      return yield* randomPlay(game(), state, seat, rng);
    });

  return {
    lookahead,
    ...(defines("legal-moves") && { legalMoves }),
    ...(defines("imagine") && { imagine }),
    ...(defines("computer") && { bot }),
  };
}
