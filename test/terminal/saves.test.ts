// Saves and scores, through the built command.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BARE } from "../support/cartridge.ts";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

async function leftUnfinished(args, home = scratchFolder()) {
  const terminal = playfoldInTerminal(["play", ...args], { home, handClock: false });
  await terminal.until("Score");
  terminal.type(" q");
  await terminal.ended();
  return home;
}

test("a game in a file says that it has a save, which --continue goes on with", async () => {
  const file = join(scratchFolder(), "count.liscript");
  writeFileSync(file, `${BARE} (defn on-key (n) (+ n 7)) (defn score (n) n)`);
  const home = await leftUnfinished([file]);
  await playfoldInTerminal(["play", file], { home }).until(/Score +0.*saved one.*--continue/s);
  const terminal = playfoldInTerminal(["play", file, "--continue"], { home });
  await terminal.until("Paused");
  terminal.type("r");
  await terminal.until(/Restart\?.*stays among your saves/s);
  terminal.type(`${KEYS.enter} `);
  await terminal.until(/Score +14/);
});

test("--continue says so when there is no save", async () => {
  const terminal = playfoldInTerminal(["play", "snake", "--continue"]);
  expect(await terminal.ended()).toBe(2);
  expect(terminal.screen()).toContain("there is no saved game of Snake");
});

test("the menu names a save's mode and progress, and the game's own page offers it", async () => {
  const home = await leftUnfinished(["tetris", "--mode", "sprint"]);
  const terminal = playfoldInTerminal([], { home });
  await terminal.until(/> Continue Tetris.*Sprint\. Score \d+, lines 0, pieces 1/s);
  terminal.type(`jj${KEYS.enter}j`);
  await terminal.until(/Play.*> Continue Tetris.*Sprint\./s);
});

test("where nothing can be written, Q asks, and saves once there is room", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, "saves"), "in the way");
  const terminal = playfoldInTerminal(["play", "tetris"], { home });
  await terminal.until("Score");
  terminal.type(" q");
  await terminal.until(/Leave without saving\?.*could not be saved/s);
  rmSync(join(home, "saves"));
  terminal.type("q");
  expect(await terminal.ended()).toBe(0);
  expect(readdirSync(join(home, "saves"))).toHaveLength(1);
});

function homeWithScores(...changes) {
  const home = scratchFolder();
  mkdirSync(join(home, "scores"));
  const score = {
    format: "playfold-score",
    version: 1,
    game: "tetris",
    table: "dig, 1 row",
    by: "time",
  };
  const result = { won: true, seconds: 5, figures: { score: 1 }, date: "2026-01-01T00:00:00Z" };
  for (const [index, change] of changes.entries()) {
    const text = JSON.stringify({ ...score, ...result, ...change }).replaceAll('"huge"', "1e999");
    writeFileSync(join(home, `scores/tetris_${index}_a.json`), text);
  }
  return home;
}

test("a date in any zone is read, and a table with its earlier heading is the same table", () => {
  const home = homeWithScores({}, { date: "2026-01-01T00:00:00+01", table: "dig, 1 rows" });
  expect(playfold(["scores"], { home, env: { TZ: "UTC" } })).toMatchObject({
    stdout: expect.stringMatching(
      /^Tetris: dig, 1 row\n +1 .*2025-12-31 23:00\n +2 .*2026-01-01 00:00\n$/,
    ),
    stderr: "",
  });
});

test.each([
  { seconds: "huge" },
  { seconds: -1 },
  { seconds: 1e300 },
  { figures: { score: "huge" } },
  { date: "yesterday" },
])("a score with %j costs only itself", (change) => {
  const { status, stdout, stderr } = playfold(["scores"], { home: homeWithScores({}, change) });
  expect([status, stdout.split("\n").length]).toEqual([0, 3]);
  expect(stderr).toContain("a damaged file was set aside");
});

test("a game that opens with its screen covered says that it has a save too", async () => {
  const args = ["play", "labyrinth", "--players", "2"];
  const first = playfoldInTerminal(args);
  await first.until("look away");
  first.type("1 q");
  await first.ended();
  await playfoldInTerminal(args, { home: first.home }).until(/look away.*saved one/s);
});
