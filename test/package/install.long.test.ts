// The package as others get it: a fresh clone, a tarball, and a git dependency.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";

const PUZZLE = "[puzzle]\nc a t\nx o x\ng x x\n[words]\ncat\ntog\n";

const PROGRAM = `
import { type Frame, snake, solve, readPuzzle, startMatch, tickMatch } from "playfold";
const match = tickMatch(startMatch(snake, { seed: 1, options: { length: 5 } }));
const frame: Frame = snake.view(match.state, 0);
export function neverCalled(): void {
  // @ts-expect-error
  startMatch(snake, { seed: 1, options: { edges: "soft" } });
}
if (match.state.length !== 5 || frame.panels.length === 0 || !solve || !readPuzzle) throw new Error();
`;

const EMBEDDING = `
import { formatError, Liscript, type Result } from "playfold/liscript";
const functions = { twice: (n: unknown) => 2 * Number(n) };
const first = new Liscript({ fuel: 1000, functions });
const waiting: Result = await first.evaluate("(twice (read))");
// @ts-expect-error
waiting.value;
if (waiting.status !== "reading") throw new Error(waiting.status);
const { readings } = Liscript.restore(first.save([waiting]), { functions });
const result = await readings[0].resume("21");
if (result.status === "failed") throw new Error(formatError(result.error));
console.log(result.status === "done" && result.value);
`;

const ENTRIES = `
import type { SnakeBot } from "playfold";
import { mountGame } from "playfold/browser";
import { playInTerminal } from "playfold/terminal";
import noughts from "./noughts.js";
export async function neverCalled(): Promise<string> {
  mountGame(noughts, document.body, { seats: ["me", "computer:hard"] }).unmount();
  // @ts-expect-error
  await playInTerminal(noughts, { seats: ["you"] });
  return (await playInTerminal(noughts)).state;
}
export default (({ moves }) => moves.find(({ isSafe }) => isSafe)?.direction) satisfies SnakeBot;
`;

// What an outer `npm test` sets would make these runs unlike a user's.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)),
  ),
  npm_config_prefer_offline: "true",
};
const run = (cwd, file, ...args) =>
  execFileSync(file, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** The examples compile strictly against the installed types, and the installed command runs them. */
function expectModulesWork(project, tsc) {
  cpSync(join(project, "node_modules/playfold/examples/modules"), project, { recursive: true });
  writeFileSync(join(project, "entries.ts"), ENTRIES);
  const flags = ["--strict", "--module", "nodenext", "--allowJs", "--checkJs", "--outDir", "built"];
  expect(run(project, tsc, ...flags, "entries.ts", "stacker.js")).toBe("");
  const playfold = (line) => run(project, "node_modules/.bin/playfold", ...line.split(" "));
  expect(playfold("simulate noughts.js --seats computer:hard,computer:hard")).toContain("Drawn.");
  expect(playfold("simulate tetris --mode sprint --seats stacker.js --seed 1")).toContain("Won.");
  expect(playfold("simulate snake --seats built/entries.js --max-ticks 50")).toContain("ticks 50");
  expect(playfold("export noughts.js -o noughts.html")).toContain("Wrote noughts.html");
}

function expectWorksAsDependency(specifier) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  writeFileSync(join(project, "puzzle.txt"), PUZZLE);
  writeFileSync(join(project, "program.ts"), PROGRAM);
  writeFileSync(join(project, "embedding.ts"), EMBEDDING);
  run(project, "npm", "install", specifier);
  expect(run(project, "node_modules/.bin/playfold", "solve", "puzzle.txt", "--count")).toBe("2\n");
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  expect(run(project, tsc, "--strict", "--module", "nodenext", "program.ts", "embedding.ts")).toBe(
    "",
  );
  expect(run(project, process.execPath, "program.js")).toBe("");
  expect(run(project, process.execPath, "embedding.js")).toBe("42\n");
  expect(run(project, "node_modules/.bin/playfold", "run", "-e", "(* 6 7)")).toBe("42\n");
  const playfold = (...args) => run(project, "node_modules/.bin/playfold", ...args);
  playfold("new", "catch.liscript");
  playfold("export", "catch", "--to", "numworks", "-o", "calculator");
  expect(readdirSync(join(project, "calculator"))).toEqual(["catch.bin", "playfold.nwa"]);
  expect(playfold("check", "catch", "--for", "numworks", "--games", "1")).toContain("Peak memory");
  expectModulesWork(project, tsc);
}

describe.skipIf(lacksProgram("git"))("from a fresh clone", { timeout: 900_000 }, () => {
  let clone = "";

  beforeAll(() => {
    clone = mkdtempSync(join(tmpdir(), "playfold-clone-"));
    const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, file), join(clone, file));
    }
    run(clone, "git", "init");
    run(clone, "git", "add", ".");
    run(
      clone,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "-m",
      "Test",
    );
  });

  afterAll(() => rmSync(clone, { recursive: true, force: true }));

  test("npm start installs, builds and passes arguments", () => {
    writeFileSync(join(clone, "docs/puzzle.txt"), PUZZLE);
    const output = run(
      join(clone, "docs"),
      "npm",
      "start",
      "--silent",
      "--",
      "solve",
      "puzzle.txt",
      "--count",
    );
    expect(output).toBe("2\n");
  });

  test("the tarball installs, and its library has types", () => {
    run(clone, "npm", "pack");
    expectWorksAsDependency(
      join(
        clone,
        readdirSync(clone).find((name) => name.endsWith(".tgz")),
      ),
    );
  });

  test("a git URL installs, and its library has types", () => {
    expectWorksAsDependency(`git+file://${clone}`);
  });
});
