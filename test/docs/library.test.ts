// The library as a user gets it: the built package, its types, and the examples in the docs.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

function projectWithPlayfold() {
  const project = scratchFolder();
  // Without this, Node would go by any package.json in a folder above.
  writeFileSync(join(project, "package.json"), "{}");
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/playfold"));
  return project;
}

test("the library's page names every export", () => {
  const lists = (read("src/index.ts") + read("src/words/index.ts")).match(/(?<=\{)[^}]*/g);
  const exported = lists
    .join()
    .match(/\w+/g)
    .filter((name) => name !== "type");
  for (const entry of ["src/cli/terminal-entry.ts", "src/playground/mount.ts"])
    exported.push(...read(entry).match(/(?<=^export (async function|function|interface) )\w+/gm));
  const named = read("docs/authors/library.md").match(/(?<=`)\w+/g);
  expect(exported).toContain("startMatch");
  expect(exported.filter((name) => !named.includes(name))).toEqual([]);
});

test("the examples compile strictly, and print what their comments say", () => {
  const pages = [
    "../README.md",
    "authors/library.md",
    "puzzle-makers/word-search.md",
    "puzzle-makers/making-puzzles.md",
    "puzzle-makers/books.md",
  ];
  const examples = pages.flatMap((page) => codeBlocks(page, "ts"));
  const project = projectWithPlayfold();
  for (const [index, example] of examples.entries()) {
    writeFileSync(join(project, `${index}.mts`), example);
  }
  const run = (file, ...args) =>
    spawnSync(file, args, { cwd: project, encoding: "utf8", env: { PATH: process.env.PATH } });

  const files = examples.map((_, index) => `${index}.mts`);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  expect(run(tsc, "--strict", "--module", "nodenext", ...files)).toMatchObject({
    stdout: "",
    status: 0,
  });
  for (const [index, example] of examples.entries()) {
    const { status, stdout, stderr } = run(process.execPath, `${index}.mjs`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    for (const [, line] of example.matchAll(/console\.log.*; \/\/ (.*\n)/g)) {
      expect(stdout).toContain(line);
    }
  }
});

test("the examples of modules compile strictly", () => {
  const project = projectWithPlayfold();
  const files = codeBlocks("authors/modules.md", "ts").map((example, index) => {
    writeFileSync(join(project, `${index}.mts`), example);
    return `${index}.mts`;
  });
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const compiled = spawnSync(tsc, ["--strict", "--module", "nodenext", ...files], {
    cwd: project,
    encoding: "utf8",
  });
  expect(compiled).toMatchObject({ stdout: "", status: 0 });
  expect(playfold(["solve", "0.mjs"], { cwd: project }).stdout).toContain("won in 9 moves");
  const bot = playfold(["simulate", "snake", "--seats", "1.mjs", "--seed", "1"], { cwd: project });
  expect(bot.stdout).toMatch(/score [1-9]/);
});
