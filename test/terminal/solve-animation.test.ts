import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { detectAppearance } from "../../src/hosts/terminal/device/appearance.ts";
import { paintLines } from "../../src/hosts/terminal/drawing/paint.ts";
import { createTheme } from "../../src/hosts/terminal/drawing/theme.ts";
import { SolveAnimation } from "../../src/hosts/terminal/words/solve-animation.ts";
import { createGrid, readPuzzle, solve } from "../../src/words/index.ts";
import { playfoldInTerminal, ROOT } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

const EXAMPLE = join(ROOT, "examples/orchard.txt");
const orchard = readPuzzle(readFileSync(EXAMPLE, "utf8")).puzzle;
const theme = createTheme(detectAppearance({}, false));

function animate(puzzle, window = { width: 80, height: 24 }) {
  const scene = new SolveAnimation(puzzle, solve(puzzle), {});
  const draw = () => scene.draw({ theme, window, reportsReleases: false });
  const press = (key) => scene.key({ kind: "key", key, physical: key, action: "press" });
  return { scene, draw, press, screen: () => paintLines(draw()) };
}

function secondsToFinish(scene) {
  let ticks = 0;
  for (; !scene.isOver(); ticks++) scene.tick();
  return ticks / scene.rate();
}

test("a 10x10 puzzle lasts 15 seconds of ticks, and less when sped up", () => {
  expect(secondsToFinish(animate(orchard).scene)).toBeCloseTo(15, 0);
  const { scene, press } = animate(orchard);
  press("up");
  expect(secondsToFinish(scene)).toBeCloseTo(8, 0);
});

test("stepping shows the probe advance, find and back off", () => {
  const { scene, press, screen } = animate({ grid: createGrid(["CATX"]), words: ["cat"] });
  const statuses = Array.from({ length: 5 }, () => {
    press("right");
    return screen()
      .match(/^1,1 E? +(.*)$/m)[1]
      .replace(/ +/, " ");
  });
  expect(statuses).toEqual([
    "C begins a word",
    "CA begins a word",
    "CAT is a word",
    "CATX begins no word",
    "CA backing off",
  ]);
  expect(scene.rate()).toBeNull();
});

test.for([
  [80, 24],
  [40, 12],
])("a large grid and a long list fit %ix%i throughout", ([width, height]) => {
  const rows = Array.from({ length: 60 }, (_, row) => "猫ABCDEF".repeat(20).slice(row, row + 70));
  const words = Array.from(
    { length: 200 },
    (_, index) => `ABC${"D".repeat(index % 40)}${index || ""}`,
  );
  const { scene, draw } = animate({ grid: createGrid(rows), words }, { width, height });
  for (let tick = 0; !scene.isOver(); tick++) {
    scene.tick();
    if (tick % 200 !== 0) continue;
    expect(draw().width).toBeLessThanOrEqual(width);
    expect(draw().height).toBeLessThanOrEqual(height);
  }
});

test("in a terminal, finds stay lit and the report follows", async () => {
  const terminal = playfoldInTerminal(["solve", EXAMPLE, "--animate"], { handClock: true });
  await terminal.until("cider");
  await terminal.passUntil("✓ cider");
  terminal.type(" ");
  await terminal.until("paused");
  terminal.type(` ${KEYS.up.repeat(2)}`);
  await terminal.passUntil("✓ apricot");
  const y = terminal.lines().findIndex((line) => line.includes("C  I  D  E  R"));
  expect(terminal.cell(terminal.lines()[y].indexOf("C  I"), y).isBgDefault()).toBe(false);
  terminal.type("s");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.isOnShellScreen()).toBe(true);
  expect(terminal.screen()).toContain("Found 12 of 12 words.");
});
