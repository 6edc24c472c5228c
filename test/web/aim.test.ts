import { expect, test } from "vitest";
import {
  cellsBetween,
  cellUnder,
  nearestNamed,
  nearestTarget,
} from "../../src/hosts/web/board/aim.ts";

test("a mouse means the cell under it, or the edge that it has passed", () => {
  expect([-3, 0.9, 2.1, 9].map((position) => cellUnder(position, 5))).toEqual([0, 0, 2, 4]);
});

test("a finger means the nearest cell that has a name", () => {
  const lattice = [" ", "A", " ", "B", " "];
  expect([0, 2.4, 2.6, 9].map((position) => nearestNamed(position, lattice))).toEqual([1, 1, 3, 3]);
  expect(nearestNamed(1.9, ["A", "B", "C"])).toBe(1);
});

test("where a grid names its targets, a press means the nearest of them", () => {
  // The four sides of the middle cell in a grid of 3x3.
  const aim = (x, y) => nearestTarget([x, y], [1, 3, 5, 7], 3);
  expect([aim(1.5, 1.3), aim(1.3, 1.5), aim(1.8, 1.6), aim(1.5, 9)]).toEqual([
    [1, 0],
    [0, 1],
    [2, 1],
    [1, 2],
  ]);
});

test("a quick drag passes through every cell on its way", () => {
  const way = cellsBetween({ x: 3, y: 0 }, { x: 0, y: 1 }).map(({ x, y }) => `${x},${y}`);
  expect(way).toEqual(["2,0", "2,1", "1,1", "0,1"]);
});
