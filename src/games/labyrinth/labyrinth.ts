import type { Game, Input } from "../../kernel/game.ts";
import { spellOut } from "../../kernel/phrase.ts";
import type { Rng } from "../../kernel/rng.ts";
import { ABOUT_LABYRINTH } from "./about.ts";
import { init, opening } from "./beginning.ts";
import { figures, outcome } from "./ending.ts";
import { material } from "./generate.ts";
import { type LabyrinthOptions, OPTIONS, ranking } from "./options.ts";
import { BUTTONS, point, press } from "./pressing.ts";
import { rival } from "./rival/rival.ts";
import type { Result } from "./rules.ts";
import { soundsOfTurn } from "./sounds.ts";
import { type LabyrinthState, playerAt } from "./state.ts";
import { typed } from "./typing.ts";
import { view } from "./view.ts";

function obey(state: LabyrinthState, input: Input, rng: Rng): Result {
  if (playerAt(state, input.seat).isOut) return { refused: "You are out of this game." };
  switch (input.kind) {
    case "press":
      return press(state, input.seat, input.button, rng);
    case "point":
      return point(state, input.seat, input);
    case "text":
      return typed(state, input.seat, input.text, rng);
    case "release":
      return { refused: "" };
  }
}

function step(state: LabyrinthState, input: Input, rng: Rng): Result {
  const next = obey(state, input, rng);
  if ("refused" in next) return next;
  const [before, after] = [playerAt(state, input.seat), playerAt(next.state, input.seat)];
  return { ...next, sounds: soundsOfTurn(before, after, next.state.winner === input.seat) };
}

/** It has no clock and every move can be typed, so it can be played in chat. */
export const labyrinth: Game<LabyrinthState, LabyrinthOptions> = {
  ...ABOUT_LABYRINTH,
  rulesVersion: 1,
  seats: { min: 1, max: 8 },
  controls: {
    buttons: BUTTONS,
    featured: ["pen", "mark", "river", "submit"],
    pointer: "Click the notepad to mark a cell or an edge. Drag to draw a river.",
    text: "Type a move such as left, or help.",
    moves: ["left", "up", "down", "right", "pass"],
    pass: "pass",
    leave: "leave",
  },
  options: OPTIONS,
  material,
  init,
  step,
  opening,
  turn: (state) => state.turn,
  view,
  outcome,
  figures,
  ranking,
  bot: (seat, _, wishes) => rival(seat, wishes?.strength),
  // Replays hash the opening's sentences as plain text.
  hashed: ({ sightings: _, ...state }) => ({
    ...state,
    randomStarts: state.randomStarts.map((told) => spellOut(told)),
  }),
};
