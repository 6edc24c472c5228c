import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";

const GAME = `(edition 2)
(use "rules.liscript")
(def title "Count" width 3 height 3)
(defn init () 0)
(defn view (n) (label word n))`;

function folderWith(rules) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "game"));
  const write = (name, text) => writeFileSync(join(cwd, "game", name), text);
  write("main.liscript", GAME);
  write("rules.liscript", rules);
  return { cwd, write };
}

test("run and repl find a used file beside the file, and an entry's in the current folder", () => {
  const { cwd } = folderWith('(def word "Apples")');
  expect(playfold(["run", "game/main.liscript", "-e", "word"], { cwd }).stdout).toBe("Apples\n");
  const input = '(use "game/rules.liscript")\nword\n(use "none.liscript")\n';
  expect(playfold(["repl", "--edition", "2"], { cwd, input })).toMatchObject({
    status: 1,
    stdout: "OK\nApples\n",
    stderr: expect.stringContaining("<3>:1:1: error: cannot use none.liscript: no such file"),
  });
});

test("a replay and an exported page need none of the files", () => {
  const { cwd } = folderWith('(def word "Apples")\n(defn on-key (n) (error "no"))');
  const check = playfold(["check", "game/main.liscript", "--record", "run.json"], { cwd });
  expect(check.stderr).toContain("game/rules.liscript:2:18: error: no");
  playfold(["export", "game/main.liscript", "-o", "page.html"], { cwd });
  rmSync(join(cwd, "game"), { recursive: true });
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("Apples");
  expect(playfold(["replay", "run.json", "--verify"], { cwd }).status).toBe(0);
});

test("a link to some other kind of file is not followed", () => {
  const { cwd, write } = folderWith("");
  write("notes.txt", "private");
  rmSync(join(cwd, "game/rules.liscript"));
  symlinkSync("notes.txt", join(cwd, "game/rules.liscript"));
  expect(playfold(["check", "game/main.liscript"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("it is a link to a file that is not Liscript"),
  });
});

test("--watch follows a used file, also one that is missing at first", async () => {
  const { cwd, write } = folderWith("");
  rmSync(join(cwd, "game/rules.liscript"));
  const terminal = playfoldInTerminal(["play", "game/main.liscript", "--watch"], { cwd });
  await terminal.until("cannot use rules.liscript");
  write("rules.liscript", '(def word "Apples") (defn on-key (n) n)');
  await terminal.until("Apples");
  write("rules.liscript", '(def word "Pears") (defn on-key (n) n)');
  await terminal.until("Pears");
});
