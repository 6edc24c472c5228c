import type { Game } from "../../kernel/game.ts";
import { ABOUT_TETRIS } from "./about.ts";
import { tetrisBot } from "./bot.ts";
import { TICKS_PER_SECOND } from "./falling.ts";
import { levelOf, outcome } from "./modes.ts";
import { OPTIONS, ranking, type TetrisOptions } from "./options.ts";
import { start, step, tick } from "./rules.ts";
import { soundsOf } from "./sounds.ts";
import { hashed, playerAt, type TetrisState } from "./state.ts";
import { view } from "./view.ts";

export const tetris: Game<TetrisState, TetrisOptions> = {
  ...ABOUT_TETRIS,
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  opponents: ({ mode }) => (mode === "versus" ? 1 : 0),
  controls: {
    buttons: [
      { name: "left", label: "Left", keys: ["left", "a", "h"] },
      { name: "right", label: "Right", keys: ["right", "d", "l"] },
      { name: "soft", label: "Soft drop", keys: ["down", "s", "j"] },
      { name: "hard", label: "Hard drop", keys: ["space"] },
      { name: "clockwise", label: "Turn right", sign: "↻", keys: ["up", "x", "w", "k"] },
      { name: "anticlockwise", label: "Turn left", keys: ["z"] },
      { name: "half", label: "Half turn", keys: ["v", "e"] },
      { name: "hold", label: "Hold", keys: ["c"] },
      { name: "undo", label: "Undo, in zen", keys: ["u", "backspace"], onlyWhen: { mode: "zen" } },
    ],
    holding: {
      withReleases: "This terminal reports key releases, so held keys follow your DAS and ARR.",
      withoutReleases:
        "This terminal reports no key releases: each key event is one move, and DAS and ARR do nothing.",
    },
  },
  options: OPTIONS,
  init: ({ options, seats }, rng) => start(options, seats, rng),
  step(state, input, rng) {
    const next = step(state, input, rng);
    return "refused" in next ? next : { state: next, sounds: soundsOf(state, next, input) };
  },
  clock: {
    rate: () => TICKS_PER_SECOND,
    tick(state, rng) {
      const next = tick(state, rng);
      return { state: next, sounds: soundsOf(state, next) };
    },
  },
  hasCountdown: true,
  isOpen: true,
  view,
  outcome,
  figures(state, seat) {
    const player = playerAt(state, seat);
    const { score, lines, pieces, sent } = player;
    const figures = { score, lines, pieces, level: levelOf(state.options, player) };
    return state.options.mode === "versus" ? { ...figures, sent } : figures;
  },
  ranking,
  bot: tetrisBot,
  hashed,
};
