// Every place where a piece can lock, tucks and spins included, with the presses that take it there.
import { spinOf } from "./clears.ts";
import { descend, type Falling, shift, turn } from "./falling.ts";
import { dropped, type Matrix } from "./matrix.ts";
import type { TetrisOptions } from "./options.ts";
import { cellsOf } from "./pieces.ts";
import { type Player, swapHold } from "./player.ts";
import { TURNS } from "./rules.ts";

export interface Landing {
  /** The same for any two that fill the same cells with the same spin. */
  readonly key: string;
  /** The piece as it locks. */
  readonly falling: Falling;
  /** The presses before the hard drop. They hold only if no tick comes between them. */
  readonly route: readonly string[];
}

interface Step {
  readonly falling: Falling;
  /** Those that led here from the step `before`. */
  readonly presses: readonly string[];
  readonly before?: Step;
}

/** So far above the stack, no turn touches it, and so one height is as good as another. */
const ROWS_OF_CLEARANCE = 2;

/** The soft drop is last, so that of two equal routes the one that steers first is found. */
function stepsAfter(before: Step, matrix: Matrix, { softDrop }: TetrisOptions): Step[] {
  const { falling } = before;
  const after = (next: Falling, ...presses: string[]): Step => ({ falling: next, presses, before });
  const rows = Math.max(1, falling.piece.y - matrix.length - ROWS_OF_CLEARANCE);
  return [
    ...Object.entries(TURNS).map(([button, by]) => after(turn(matrix, falling, by), button)),
    after(shift(matrix, falling, -1, 1), "left"),
    after(shift(matrix, falling, 1, 1), "right"),
    softDrop === 0
      ? after(descend(matrix, falling, Infinity), "soft")
      : after(descend(matrix, falling, rows), ...new Array(rows).fill("soft")),
  ];
}

const LAST_MOVES = { slide: 0, turn: 1, "far-kick": 2 };

/** Only a T's last move matters, since only a T spins. A box may lie a little beyond the walls. */
function positionOf({ piece, lastMove }: Falling): number {
  const place = ((piece.y + 4) * 16 + piece.x + 4) * 4 + piece.rotation;
  return place * 3 + (piece.kind === "T" ? LAST_MOVES[lastMove] : 0);
}

function routeTo({ before, presses }: Step): string[] {
  return [...(before ? routeTo(before) : []), ...presses];
}

/** What a hard drop does, without going through each row. */
function landed(matrix: Matrix, falling: Falling): Falling {
  const piece = dropped(matrix, falling.piece);
  return piece.y === falling.piece.y ? falling : { ...falling, piece, lastMove: "slide" };
}

/** A breadth-first search over the piece's positions. */
function landingsFrom(matrix: Matrix, first: Step, options: TetrisOptions): Landing[] {
  const seen = new Set([positionOf(first.falling)]);
  const seenAtRest = new Set<number>();
  const landings = new Map<string, Landing>();
  const queue = [first];
  for (const step of queue) {
    const falling = landed(matrix, step.falling);
    if (!seenAtRest.has(positionOf(falling))) {
      seenAtRest.add(positionOf(falling));
      const key = [...cellsOf(falling.piece).map(String).sort(), spinOf(matrix, falling)].join(" ");
      if (!landings.has(key)) landings.set(key, { key, falling, route: routeTo(step) });
    }
    for (const next of stepsAfter(step, matrix, options)) {
      if (seen.has(positionOf(next.falling))) continue;
      seen.add(positionOf(next.falling));
      queue.push(next);
    }
  }
  return [...landings.values()];
}

/** Those of the piece in play, and then those of the piece that holding would bring. */
export function landingsOf(player: Player, options: TetrisOptions): Landing[] {
  const { matrix, falling } = player;
  if (!falling) return [];
  const swapped = player.mayHold ? swapHold(player).falling : null;
  return [
    ...landingsFrom(matrix, { falling, presses: [] }, options),
    ...(swapped ? landingsFrom(matrix, { falling: swapped, presses: ["hold"] }, options) : []),
  ];
}
