import type { Game } from "../../kernel/game.ts";
import type { Sound } from "../../kernel/sound.ts";
import { ABOUT_SNAKE } from "./about.ts";
import type { Direction } from "./board.ts";
import { snakeBot } from "./bot.ts";
import { OPTIONS, ranking, type SnakeOptions } from "./options.ts";
import { move, movesPerSecond, outcome, type SnakeState, score, start, turn } from "./rules.ts";
import { view } from "./view.ts";

function soundsOfMove({ crashedInto, tailMove, fruits }: SnakeState): Sound[] | undefined {
  if (crashedInto) return [{ effect: "hit" }, { effect: "lose" }];
  if (tailMove !== "stayed") return undefined;
  return [{ effect: fruits.length === 0 ? "win" : "coin" }];
}

/** Snake moves once a tick, and its clock speeds up as it eats. */
export const snake: Game<SnakeState, SnakeOptions> = {
  ...ABOUT_SNAKE,
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  controls: {
    buttons: [
      { name: "up", label: "Up", keys: ["up", "w", "k"] },
      { name: "down", label: "Down", keys: ["down", "s", "j"] },
      { name: "left", label: "Left", keys: ["left", "a", "h"] },
      { name: "right", label: "Right", keys: ["right", "d", "l"] },
    ],
  },
  options: OPTIONS,
  init: ({ options }, rng) => start(options, rng),
  step(state, input) {
    if (input.kind !== "press") return { refused: "Only presses steer." };
    const turned = turn(state, input.button as Direction);
    return "refused" in turned ? turned : { state: turned };
  },
  clock: {
    rate: movesPerSecond,
    tick(before, rng) {
      const state = move(before, rng);
      return { state, sounds: soundsOfMove(state) };
    },
  },
  isOpen: true,
  view,
  outcome,
  figures: (state) => ({ score: score(state), length: state.length }),
  ranking,
  bot: snakeBot,
  hashed: ({ tailMove: _, ...state }) => state,
};
