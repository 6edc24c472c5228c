// Every place where a piece can lock, tucks and spins included, with the presses that take it there.
import { spinOf } from "./clears.ts";
import { descend, type Falling, shift, turn } from "./falling.ts";
import type { Matrix } from "./matrix.ts";
import type { TetrisOptions } from "./options.ts";
import { cellsOf } from "./pieces.ts";
import { type Player, swapHold } from "./player.ts";
import { TURNS } from "./rules.ts";

export interface Landing {
  /** The same for any two that fill the same cells with the same spin. */
  readonly key: string;
  /** The piece as it locks. */
  readonly falling: Falling;
  /** The fewest presses before the hard drop. They hold only if no tick comes between them. */
  readonly route: readonly string[];
}

interface Step {
  readonly falling: Falling;
  readonly button?: string;
  readonly before?: Step;
}

type Move = readonly [button: string, (falling: Falling) => Falling];

/** The soft drop is last, so that of two equal routes the one that steers first is found. */
function movesIn(matrix: Matrix, { softDrop }: TetrisOptions): Move[] {
  return [
    ...Object.entries(TURNS).map(
      ([button, by]): Move => [button, (falling) => turn(matrix, falling, by)],
    ),
    ["left", (falling) => shift(matrix, falling, -1, 1)],
    ["right", (falling) => shift(matrix, falling, 1, 1)],
    ["soft", (falling) => descend(matrix, falling, softDrop === 0 ? Infinity : 1)],
  ];
}

const LAST_MOVES = { slide: 0, turn: 1, "far-kick": 2 };

/** Only a T's last move matters, since only a T spins. A box may lie a little beyond the walls. */
function positionOf({ piece, lastMove }: Falling): number {
  const place = ((piece.y + 4) * 16 + piece.x + 4) * 4 + piece.rotation;
  return place * 3 + (piece.kind === "T" ? LAST_MOVES[lastMove] : 0);
}

function routeTo(last: Step): string[] {
  const route: string[] = [];
  for (let step: Step | undefined = last; step?.button; step = step.before)
    route.unshift(step.button);
  return route;
}

/** A breadth-first search over the piece's positions. */
function landingsFrom(matrix: Matrix, first: Step, options: TetrisOptions): Landing[] {
  const moves = movesIn(matrix, options);
  const seen = new Set([positionOf(first.falling)]);
  const seenAtRest = new Set<number>();
  const landings = new Map<string, Landing>();
  const queue = [first];
  for (const step of queue) {
    const landed = descend(matrix, step.falling, Infinity);
    if (!seenAtRest.has(positionOf(landed))) {
      seenAtRest.add(positionOf(landed));
      const key = [...cellsOf(landed.piece).map(String).sort(), spinOf(matrix, landed)].join(" ");
      if (!landings.has(key)) landings.set(key, { key, falling: landed, route: routeTo(step) });
    }
    for (const [button, move] of moves) {
      const falling = move(step.falling);
      if (seen.has(positionOf(falling))) continue;
      seen.add(positionOf(falling));
      queue.push({ falling, button, before: step });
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
    ...landingsFrom(matrix, { falling }, options),
    ...(swapped ? landingsFrom(matrix, { falling: swapped, button: "hold" }, options) : []),
  ];
}
