import { expect, test } from "vitest";
import { move } from "../../src/games/labyrinth/maze.ts";
import { readMaze, writeMaze } from "../../src/games/labyrinth/notation.ts";
import { sizeOf } from "../../src/games/labyrinth/options.ts";
import { cellsOf, DIRECTIONS, edgeOf } from "../../src/games/labyrinth/spots.ts";
import { labyrinth, Rng, startMatch } from "../../src/index.ts";
import { resolveOptions } from "../../src/kernel/match.ts";
import { sweep } from "../support/sweep.ts";

/** Checks every pair of cells by transitive closure, which the generator does not use. */
function faultsOf(maze) {
  const cells = cellsOf(maze);
  const resting = cells.filter((cell) => !"<>^v".includes(maze.marks[cell] ?? "."));
  const moves = resting.map((cell) => DIRECTIONS.map((way) => move(maze, cell, way)));
  const reaches = moves.map((arrivals) =>
    resting.map((cell) => arrivals.some(({ to }) => to === cell)),
  );
  for (const [via, onward] of reaches.entries()) {
    for (const row of reaches.filter((from) => from[via])) {
      for (let to = 0; to < row.length; to++) row[to] ||= onward[to];
    }
  }
  const faults = [];
  if (!reaches.every((row) => row.every(Boolean))) faults.push("a trap");
  const steps = moves.flat().filter(({ answer }) => answer !== "wall" && answer !== "exit");
  if (new Set(steps.map(({ entered }) => entered)).size < cells.length)
    faults.push("a sealed cell");

  const doors = resting.filter((_, index) => moves[index].some(({ answer }) => answer === "exit"));
  for (const [index, cell] of resting.entries()) {
    if (!"tf".includes(maze.marks[cell] ?? ".")) continue;
    const near = [cell, ...moves[index].map(({ to }) => to)];
    if (doors.length < 2 || doors.some((door) => near.includes(door))) faults.push("bad exits");
  }
  for (const cell of cells) {
    const flow = { "^": "up", v: "down", "<": "left", ">": "right" }[maze.marks[cell]];
    if (flow && maze.marks[edgeOf(cell, flow)]) faults.push("a dammed river");
  }
  return faults;
}

function generate(given, seed) {
  const options = resolveOptions(labyrinth, given);
  const text = labyrinth.material(options, new Rng(seed));
  return { options, text, maze: readMaze(text, sizeOf(options.size)) };
}

test("the check sees a river that washes walkers back into its corner", () => {
  expect(faultsOf(readMaze("o<./>^./...", sizeOf("3x3")))).toContain("a trap");
});

test.each([
  [{}, sweep(100, 1000)],
  [{ rivers: 3 }, sweep(200, 2000)],
  [{ preset: "treasure" }, sweep(100, 1000)],
  [{ preset: "treasure", rivers: 3, fakes: 3 }, sweep(40, 200)],
  [{ size: "3x3", rivers: 1, riverLength: 3 }, sweep(40, 200)],
  [{ size: "7x4", preset: "treasure", fakes: 0 }, sweep(30, 100)],
  [{ size: "8x8", rivers: 6, riverLength: 5, pits: 4 }, sweep(15, 50)],
])("maps for %j are fair and as ordered, over %i seeds", (given, seeds) => {
  const texts = new Set();
  for (let seed = 0; seed < seeds; seed++) {
    const { options, text, maze } = generate(given, seed);
    const { rivers, riverLength, pits, fakes, preset } = options;
    const count = (marks) =>
      Object.values(maze.marks).filter((mark) => marks.includes(mark)).length;
    const hunt = preset === "treasure" ? [1, 1, 1, fakes, 2] : [0, 0, 0, 0, 0];
    expect([faultsOf(maze), ["o", "<>^vo", "123456789", ..."matfe"].map(count)], text).toEqual([
      [],
      [rivers, rivers * riverLength, 2 * pits, ...hunt],
    ]);
    expect(writeMaze(maze)).toBe(text);
    texts.add(text);
  }
  expect(texts.size).toBeGreaterThan(0.8 * seeds);
});

test("no cell holds a random walker for more than about 15% of the time", () => {
  const rng = new Rng(1);
  for (let seed = 0; seed < 30; seed++) {
    const { maze, text } = generate({ size: "6x6", rivers: 4, pits: 3 }, seed);
    const visits = new Map();
    let cell = cellsOf(maze).find((spot) => !maze.marks[spot]);
    for (let step = 0; step < 20_000; step++) {
      cell = move(maze, cell, rng.pick(DIRECTIONS)).to;
      visits.set(cell, (visits.get(cell) ?? 0) + 1);
    }
    expect(Math.max(...visits.values()) / 20_000, text).toBeLessThan(0.18);
  }
});

test.each([
  [{ size: "2x5" }, /each side must be from 3 to 10/],
  [{ rivers: 4 }, /rivers would take 16 cells.*5x5 allows 12.*fewer or shorter/],
  [{ size: "4x4", rivers: 1, riverLength: 8 }, /one river would take 8 cells/],
  [{ pits: 7 }, /rivers and pits would take 22 cells/],
  [{ preset: "treasure", size: "4x4", fakes: 2 }, /treasure hunt would take 17 cells/],
])("%j is explained", (options, reason) => {
  expect(() => startMatch(labyrinth, { seed: 1, options })).toThrow(reason);
});
