import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

async function tetris(args, options = {}) {
  const terminal = playfoldInTerminal(["play", "tetris", "--seed", "1", ...args], {
    handClock: true,
    ...options,
  });
  await terminal.until("Pieces/s");
  if (options.kittyFlags) {
    terminal.type("?");
    await terminal.until("This terminal reports key releases");
    terminal.type("?p");
  }
  return terminal;
}

const PLAIN = ["--ascii", "--color", "none"];

test("where releases are reported, a held key slides the piece to the wall", async () => {
  const terminal = await tetris(["--queue", "O", ...PLAIN], { kittyFlags: 15 });
  terminal.type(KEYS.left);
  await terminal.passUntil("|::::. . .");
});

test("elsewhere each key is one move, none is lost, and the help says so", async () => {
  const terminal = await tetris(["--queue", "OOOOOT", ...PLAIN]);
  terminal.type("aaaa aa  dd dddd ");
  await terminal.until(/Lines +2\/150.*Perfect clear/s);
  terminal.type("?");
  await terminal.until("reports no key releases");
});

test("a board file and a queue set up a T-spin triple", async () => {
  const terminal = await tetris(["--board", "examples/t-spin-triple.txt", "--queue", "t"]);
  terminal.type(`${"s".repeat(20)}aax `);
  await terminal.until(/T-spin.*Triple/s);
});

test("versus fits 80x24, and the opponent plays", async () => {
  const terminal = await tetris(["--mode", "versus", "--opponent", "master", ...PLAIN]);
  await terminal.passUntil(/Bot: master.*\| ## /s);
});

test("a win does not say game over, and is kept with its replay", async () => {
  const home = scratchFolder();
  const replay = join(home, "bot.json");
  playfold([
    "simulate",
    "tetris",
    "--mode",
    "dig",
    "--garbage",
    "1",
    "--seed",
    "1",
    "--record",
    replay,
  ]);
  const keys = {
    left: "a",
    right: "d",
    hard: " ",
    clockwise: "x",
    anticlockwise: "z",
    half: "v",
    hold: "c",
  };
  const terminal = await tetris(["--mode", "dig", "--garbage", "1"], { home });
  terminal.type(
    JSON.parse(readFileSync(replay, "utf8"))
      .inputs.map((row) => keys[row[3]])
      .join(""),
  );
  await terminal.until(/You win!.*New best!/s);
  expect(terminal.screen()).not.toMatch(/game over/i);
  const [result] = JSON.parse(playfold(["scores", "tetris", "--json"], { home }).stdout);
  expect(playfold(["replay", result.replay, "--verify"]).stdout).toContain("All dug out");
});

test("--bot plays, can be sped up, and leaves no score", async () => {
  const terminal = await tetris(["--mode", "sprint", "--bot"]);
  terminal.type("+++++");
  // At its own speed the bot takes three times as long.
  await terminal.pass(5000);
  await terminal.until("The bot wins!");
  expect(playfold(["scores"], { home: terminal.home }).stdout).toBe("No results yet.\n");
});

test("handling set in the menu is remembered by later runs", async () => {
  const menu = playfoldInTerminal([]);
  await menu.until("Tetris");
  menu.type(`j${KEYS.enter}jjjjhh`);
  await menu.until(/DAS\) +‹ 133 ›/);
  const record = join(menu.home, "run.json");
  const game = await tetris(["--arr", "0", "--record", record], { home: menu.home });
  game.type("q");
  await game.ended();
  expect(JSON.parse(readFileSync(record, "utf8")).options).toMatchObject({ das: 133, arr: 0 });
});
