// Cells and the edges between them lie on one lattice: cells at odd x and y, edges in between.
import type { Size } from "../../common/size.ts";

/** A point of the lattice, as one number. */
export type Spot = number;

export const MIN_SIDE = 3;
export const MAX_SIDE = 10;
/** Wider than any lattice, so that a step off one row never lands on another. */
const STRIDE = 32;

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS = { up: -STRIDE, down: STRIDE, left: -1, right: 1 } as const;
export const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;

export const spotAt = (x: number, y: number): Spot => y * STRIDE + x;
const xOf = (spot: Spot): number => spot % STRIDE;
export const yOf = (spot: Spot): number => Math.floor(spot / STRIDE);
export const cellAt = (column: number, row: number): Spot => spotAt(2 * column + 1, 2 * row + 1);
export const edgeOf = (cell: Spot, direction: Direction): Spot => cell + OFFSETS[direction];
export const neighbor = (cell: Spot, direction: Direction): Spot => cell + 2 * OFFSETS[direction];
export const isCell = (spot: Spot): boolean => xOf(spot) % 2 === 1 && yOf(spot) % 2 === 1;
export const isEdge = (spot: Spot): boolean => xOf(spot) % 2 !== yOf(spot) % 2;

/** Strictly inside the border. */
export function isInside({ width, height }: Size, spot: Spot): boolean {
  return xOf(spot) > 0 && xOf(spot) < 2 * width && yOf(spot) > 0 && yOf(spot) < 2 * height;
}

export function isOnBorder(size: Size, spot: Spot): boolean {
  return !isInside(size, spot) && xOf(spot) <= 2 * size.width && yOf(spot) <= 2 * size.height;
}

/** Row by row. */
export function cellsOf({ width, height }: Size): Spot[] {
  const cells: Spot[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) cells.push(cellAt(column, row));
  }
  return cells;
}

/** Undefined unless the two are different cells of one row or one column. */
export function directionToward(from: Spot, to: Spot): Direction | undefined {
  if (from === to) return undefined;
  if (yOf(from) === yOf(to)) return to < from ? "left" : "right";
  if (xOf(from) === xOf(to)) return to < from ? "up" : "down";
  return undefined;
}

const LETTERS = "ABCDEFGHIJ";

export const columnName = (column: number): string => LETTERS.charAt(column);

export function cellName(cell: Spot): string {
  return `${columnName((xOf(cell) - 1) / 2)}${(yOf(cell) + 1) / 2}`;
}

/** Reads "B3" in either case. Null if it names no cell of a board of that size. */
export function cellNamed(size: Size, name: string): Spot | null {
  return cellsOf(size).find((cell) => cellName(cell) === name.toUpperCase()) ?? null;
}

export function cellRange({ width, height }: Size): string {
  return `A1 to ${cellName(cellAt(width - 1, height - 1))}`;
}
