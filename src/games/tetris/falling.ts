// The piece in play, from its spawn until it must lock: moves, gravity and the lock delay.
import { fits, isResting, type Matrix, moved, turned, VISIBLE_ROWS } from "./matrix.ts";
import { type Kind, lowestRow, type Piece, spawned, type Turn } from "./pieces.ts";

export const TICKS_PER_SECOND = 60;
export const MAX_LEVEL = 20;

// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, tabulated because engines may round powers differently.
const MICROSECONDS_PER_ROW = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218,
  18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
];

// Counted in sixtieths of a microsecond, a tick and every row's time are whole numbers.
const TICK_LENGTH = 1_000_000;

const LOCK_DELAY_TICKS = 30;
const MAX_LOCK_RESETS = 15;
const LAST_KICK = 4;

export interface Falling {
  readonly piece: Piece;
  /** Time toward the next row of gravity. */
  readonly fallTime: number;
  readonly restingTicks: number;
  /** Restarts of the lock delay since the piece was last lower than ever before. */
  readonly resets: number;
  readonly lowest: number;
  /** What decides a T-spin: a "far-kick" is a quarter turn that took the last of its kicks. */
  readonly lastMove: "slide" | "turn" | "far-kick";
}

function rowTime(level: number): number {
  return (MICROSECONDS_PER_ROW[level - 1] as number) * TICKS_PER_SECOND;
}

export function ticksPerRow(level: number): number {
  return Math.floor(rowTime(level) / TICK_LENGTH);
}

/** Just above the visible rows and then, if there is room, one row down. Null if it is blocked. */
export function spawn(matrix: Matrix, kind: Kind): Falling | null {
  const high = spawned(kind, VISIBLE_ROWS);
  if (!fits(matrix, high)) return null;
  const piece = moved(matrix, high, 0, -1) ?? high;
  return {
    piece,
    fallTime: 0,
    restingTicks: 0,
    resets: 0,
    lowest: lowestRow(piece),
    lastMove: "slide",
  };
}

/** Spelt out for speed, as `withPlayers` is. */
function timed(
  { piece, lowest, lastMove }: Falling,
  fallTime: number,
  restingTicks: number,
  resets: number,
): Falling {
  return { piece, fallTime, restingTicks, resets, lowest, lastMove };
}

function arrived(falling: Falling, piece: Piece, lastMove: Falling["lastMove"]): Falling {
  const { fallTime, restingTicks, resets, lowest } = falling;
  const row = lowestRow(piece);
  if (row >= lowest) return { piece, fallTime, restingTicks, resets, lowest, lastMove };
  return { piece, fallTime, restingTicks: 0, resets: 0, lowest: row, lastMove };
}

/** A move in the air is free until the piece has touched down at this depth. */
function withDelayRestarted(matrix: Matrix, falling: Falling): Falling {
  const hasTouched = falling.resets > 0 || isResting(matrix, falling.piece);
  return hasTouched ? timed(falling, falling.fallTime, 0, falling.resets + 1) : falling;
}

/** Up to `columns` to one side. */
export function shift(matrix: Matrix, falling: Falling, side: -1 | 1, columns: number): Falling {
  let current = falling;
  for (let done = 0; done < columns; done++) {
    const piece = moved(matrix, current.piece, side, 0);
    if (!piece) break;
    current = arrived(withDelayRestarted(matrix, current), piece, "slide");
  }
  return current;
}

export function turn(matrix: Matrix, falling: Falling, by: Turn): Falling {
  const result = turned(matrix, falling.piece, by);
  if (!result) return falling;
  const lastMove = by !== 2 && result.kick === LAST_KICK ? "far-kick" : "turn";
  return arrived(withDelayRestarted(matrix, falling), result.piece, lastMove);
}

/** Up to `rows` down. */
export function descend(matrix: Matrix, falling: Falling, rows: number): Falling {
  let { piece } = falling;
  for (let done = 0; done < rows; done++) {
    const lower = moved(matrix, piece, 0, -1);
    if (!lower) break;
    piece = lower;
  }
  return piece === falling.piece ? falling : arrived(falling, piece, "slide");
}

/** One tick of gravity, `factor` times the level's own. */
export function fall(matrix: Matrix, falling: Falling, level: number, factor: number): Falling {
  const { restingTicks, resets } = falling;
  if (isResting(matrix, falling.piece)) return timed(falling, 0, restingTicks + 1, resets);
  const time = falling.fallTime + TICK_LENGTH * factor;
  const perRow = rowTime(level);
  const waited = timed(falling, time % perRow, restingTicks, resets);
  return descend(matrix, waited, Math.floor(time / perRow));
}

export function mustLock(matrix: Matrix, falling: Falling): boolean {
  const isOutOfTime = falling.restingTicks >= LOCK_DELAY_TICKS || falling.resets > MAX_LOCK_RESETS;
  return isOutOfTime && isResting(matrix, falling.piece);
}
