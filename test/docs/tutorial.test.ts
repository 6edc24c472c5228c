// The tutorial is typed into a terminal, which must then show what the page shows.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";

const PAGE = "authors/liscript-tutorial.md";

// What follows a prompt, or a question that a program asks. The REPL does the indenting.
const TYPED = /^(?:\d+> |\.\.+ +|[A-Z][\w ]*\? )(.+)$/gm;

function folderWithGame() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "guess.liscript"), codeBlocks(PAGE, "lisp")[0]);
  return folder;
}

test("the REPL shows what the tutorial shows", async () => {
  const transcript = codeBlocks(PAGE, "repl").join("");
  const options = { cwd: folderWithGame(), cols: 100, rows: 300 };
  const repl = playfoldInTerminal(["repl", "--seed", "7"], options);
  await repl.until("1>");
  for (const [, typed] of transcript.matchAll(TYPED)) repl.type(`${typed}\r`);
  repl.type("!quit\r");
  await repl.ended();
  const [, shown] = /^Liscript.*?\n(.*\n)\d+> !quit/s.exec(repl.screen());
  expect(shown).toBe(transcript);
});

test("the game runs without the REPL", () => {
  const input = Array.from({ length: 100 }, (_, n) => `${n + 1}\n`).join("");
  const game = playfold(["run", "guess.liscript", "-e", "(play)"], {
    input,
    cwd: folderWithGame(),
  });
  expect(game).toEqual({ status: 0, stdout: expect.stringContaining("Right, in"), stderr: "" });
});
