import { expect, test } from "vitest";
import { cellUnder, nearestNamed } from "../../src/hosts/web/aim.ts";

test("a mouse means the cell under it, or the edge that it has passed", () => {
  expect([-3, 0.9, 2.1, 9].map((position) => cellUnder(position, 5))).toEqual([0, 0, 2, 4]);
});

test("a finger means the nearest cell that has a name", () => {
  const lattice = [" ", "A", " ", "B", " "];
  expect([0, 2.4, 2.6, 9].map((position) => nearestNamed(position, lattice))).toEqual([1, 1, 3, 3]);
  expect(nearestNamed(1.9, ["A", "B", "C"])).toBe(1);
});
