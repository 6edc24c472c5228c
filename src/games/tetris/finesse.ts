// Finesse: placing each piece with the fewest presses of left, right and the turns. As is usual, the
// fewest are counted in an empty well with quarter turns, and a slide to the wall is one press.
import { dropped, type Matrix, moved, turned, VISIBLE_ROWS } from "./matrix.ts";
import { cellsOf, type Kind, lowestRow, type Piece, placedAt, spawned } from "./pieces.ts";

const EMPTY_WELL: Matrix = [];

/** The same for any two pieces that would land on the same cells, as an S does either way up. */
function footprint(piece: Piece): number {
  const lowest = lowestRow(piece);
  return cellsOf(piece).reduce((bits, [x, y]) => bits + 2 ** (4 * x + y - lowest), 0);
}

function slid(piece: Piece, side: -1 | 1): Piece {
  const next = moved(EMPTY_WELL, piece, side, 0);
  return next ? slid(next, side) : piece;
}

function onePressFrom(piece: Piece, canSlide: boolean): Piece[] {
  const sides = [-1, 1] as const;
  return [
    ...sides.map((side) => moved(EMPTY_WELL, piece, side, 0) ?? piece),
    ...(canSlide ? sides.map((side) => slid(piece, side)) : []),
    ...([1, 3] as const).map((turn) => turned(EMPTY_WELL, piece, turn)?.piece ?? piece),
  ];
}

const placeOf = ({ rotation, x }: Piece): number => 4 * x + rotation;

/** A breadth-first search. It gives the fewest presses for each place and rotation. */
function search(kind: Kind, canSlide: boolean): Map<number, number> {
  const first = spawned(kind, VISIBLE_ROWS);
  const byFootprint = new Map<number, number>();
  const fewest = new Map<number, number>();
  const queue: [Piece, presses: number][] = [[first, 0]];
  for (const [piece, presses] of queue) {
    if (fewest.has(placeOf(piece))) continue;
    const least = byFootprint.get(footprint(piece)) ?? presses;
    byFootprint.set(footprint(piece), least);
    fewest.set(placeOf(piece), least);
    for (const next of onePressFrom(piece, canSlide)) queue.push([next, presses + 1]);
  }
  return fewest;
}

const searches = {
  sliding: new Map<Kind, Map<number, number>>(),
  tapping: new Map<Kind, Map<number, number>>(),
};

/** `canSlide` is false for a player whose keys cannot be held. */
export function fewestPresses(piece: Piece, canSlide: boolean): number {
  const known = canSlide ? searches.sliding : searches.tapping;
  const fewest = known.get(piece.kind) ?? search(piece.kind, canSlide);
  known.set(piece.kind, fewest);
  return fewest.get(placeOf(piece)) ?? 0;
}

/** The presses beyond the fewest. A tuck or a spin, which no straight drop could make, is not judged. */
export function finesseFaults(
  matrix: Matrix,
  piece: Piece,
  presses: number,
  canSlide: boolean,
): number {
  const extra = presses - fewestPresses(piece, canSlide);
  if (extra <= 0) return 0;
  return dropped(matrix, placedAt(piece, piece.x, matrix.length)).y === piece.y ? extra : 0;
}
