// What is counted and remembered only to be shown. It changes no play, so replays do not hash it.
import { attackFor, type Clear } from "./clears.ts";
import { finesseFaults } from "./finesse.ts";
import { EMPTY, type Matrix, withPiece } from "./matrix.ts";
import type { Piece } from "./pieces.ts";

/** The presses for the piece in play. */
export interface Presses {
  readonly all: number;
  /** Left, right and the turns, since the piece came out. */
  readonly steering: number;
  /** A key has been held, so the player's keys can be. */
  readonly canSlide: boolean;
}

/** Over the pieces that have locked. */
export interface Tally {
  readonly keys: number;
  readonly faults: number;
  /** Rows of garbage, whether they were sent, cancelled others, or had nobody to go to. */
  readonly attack: number;
  /** The full rows of the last clear, by their height at the time. */
  readonly cleared: Readonly<Record<number, string>>;
}

export const NO_PRESSES: Presses = { all: 0, steering: 0, canSlide: false };
export const EMPTY_TALLY: Tally = { keys: 0, faults: 0, attack: 0, cleared: {} };

export function withPress(
  { all, steering, canSlide }: Presses = NO_PRESSES,
  button: string,
  isHeld: boolean,
): Presses {
  const steers = button !== "soft" && button !== "hard";
  return {
    all: all + 1,
    steering: button === "hold" ? 0 : steering + Number(steers),
    canSlide: canSlide || isHeld,
  };
}

function fullRows(matrix: Matrix): Tally["cleared"] {
  return Object.fromEntries([...matrix.entries()].filter(([, row]) => !row.includes(EMPTY)));
}

/** `matrix` is the one before the lock. */
export function withLock(
  { keys, faults, attack, cleared }: Tally = EMPTY_TALLY,
  { all, steering, canSlide }: Presses = NO_PRESSES,
  matrix: Matrix,
  piece: Piece,
  clear: Clear,
): Tally {
  const hasCleared = clear.lines > 0;
  return {
    keys: keys + all,
    faults: faults + finesseFaults(matrix, piece, steering, canSlide),
    attack: attack + (hasCleared ? attackFor(clear) : 0),
    cleared: hasCleared ? fullRows(withPiece(matrix, piece)) : cleared,
  };
}
