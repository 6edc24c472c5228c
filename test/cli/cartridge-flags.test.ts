// A cartridge's options and levels as flags, and the cartridges that ship by name.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, scratchFolder } from "../support/cli.ts";

/** It ends at its first key, and tells its settings. */
const TELLING = `(edition 2) (def title "Telling")
  (def levels (list (level "The hall" "#") (level "The back yard" "##")))
  (def options (list (option 'seed "What is sown" '(oats rye))
                     (option 'row-count "How many rows" 3 1 9)
                     (option 'wet "Whether it rains" false)))
  (defn init () false) (defn on-key (done) true) (defn view () nil)
  (defn outcome (done)
    (when done (win (string-join " " (map (lambda (name) (++ (setting name))) '(level seed row-count wet))))))`;

function simulate(...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "telling.liscript"), TELLING);
  return playfold(["simulate", "telling", ...flags], { cwd });
}

test("options and a level's name are flags", () => {
  const flags = [
    "--level",
    "back",
    "--row-count",
    "5",
    "--game-seed",
    "rye",
    "--seed",
    "7",
    "--wet",
  ];
  const { stdout, stderr } = simulate(...flags);
  expect(stdout).toMatch(/^Seed 7: .* Won\. 2 rye 5 true/);
  expect(stderr).toContain(
    "--seed is Playfold's own flag, so the option seed of Telling is set with --game-seed",
  );
});

test.each([
  [["--level", "3"], '--level: "3" is no level; give a number from 1 to 2'],
  [["--level", "the"], "in the names of several levels"],
  [["--row-count", "10"], '--row-count: "10" is not a whole number from 1 to 9'],
  [["--rows", "1"], "unknown option '--rows'"],
])("%j is refused", (flags, message) => {
  expect(simulate(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a file in the current folder wins over a game that ships, and a folder does not", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "sokoban.liscript"), TELLING);
  mkdirSync(join(cwd, "mines"));
  const help = (name) => playfold(["play", name, "--help"], { cwd }).stdout;
  expect(help("sokoban")).toMatch(
    /Telling:\n +--level <n\|name>.*--game-seed <name>.*--wet \[yes\|no\]/s,
  );
  expect(help("mines")).toMatch(/Mines:\n +--field <name>/);
});

test("the help on a file that is no game says why it has no options", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "bad.liscript"), "(/ 1 0)");
  expect(playfold(["play", "bad", "--help"], { cwd }).stdout).toMatch(/cannot be shown.*zero/s);
});
