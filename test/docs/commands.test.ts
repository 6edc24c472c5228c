// Each command that the docs show is run, in a folder that has the files which they name.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exampleSource } from "../support/cartridge.ts";
import { inTerminal, PLAYFOLD, ROOT, scratchFolder } from "../support/cli.ts";
import { codeBlocks, PAGES } from "../support/docs.ts";
import { sweep } from "../support/sweep.ts";

/** These need a network, a fixed port or minutes. Their own suites run them on loopback, or smaller. */
const ELSEWHERE = /^playfold (web|serve|host|join|bot --(?!console)|simulate snake --size 30x30)/;
/** These take seconds each, and their own suites run them smaller. */
const SLOW = /^playfold (check|simulate|solve sokoban)|--puzzles|examples\/books/;
/** These go on until their user ends them. */
const INTERACTIVE = /^playfold (play|repl|bot)\b|--animate/;

function commandsIn(page) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```sh\n(.*?)^```$/gms);
  const lines = [...blocks].flatMap(([, block]) =>
    block.replaceAll("npm start --", "playfold").split("\n"),
  );
  return lines.filter((line) => /(^|\| )playfold /.test(line) && !ELSEWHERE.test(line));
}

const WORDS =
  "apple pear plum fig lime lemon mango peach grape melon cherry olive date kiwi guava quince".split(
    " ",
  );

function folderFor(command) {
  const folder = scratchFolder();
  const files = {
    "words.csv": WORDS.join(","),
    "my-list.txt": WORDS.join("\n"),
    "list.txt": "cat",
    "grid.csv": "c,a,t\no,x,e\nw,e,n",
    "library.liscript": "(defn twice (x) * 2 x)",
    "game.liscript": "(print (twice 21))",
    "stranger.liscript": "(+ 1 2)",
    "guess.liscript": "(defn play () 1)",
    "penguin.liscript": codeBlocks("authors/game-tutorial.md", "lisp").join(""),
    ...(!command.includes(" new ") && { "catch.liscript": exampleSource("starter") }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  if (command.includes(" export run.json"))
    cpSync(join(ROOT, "test/fixtures/replays/cartridge-1.json"), join(folder, "run.json"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  return folder;
}

const COMMANDS = [...new Set(PAGES.flatMap(commandsIn))];

test("the docs show commands", () => {
  expect(COMMANDS.length).toBeGreaterThan(20);
});

const QUICK = COMMANDS.filter((command) => !SLOW.test(command));

test.each(sweep(QUICK, COMMANDS))("%s", async (command) => {
  const script = `playfold() { "$NODE" "$PLAYFOLD" "$@"; }\n${command}`;
  const env = { NODE: process.execPath, PLAYFOLD };
  const terminal = inTerminal("/bin/sh", ["-c", script], { cwd: folderFor(command), env });
  // An animation takes its hints off the screen when it ends.
  const hasShownHints = () => /[Qq]uit|pause|!help|away/.test(terminal.output);
  if (INTERACTIVE.test(command)) await terminal.until(hasShownHints);
  else expect(await terminal.ended(), terminal.screen()).toBe(0);
});
