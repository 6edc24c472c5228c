// All that a seat has been told. The rival reads the state here and nowhere else.
import type { Seat } from "../../../kernel/game.ts";
import type { Answer } from "../maze.ts";
import type { LabyrinthOptions } from "../options.ts";
import { cellsOf, DIRECTIONS } from "../spots.ts";
import { type LabyrinthState, playerAt } from "../state.ts";

/** An index into DIRECTIONS. */
export type Way = number;

export interface Heard {
  /** Undefined for the start. */
  readonly way: Way | undefined;
  readonly answer: Answer;
  /** A treasure lay where the move ended. */
  readonly hadTreasure: boolean;
}

export interface Knowledge {
  readonly options: LabyrinthOptions;
  readonly mayMove: boolean;
  /** The cell that the seat chose, counted in reading order. */
  readonly start: number | undefined;
  readonly walk: readonly Heard[];
  readonly isCarrying: boolean;
  readonly wrongMaps: number;
}

export function knowledgeOf(state: LabyrinthState, seat: Seat): Knowledge {
  const { path, knowsStart, carrying, wrongMaps, isOut } = playerAt(state, seat);
  const sightings = (state.sightings ?? []).filter((sighting) => sighting.seat === seat);
  const stepsWithTreasure = new Set(sightings.map(({ step }) => step));
  return {
    options: state.options,
    mayMove: state.turn === seat && !isOut,
    start: knowsStart && path[0] ? cellsOf(state.maze).indexOf(path[0].entered) : undefined,
    walk: path.map(({ direction, answer }, step) => ({
      way: direction ? DIRECTIONS.indexOf(direction) : undefined,
      answer,
      hadTreasure: stepsWithTreasure.has(step),
    })),
    isCarrying: carrying !== null,
    wrongMaps,
  };
}
