import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enter, move } from "../../src/games/labyrinth/maze.ts";
import { readClassicMap } from "../../src/games/labyrinth/notation.ts";
import { cellAt, cellsOf, DIRECTIONS } from "../../src/games/labyrinth/spots.ts";
import { Liscript } from "../../src/hosts/embed/index.ts";
import { Rng } from "../../src/index.ts";
import { ROOT } from "../support/cli.ts";

const SOURCE = readFileSync(join(ROOT, "examples/labyrinth.liscript"), "utf8");
const SIZE = { width: 5, height: 5 };
const KEYS = { left: "a", right: "d", up: "w", down: "s" };
const NEWS = {
  wall: "A wall",
  land: "Dry land",
  river: "A river",
  "pit 1": "Pit 1",
  "pit 2": "Pit 2",
};

/** With the fuel that a chat room gives. */
async function room() {
  const liscript = new Liscript({ fuel: 1_000_000, seed: 1 });
  expect(await liscript.evaluate(SOURCE)).toMatchObject({
    status: "done",
    output: "",
    warnings: [],
  });
  return liscript;
}

/** The built-in game's map of what `show` printed. */
const mazeIn = (output) => readClassicMap(output.split("\na d w s")[0].replace("@", " "), SIZE);

test("several walkers share a field, and each hears what the built-in game would say", async () => {
  const liscript = await room();
  await liscript.evaluate("def common-field (new-field 5 5 3 4 2)");
  const walkers = [];
  for (const row of [1, 3, 5]) {
    const joined = await liscript.evaluate(`join common-field ${row} 2`);
    walkers.push({ thread: await joined.resume("show"), start: cellAt(1, row - 1) });
  }
  const maze = mazeIn(walkers[0].thread.output);
  for (const walker of walkers) {
    const index = walker.thread.output.replaceAll("\n", "").indexOf("@") / 2;
    walker.cell = cellsOf(SIZE)[index];
    expect(walker.cell).toBe(enter(maze, walker.start).to);
  }
  const rng = new Rng(1);
  for (let step = 0; step < 300; step++) {
    const walker = rng.pick(walkers);
    const direction = rng.pick(DIRECTIONS);
    const { answer, to } = move(maze, walker.cell, direction);
    walker.cell = to;
    walker.thread = await walker.thread.resume(KEYS[direction]);
    expect(walker.thread.output).toContain(NEWS[answer]);
    expect(walker.thread.warnings).toEqual([]);
  }
  expect(await walkers[0].thread.resume("quit")).toMatchObject({ status: "done" });
  expect(await walkers[1].thread.resume("A")).toMatchObject({ status: "reading" });
});

test("fields are fair, and have what was asked for", async () => {
  const liscript = await room();
  for (let count = 0; count < 200; count++) {
    const joined = await liscript.evaluate("join (new-field 5 5 3 4 2) 2 3");
    const shown = await joined.resume("show");
    await shown.resume("quit");
    const maze = mazeIn(shown.output);
    expect(Object.keys(maze.marks)).toHaveLength(16);
    const resting = new Set(cellsOf(maze).map((cell) => enter(maze, cell).to));
    for (const start of resting) {
      const reached = new Set([start]);
      for (const cell of reached)
        for (const way of DIRECTIONS) reached.add(move(maze, cell, way).to);
      expect(reached.size, shown.output).toBe(16);
    }
  }
});

test("no input ends the walk, or is evaluated", async () => {
  let thread = await (await room()).evaluate("join (new-field 3 3 0 1 0) 1 1");
  for (const input of ["", "left up", "(((", '"', "42", "(error 1)", "+", "; a", "ways"]) {
    thread = await thread.resume(input);
    expect([thread.status, thread.output], input).toEqual([
      "reading",
      expect.stringMatching(/no move/),
    ]);
  }
  expect((await thread.resume("a")).output).toMatch(/^A wall/);
});

test.each([
  ["new-field 5 5", /takes rows, columns/],
  ["new-field 3 3 3 3 1", /do not fit in 9 cells/],
  ["new-field 1 12 3 4 0", /no fair field/],
  ["join (new-field 5 5 3 4 2) 6 1", /a row and a column in it/],
  ["join comon-field 1 1", /join takes a field/],
])("%s is explained", async (source, reason) => {
  expect((await (await room()).evaluate(source)).error.message).toMatch(reason);
});
