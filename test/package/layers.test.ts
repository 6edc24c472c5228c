// The layer rules are only as good as the linter's configuration, so this tries to break them.
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/cli.ts";

function runOn(files, tool, args) {
  const folder = scratchFolder();
  for (const name of [
    "biome.json",
    "tsconfig.json",
    "tsconfig.pure.json",
    "package.json",
    ".gitignore",
  ]) {
    copyFileSync(join(ROOT, name), join(folder, name));
  }
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), source);
  }
  return spawnSync(join(ROOT, "node_modules/.bin", tool), args, { cwd: folder, encoding: "utf8" })
    .stdout;
}

const importing = (path) => `export * from "${path}";`;

const FORBIDDEN = [
  ["common", importing("../kernel/a.ts")],
  ["kernel", importing("../words/a.ts")],
  ["kernel", importing("../runner/a.ts")],
  ["runner", importing("../arcade/a.ts")],
  ["modules", importing("../cli/a.ts")],
  ["rooms/play", importing("../../cartridge/a.ts")],
  ["rooms", importing("../catalog.ts")],
  ["hosts/terminal/arcade", importing("../../web/a.ts")],
  ["hosts/terminal/arcade", importing("../../../catalog.ts")],
  ["kernel", importing("node:fs")],
  ["kernel", "export const now = Date.now();"],
  ["words", importing("../games/snake/a.ts")],
  ["words", importing("../index.ts")],
  ["games/snake", importing("../tetris/a.ts")],
  ["games/snake", importing("../../arcade/a.ts")],
  ["games/snake", "export const luck = Math.random();"],
  ["repl", importing("../hosts/terminal/a.ts")],
  ["arcade", importing("../store/a.ts")],
  ["arcade", 'export const later = import("../hosts/terminal/a.ts");'],
  ["hosts/terminal", importing("../../games/snake/a.ts")],
  ["hosts/terminal", importing("../web/a.ts")],
  ["hosts/terminal", importing("../../store/a.ts")],
  ["hosts/terminal", importing("../../index.ts")],
  ["store", importing("../games/snake/a.ts")],
  ["store", importing("../hosts/terminal/a.ts")],
  ["cartridge", importing("../liscript/machine/cpu.ts")],
  ["rooms/repl", importing("../../liscript/environment.ts")],
  ["hosts/embed", importing("../../liscript/values/values.ts")],
  ["store", importing("../liscript/stored/save.ts")],
  ["cli/commands", importing("../../liscript/messages.ts")],
  ["playground", importing("../liscript/syntax/reader.ts")],
  [".", importing("./liscript/machine/cpu.ts")],
  ["arcade", importing("../liscript/running.ts")],
  ["liscript", importing("../kernel/a.ts")],
  ["liscript/values", importing("../machine/cpu.ts")],
  ["liscript/values", 'export type { Node } from "../nodes/a.ts";'],
  ["liscript/values", importing("../syntax/a.ts")],
  ["liscript/machine", importing("../nodes/a.ts")],
  ["liscript/machine", importing("../threads/a.ts")],
  ["liscript/nodes", importing("../forms/a.ts")],
];

const ALLOWED = [
  ["games/snake", importing("../../kernel/a.ts")],
  ["hosts/terminal", importing("../../arcade/a.ts")],
  ["hosts/terminal", "export const now = Date.now();"],
  ["hosts/terminal/arcade", importing("../drawing/a.ts")],
  ["rooms/play", importing("../../runner/a.ts")],
  ["cli", importing("../games/snake/a.ts")],
  ["cli", importing("../liscript/running.ts")],
  ["liscript/machine", importing("../values/a.ts")],
  ["liscript/nodes", importing("../machine/a.ts")],
  ["cartridge", importing("../liscript/extending.ts")],
  ["rooms/repl", importing("../../liscript/values.ts")],
  ["hosts/numworks", importing("../../liscript/tooling.ts")],
];

test("the linter refuses just what crosses a layer", () => {
  const cases = [...FORBIDDEN, ...ALLOWED];
  const paths = cases.map(([folder], index) => posix.join("src", folder, `case${index}.ts`));
  const files = Object.fromEntries(paths.map((path, index) => [path, cases[index][1]]));
  const report = runOn(files, "biome", ["lint", "--reporter=github", "--max-diagnostics=none"]);
  expect(cases.filter((_, index) => report.includes(paths[index]))).toEqual(FORBIDDEN);
});

test("pure folders compile without Node's types or the DOM's", () => {
  const source = "export const all = [process, setTimeout, document];";
  const report = runOn({ "src/words/a.ts": source }, "tsc", ["-p", "tsconfig.pure.json"]);
  expect(report.match(/(?<=Cannot find name ')\w+/g)).toEqual([
    "process",
    "setTimeout",
    "document",
  ]);
});

test("no folder has more than 24 files side by side", () => {
  const counts = new Map();
  for (const top of ["bench", "device", "docs", "examples", "scripts", "src", "test"]) {
    for (const entry of readdirSync(join(ROOT, top), { recursive: true, withFileTypes: true })) {
      if (entry.isFile()) counts.set(entry.parentPath, (counts.get(entry.parentPath) ?? 0) + 1);
    }
  }
  expect([...counts].filter(([, count]) => count > 24)).toEqual([]);
});

test("only Liscript's scheduler runs a thread", () => {
  const runners = readdirSync(join(ROOT, "src"), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .filter((name) => /thread\.run\(/i.test(readFileSync(join(ROOT, "src", name), "utf8")));
  expect(runners).toEqual([join("liscript", "threads", "scheduler.ts")]);
});
