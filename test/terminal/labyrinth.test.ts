import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { labyrinth, recordMatch, startMatch, writeReplay } from "../../src/index.ts";
import { playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { play } from "../support/play.ts";

const PLAY = ["play", "labyrinth", "--seed", "1"];

test("a click chooses the start, and a typed map wins and reveals the real one", async () => {
  const terminal = playfoldInTerminal(PLAY);
  await terminal.until("Choose a cell to start on");
  const y = terminal.lines().findIndex((line) => line.includes("2 ▒▒"));
  const x = terminal.lines()[y].indexOf("·") + 4;
  terminal.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  await terminal.until("You chose B2.");
  expect(terminal.lines().join("\n")).not.toContain("Map");
  terminal.type(`t${startMatch(labyrinth, { seed: 1 }).setup.material}\r`);
  await terminal.until(/─ Map ─.*You win!/s);
});

test("three take turns at one keyboard, each with a notepad, and the help fits", async () => {
  const terminal = playfoldInTerminal([...PLAY, "--players", "3", "--preset", "treasure"]);
  await terminal.until("Player 1's turn");
  terminal.type("1 \r2z\r3 \r1gdd\r2");
  await terminal.until(/Player 2's notepad.*Player 1 throws a grenade/s);
  terminal.type("?");
  await terminal.until(/Help.*Go up.*Quit.*Drag to draw/s);
});

test("--practice needs no value", async () => {
  await playfoldInTerminal(["play", "--practice", "labyrinth"]).until("─ Map ─");
});

test("a replay shows the player's notepad", async () => {
  const file = join(scratchFolder(), "walk.json");
  writeFileSync(file, writeReplay(recordMatch(play(startMatch(labyrinth, { seed: 1 }), "mark"))));
  await playfoldInTerminal(["replay", file]).until(/Notepad.*You chose A1/s);
});
