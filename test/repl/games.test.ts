// `run` and `repl` with a cartridge.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";

const GAME = `(edition 2)
(def title "Walk" players '(1 2))
(def hero (sprite "@" "red" "0"))
(def levels (list (level "A" "@ #") (level "B" "#  @")))
(defn init () (record at (car (spots-of "@"))))
(defn on-key (state key)
  (def ahead (+ state.at (direction key)))
  (when (elem ahead (spots-of "#")) (play 'bump) (refuse "A wall."))
  (say "Step.")
  (with state at ahead))
(defn view (state) (list (walls 'gray (spots-of "#")) (draw hero state.at) (label "At" state.at)))`;

function folderWith(text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.liscript"), text);
  return cwd;
}

function entered(...entries) {
  return playfold(["repl", "game.liscript"], { cwd: folderWith(GAME), input: entries.join("\n") });
}

test("a game's handlers can be called, in its edition, and its view shows as a board", () => {
  expect(
    entered(
      "(spot 1 2)",
      "(def next (on-key (init) 'right))",
      "next.at",
      "(view next)",
      "(on-key next 'right)",
    ),
  ).toMatchObject({
    stdout: `2001\nStep.\nOK\n1\n((walls gray (2)) (draw hero (1)) (label "At" 1))\n  @ ##\nAt: 1\n`,
    stderr: expect.stringContaining("game.liscript:8:50: error: the move is refused: A wall."),
  });
});

test("!option chooses the level and the players, and !help explains a word", () => {
  const { stdout, stderr } = entered(
    "!option level 2",
    "(init)",
    "!option players 2",
    '(tell 2 "Psst.")',
    "!option level 3",
    "!help spot-x",
  );
  expect(stdout).toBe(
    "level 2, players 1\n(record at 3)\nlevel 2, players 2\nTo Player 2: Psst.\nOK\n(spot-x spot)\nIts column.\n",
  );
  expect(stderr).toContain('level: "3" is not a whole number from 1 to 2');
});

test("run takes options for -e, and places an error inside a sprite", () => {
  const args = ["run", "game.liscript", "--option", "level=2", "-e", "(all-spots)"];
  expect(playfold(args, { cwd: folderWith(GAME) }).stdout).toBe("(0 1 2 3)\n");
  const broken = playfold(args, { cwd: folderWith(GAME.replace('"0"', '"0x"')) });
  expect(broken.stderr).toContain('game.liscript:3:31: error: "x" is not a pixel');
});

test("an edition 1 cartridge has its own words, and a script that is no game has none", () => {
  const value = (text, code) =>
    playfold(["run", "game.liscript", "-e", code], { cwd: folderWith(text) }).stdout;
  const game =
    '(def title "T" width 2 height 2) (defn init () 0) (defn on-key (n) n) (defn view (n) nil)';
  expect(value(game, "(list (spot 1 2) sprite)")).toBe("(2001 sprite)\n");
  expect(value("(def title 1 init 2 view 3)", "(list (spot 1 2) label)")).toBe("(2 label)\n");
});

test("after !load, Tab completes a word and the line below explains it", async () => {
  const terminal = playfoldInTerminal(["repl"], { cwd: folderWith(GAME) });
  await terminal.until("1>");
  terminal.type("!load game.liscript\r");
  await terminal.until("OK");
  terminal.type("(neighb\t ");
  await terminal.until("(neighbours spot)  The four spots");
});
