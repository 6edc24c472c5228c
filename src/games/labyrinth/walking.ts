// What a start, a move and a grenade do, and what is said of them.

import { capitalized } from "../../common/text.ts";
import type { Seat } from "../../kernel/game.ts";
import { nameOf, type Phrase, phrase } from "../../kernel/phrase.ts";
import { type Answer, enter, move, WALL, withoutMark } from "./maze.ts";
import { type Direction, edgeOf, type Spot } from "./spots.ts";
import {
  does,
  FULL_GRENADES,
  type LabyrinthState,
  playerAt,
  positionOf,
  type Step,
  withPlayer,
} from "./state.ts";

/** A state, and the sentence that tells everyone how it came about. */
export interface Told {
  readonly state: LabyrinthState;
  readonly text: Phrase;
}

function describe(answer: Answer): string {
  switch (answer) {
    case "wall":
      return "a wall";
    case "exit":
      return "an exit";
    case "land":
      return "dry land";
    case "arsenal":
      return "the arsenal";
    case "river":
      return "swept down a river";
    default:
      return `through ${answer}`;
  }
}

function goOutside(state: LabyrinthState, seat: Seat): Told {
  const { carrying } = playerAt(state, seat);
  if (carrying === "real") {
    return { state: { ...state, winner: seat }, text: phrase` The treasure is real!` };
  }
  const back = phrase`${does(state, seat, "come")} back in`;
  if (!carrying) return { state, text: phrase` ${back}, empty-handed.` };
  const emptied = withPlayer({ ...state, quietRounds: 0 }, seat, { carrying: null });
  return { state: emptied, text: phrase` The treasure crumbles: it was a fake. ${back}.` };
}

function searchCell(before: LabyrinthState, seat: Seat, cell: Spot): Told {
  const treasure = before.treasures.find((lying) => lying.cell === cell);
  if (!treasure) return { state: before, text: [] };
  const sighting = { seat, step: playerAt(before, seat).path.length - 1 };
  const state = { ...before, sightings: [...(before.sightings ?? []), sighting] };
  if (playerAt(state, seat).carrying) return { state, text: phrase` Another treasure lies here.` };
  const treasures = state.treasures.filter((lying) => lying !== treasure);
  return {
    state: withPlayer({ ...state, treasures, quietRounds: 0 }, seat, { carrying: treasure.kind }),
    text: phrase` ${does(state, seat, "pick")} up a treasure.`,
  };
}

function refill(state: LabyrinthState, seat: Seat): Told {
  const refilled = withPlayer(state, seat, { grenades: FULL_GRENADES });
  return { state: refilled, text: phrase` ${does(state, seat, "have", "has")} three grenades.` };
}

function arrive(before: LabyrinthState, seat: Seat, step: Step, heading: Phrase): Told {
  let state = withPlayer(before, seat, { path: [...playerAt(before, seat).path, step] });
  let text = phrase`${heading}: ${describe(step.answer)}.`;
  const add = (told: Told): void => {
    state = told.state;
    text = [...text, ...told.text];
  };
  if (step.answer === "arsenal") add(refill(state, seat));
  if (step.answer === "exit") add(goOutside(state, seat));
  else if (step.answer !== "wall") add(searchCell(state, seat, step.to));
  return { state, text };
}

export function startAt(state: LabyrinthState, seat: Seat, cell: Spot): Told {
  const step = { ...enter(state.maze, cell), direction: null };
  return arrive(state, seat, step, does(state, seat, "start"));
}

export function walk(state: LabyrinthState, seat: Seat, direction: Direction): Told {
  const player = playerAt(state, seat);
  const from = positionOf(player);
  const isRepeat = player.path.some(
    (step, index) => step.direction === direction && player.path[index - 1]?.to === from,
  );
  // Someone alone reads a column of these, so theirs are short.
  const heading =
    state.players.length === 1
      ? [capitalized(direction)]
      : phrase`${nameOf(seat)} goes ${direction}`;
  const step = { ...move(state.maze, from, direction), direction };
  return arrive(isRepeat ? state : { ...state, quietRounds: 0 }, seat, step, heading);
}

/** Nobody hears whether it broke a wall, since that would tell inner walls from the border. */
export function throwGrenade(state: LabyrinthState, seat: Seat, direction: Direction): Told {
  const player = playerAt(state, seat);
  if (player.grenades === 0) {
    return {
      state,
      text: phrase`${does(state, seat, "have", "has")} no grenade to throw ${direction}.`,
    };
  }
  const spent = withPlayer(state, seat, { grenades: player.grenades - 1 });
  const text = phrase`${does(state, seat, "throw")} a grenade ${direction}.`;
  const edge = edgeOf(positionOf(player), direction);
  if (state.maze.marks[edge] !== WALL) return { state: spent, text };
  const maze = { ...state.maze, marks: withoutMark(state.maze.marks, edge) };
  return { state: { ...spent, maze, quietRounds: 0 }, text };
}
