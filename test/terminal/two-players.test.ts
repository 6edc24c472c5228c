// Two people at one keyboard.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { DUEL_SOURCE, SECRETS_SOURCE } from "../support/games.ts";
import { KEYS } from "../support/pty.ts";

function playForTwo(source) {
  const file = join(scratchFolder(), "game.liscript");
  writeFileSync(file, source);
  return playfoldInTerminal(["play", file, "--players", "2"]);
}

test("in real time each has keys of their own, which the screen shows", async () => {
  const terminal = playForTwo(DUEL_SOURCE);
  await terminal.until(/W S A D Space X player 1 +↑ ↓ ← → Enter Backspace player 2/);
  terminal.type(`ww${KEYS.left}`);
  await terminal.until("((1 up) (1 up) (2 left))");
  terminal.type("?");
  await terminal.until(/Player 1: Up +W.*Player 2: Back +Backspace/s);
});

test("nothing of the next player's is sent to the terminal before they uncover it", async () => {
  const terminal = playForTwo(SECRETS_SOURCE);
  await terminal.until(/Player 1's turn.*look away/s);
  terminal.type("1w");
  await terminal.until(/Psst 1.*Mine is 111.*Player 2 is next/s);
  terminal.type(KEYS.enter.repeat(5));
  await terminal.until("Player 2's turn");
  expect(terminal.screen()).not.toMatch(/111|Psst/);
  expect(terminal.output).not.toContain("222");
  terminal.type("2");
  await terminal.until("Mine is 222");
  expect(terminal.screen()).not.toContain("Psst");
});

test("a move that is typed during a handover does not act as keys, and the line is open after it", async () => {
  const terminal = playfoldInTerminal(["play", "labyrinth", "--players", "2", "--start", "random"]);
  await terminal.until("look away");
  terminal.type("1tleft\rquirr\r2right\r");
  await terminal.until(/Player 1 goes left.*Player 2 goes right.*Player 1 is next/s);
});
