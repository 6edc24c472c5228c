import { expect, test } from "vitest";
import { playfoldInTerminal } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

async function orchard(options = {}) {
  const terminal = playfoldInTerminal(["play", "wordsearch", "examples/orchard.txt"], {
    handClock: true,
    ...options,
  });
  await terminal.until("0 of 12");
  return terminal;
}

/** The mouse report for a letter of the first row, or for a place `up` rows above it. */
function mouse(terminal, button, column, final, up = 0) {
  const y = terminal.lines().findIndex((line) => line.includes("G H O C I D E R"));
  const x = terminal.lines()[y].indexOf("G H O") + 2 * column;
  return `\x1b[<${button};${x + 1};${y + 1 - up}${final}`;
}

test("a drag finds a word, even when it ends off the grid, and the mouse is given back", async () => {
  const terminal = await orchard();
  await terminal.until(() => terminal.emulator.modes.mouseTrackingMode === "drag");
  terminal.type(
    mouse(terminal, 0, 3, "M") + mouse(terminal, 32, 7, "M") + mouse(terminal, 0, 7, "m", 3),
  );
  await terminal.until(/1 of 12.*✓ cider.*Found cider/s);
  terminal.type("q");
  await terminal.ended();
  expect(terminal.emulator.modes.mouseTrackingMode).toBe("none");
});

test("a drag that jumps past the edge ends at the edge", async () => {
  const terminal = await orchard();
  terminal.type(mouse(terminal, 0, 2, "M") + mouse(terminal, 0, -3, "m"));
  await terminal.until("OHG is not on the list.");
  terminal.type(mouse(terminal, 0, 3, "M") + mouse(terminal, 0, 7, "m", 2));
  await terminal.until("Found cider.");
});

test("typed letters are text, not commands, and a wrong move says why", async () => {
  const terminal = await orchard();
  terminal.type("tquince a1\r");
  await terminal.until("quince does not start at A1.");
  terminal.type("plumx\x7f\x15Apple c9\r");
  await terminal.until("Found apple.");
});

test("with the kitty protocol, text comes as typed and a held arrow repeats", async () => {
  const terminal = await orchard({ kittyFlags: 31 });
  terminal.type(`${KEYS.right}\x1b[1;1:2C\x1b[1;1:2C\x1b[1;1:3C ${KEYS.right.repeat(4)} `);
  await terminal.until("Found cider.");
  terminal.type("t\x1b[1092::97;1;1092u\x1b[1092::97;1:3u\x1b[0;;233u");
  await terminal.until("> фé");
});

test("the time runs, and is saved with the progress", async () => {
  const first = await orchard();
  first.type("tapple c9\r\r");
  await first.passUntil(/1 of 12.*0:01/s);
  first.type("q");
  await first.ended();
  const second = playfoldInTerminal([], { home: first.home });
  await second.until("Continue Word search");
  second.type("\r");
  await second.until(/1 of 12.*Paused.*0:01/s);
});
