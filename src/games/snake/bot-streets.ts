// One-way streets on a board without walls, and the rule that keeps a closed tour open.
//
// The board is cut into blocks of 2x2 cells, with 2x3 along the far edge if a side is odd. From a
// cell the snake goes on round its block or crosses into the next. Any tree that spans the blocks
// gives a closed tour: cross where the tree joins two blocks, and go round where it does not.
//
// So a body lies on a closed tour as long as its crossings form no ring of blocks, and the sides
// that it has gone round fence no block off. A fence is a ring too, of the corners where blocks
// meet, with the whole border as one corner. Blocks and corners are both called zones here. Each
// cell lies in one of each, and a move changes at most one of them. No ring forms if the snake
// enters only zones that it is not in, or comes back into one beside where it last left it.
//
// Where edges wrap, the streets go through them, and the corners there are like any other. The rule
// is then too strict to rely on alone, since a ring round the whole board fences nothing off.
import { NOWHERE, type Position } from "./bot-grid.ts";

export interface Street {
  readonly to: number;
  /** The zone that this move enters, or NOWHERE for a move along the border. */
  readonly zone: number;
  /** The cell of that zone from which the opposite lane sets out. */
  readonly opposite: number;
}

export interface Junction {
  readonly block: number;
  readonly corner: number;
  readonly streets: readonly Street[];
}

/** By cell. There are fewer zones than cells, so arrays by zone can be as long as this. */
export type Streets = readonly Junction[];

const BORDER = 0;

const along = (to: number): Street[] => [{ to, zone: NOWHERE, opposite: NOWHERE }];

/** Across fewer cells, a block would be its own neighbour. */
const LEAST_SIDE_TO_WRAP = 4;

/**
 * Needs an even side. The streets run the same way as `tour`, on which every snake starts. With
 * `wraps` they go through the edges at both ends of an even side.
 */
export function layStreets(width: number, height: number, wraps = false): Streets {
  // As in `tour`, an odd height is dealt with by swapping the axes.
  const isSwapped = height % 2 === 1;
  const [columns, rows] = isSwapped ? [height, width] : [width, height];
  const blocksInRow = Math.floor(columns / 2);
  const blockCount = (blocksInRow * rows) / 2;
  const lastPairedColumn = 2 * blocksInRow - 1;

  const [wrapsX, wrapsY] = [columns, rows].map(
    (side) => wraps && side % 2 === 0 && side >= LEAST_SIDE_TO_WRAP,
  );
  const wrapped = (x: number, y: number): [number, number] => [
    (x + columns) % columns,
    (y + rows) % rows,
  ];

  const cellAt = (x: number, y: number): number => (isSwapped ? x * width + y : y * width + x);
  const blockIndex = (x: number, y: number): number =>
    Math.floor(y / 2) * blocksInRow + Math.floor(Math.min(x, lastPairedColumn) / 2);
  const blockAt = (x: number, y: number): number => 1 + blockIndex(x, y);
  const cornerAt = (x: number, y: number): number => {
    const isAtSide = !wrapsX && (x === 0 || x >= lastPairedColumn);
    const isAtEnd = !wrapsY && (y === 0 || y === rows - 1);
    return isAtSide || isAtEnd ? BORDER : 1 + blockCount + blockIndex(...wrapped(x - 1, y - 1));
  };

  function streetsFrom(x: number, y: number): Street[] {
    const dx = y % 2 === 1 ? 1 : -1;
    const dy = x % 2 === 1 || x > lastPairedColumn ? -1 : 1;
    const [nextX, nextY] = wrapped(x + dx, y + dy);
    if (!wrapsX && nextX !== x + dx) return along(cellAt(x, nextY));
    const isRoundOddColumn = Math.max(x, nextX) > lastPairedColumn;
    if ((!wrapsY && nextY !== y + dy) || isRoundOddColumn) return along(cellAt(nextX, y));

    const streetTo = (toX: number, toY: number): Street => ({
      to: cellAt(toX, toY),
      zone: blockAt(toX, toY) === blockAt(x, y) ? cornerAt(toX, toY) : blockAt(toX, toY),
      opposite: cellAt(nextX, nextY),
    });
    return [streetTo(nextX, y), streetTo(x, nextY)];
  }

  return Array.from({ length: width * height }, (_, cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = isSwapped ? [row, column] : [column, row];
    return { block: blockAt(x, y), corner: cornerAt(x, y), streets: streetsFrom(x, y) };
  });
}

/**
 * With two odd sides, only edges that wrap allow a closed tour. The top row is left out of the
 * blocks, and the street below it makes a detour once round that row.
 */
export function layOddStreets(width: number, height: number): Streets {
  const shifted = (cell: number): number => (cell === NOWHERE ? cell : cell + width);
  const below = layStreets(width, height - 1).map((junction) => ({
    ...junction,
    streets: junction.streets.map(({ to, zone, opposite }) => ({
      to: shifted(to),
      zone,
      opposite: shifted(opposite),
    })),
  }));
  const unusedZone = width * height - 1;
  const top = Array.from({ length: width }, (_, x) => ({
    block: unusedZone,
    corner: unusedZone,
    streets: along(x === 0 ? width : (x + 1) % width),
  }));
  return [...top, ...below.with(1, { ...junctionAt(below, 1), streets: along(1) })];
}

export function junctionAt(streets: Streets, cell: number): Junction {
  return streets[cell] as Junction;
}

/** The rule. `latest` is the snake's newest cell in the street's zone, or NOWHERE if it has none. */
export function keepsTour(street: Street, latest: number): boolean {
  return latest === NOWHERE || latest === street.opposite;
}

/** A snake that only grows, and the newest cell that it has in each zone. */
export class Trail {
  readonly #streets: Streets;
  readonly #latest: Int32Array;
  #head = NOWHERE;

  constructor(streets: Streets, body: readonly number[]) {
    this.#streets = streets;
    this.#latest = new Int32Array(streets.length).fill(NOWHERE);
    for (const cell of body) this.extend(cell);
  }

  extend(cell: number): void {
    const { block, corner } = junctionAt(this.#streets, cell);
    this.#latest[block] = cell;
    this.#latest[corner] = cell;
    this.#head = cell;
  }

  latestIn(zone: number): number {
    return zone === NOWHERE ? NOWHERE : (this.#latest[zone] ?? NOWHERE);
  }

  /** The moves that the rule allows. A trail that has kept to it always has one. */
  ways(): Street[] {
    const { streets } = junctionAt(this.#streets, this.#head);
    return streets.filter((street) => keepsTour(street, this.latestIn(street.zone)));
  }
}

/** Whether the body has kept to the rule, as the bot's own always has and a person's may not. */
export function liesOnTour(streets: Streets, { body, head, behind }: Position): boolean {
  const trail = new Trail(streets, body.slice(0, 1));
  for (const cell of body.slice(1)) {
    if (!trail.ways().some(({ to }) => to === cell)) return false;
    trail.extend(cell);
  }
  return junctionAt(streets, head).streets.every(({ to }) => to !== behind);
}
