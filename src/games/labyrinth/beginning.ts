// The first state, and what is said before the first move.

import type { Message } from "../../kernel/game.ts";
import { phrase } from "../../kernel/phrase.ts";
import type { Rng } from "../../kernel/rng.ts";
import { FAKE, spotsMarked, TREASURE } from "./maze.ts";
import { readMaze } from "./notation.ts";
import { describeFeatures, type LabyrinthOptions, sizeOf } from "./options.ts";
import { startAnywhere, toAll } from "./rules.ts";
import { cellAt, cellRange } from "./spots.ts";
import { FULL_GRENADES, isHunt, type LabyrinthState, type Player, type Treasure } from "./state.ts";

export function init(
  setup: { readonly seats: number; readonly options: LabyrinthOptions; readonly material?: string },
  rng: Rng,
): LabyrinthState {
  const { seats, options, material = "" } = setup;
  const maze = readMaze(material, sizeOf(options.size));
  const treasures = [
    ...spotsMarked(maze, TREASURE).map((cell): Treasure => ({ cell, kind: "real" })),
    ...spotsMarked(maze, FAKE).map((cell): Treasure => ({ cell, kind: "fake" })),
  ];
  const player: Player = {
    path: [],
    knowsStart: false,
    isOut: false,
    turns: 0,
    wrongMaps: 0,
    grenades: options.preset === "treasure" ? FULL_GRENADES : 0,
    isAiming: false,
    aimed: [],
    carrying: null,
    notepad: { marks: {}, pen: cellAt(0, 0), tool: null, pressed: null },
  };
  let state: LabyrinthState = {
    options,
    maze,
    treasures,
    players: Array.from({ length: seats }, () => player),
    turn: 0,
    quietRounds: 0,
    winner: null,
    randomStarts: [],
  };
  for (let seat = 0; options.start === "random" && seat < seats; seat++) {
    const told = startAnywhere(state, seat, rng);
    state = { ...told.state, randomStarts: [...state.randomStarts, told.text] };
  }
  return state;
}

export function opening(state: LabyrinthState): Message[] {
  const { options, maze, randomStarts } = state;
  const facts = `A hidden ${options.size} map: ${describeFeatures(options)}.`;
  const ways = "A river takes you to its mouth, and a pit to its twin.";
  const fakes = options.fakes > 0 ? `, not ${options.fakes > 1 ? "a" : "the"} fake,` : "";
  const aim = isHunt(state)
    ? `Mind the mirror, and carry the treasure${fakes} to an exit.`
    : "Submit the map to win.";
  const starts =
    options.start === "random" ? randomStarts : [phrase`Choose a start, from ${cellRange(maze)}.`];
  return [phrase`${facts} ${ways} ${aim}`, ...starts].map(toAll);
}
