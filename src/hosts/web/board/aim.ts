// Which cell of a grid a pointer means.
import { clamp } from "../../../common/clamp.ts";
import type { GridPoint } from "../../../kernel/gestures.ts";

/** `position` is in cells from the grid's edge. One outside the grid is held at that edge. */
export function cellUnder(position: number, count: number): number {
  return clamp(Math.floor(position), 0, count - 1);
}

/**
 * For a finger, which is too broad for the unnamed rows and columns between the named ones, such as
 * those for Labyrinth's walls.
 */
export function nearestNamed(position: number, names: readonly string[]): number {
  const distance = (cell: number): number => Math.abs(cell + 0.5 - position);
  const named = names.flatMap((name, cell) => (name.trim() ? cell : []));
  return named.sort((a, b) => distance(a) - distance(b))[0] ?? cellUnder(position, names.length);
}

/** The nearest of the cells with those indices, in a grid of that width. */
export function nearestTarget(
  [x, y]: readonly [number, number],
  targets: readonly number[],
  width: number,
): [x: number, y: number] {
  const cells = targets.map((index): [number, number] => [
    index % width,
    Math.floor(index / width),
  ]);
  const distance = ([column, row]: [number, number]): number =>
    Math.hypot(column + 0.5 - x, row + 0.5 - y);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** The cells after `from` on a straight way to `to`, each beside the last. A quick pointer skips some. */
export function cellsBetween(from: GridPoint, to: GridPoint): GridPoint[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: GridPoint[] = [];
  for (let [columns, rows] = [0, 0]; columns < across || rows < down; ) {
    if ((columns + 0.5) * down < (rows + 0.5) * across) columns++;
    else rows++;
    cells.push({
      x: from.x + columns * Math.sign(to.x - from.x),
      y: from.y + rows * Math.sign(to.y - from.y),
    });
  }
  return cells;
}
