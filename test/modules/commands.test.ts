// Games in JavaScript and TypeScript, through the command.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { watchdog } from "../../src/cli/modules/watchdog.ts";
import { inTerminal, playfold, playfoldInTerminal, ROOT } from "../support/cli.ts";
import { counting, folderWith } from "./support/files.ts";

const run = (cwd, line) => playfold(line.split(" "), { cwd });
const failure = (status, message) => ({ status, stderr: expect.stringMatching(message) });

test("a module is solved, and its replay verifies only when the user names it", () => {
  const cwd = folderWith({
    "game.js": counting("", 'import { Rng } from "playfold"; import "./mark.js";'),
    "package.json": "{}",
    "mark.js":
      'import { writeFileSync } from "node:fs"; writeFileSync("loaded", ""); console.log("Hello");',
  });
  const solved = run(cwd, "solve game.js --json --record run.json");
  expect(solved.stderr).toBe("Hello\nplayfold: recorded run.json\n");
  expect(JSON.parse(solved.stdout)).toMatchObject({ result: "won", moves: { length: 5 } });
  expect(run(cwd, "replay run.json --verify --game game.js").stdout).toContain(
    "Verified: Counting",
  );
  expect(run(cwd, "export run.json -o run.gif --game game.js").status).toBe(0);
  expect(run(cwd, "replay run.json --game noughts.js")).toMatchObject(failure(2, /is "noughts"/));

  rmSync(join(cwd, "loaded"));
  expect(run(cwd, "replay run.json --verify")).toMatchObject(failure(2, /"counting".*--game/));
  expect(existsSync(join(cwd, "loaded"))).toBe(false);
});

test("the example gets a computer player that never loses", () => {
  const { stdout } = run(
    folderWith(),
    "simulate noughts.js --seats computer,random --games 4 --rotate --seed 1",
  );
  expect(stdout).toMatch(/Wins of 1, computer +[1-4] .*\nWins of 2, random +0 /);
});

test("TypeScript runs where Node runs it, and is otherwise refused with the remedy", () => {
  const cwd = folderWith({ "game.ts": counting("", 'import type { Game } from "playfold";') });
  expect(run(cwd, "solve game.ts")).toMatchObject(
    process.features.typescript ? { status: 0, stderr: "" } : failure(2, /use Node 22.18 or later/),
  );
});

test.each([
  ["no export", "export const a = 1;", 2, /game.js exports no Game/],
  ["missing members", 'export default { id: "a", step() {} }', 2, /it lacks rulesVersion, title/],
  ["a bad member", counting("seats: { min: 1 }"), 2, /is no Game: seats.max is missing/],
  ["a built-in id", counting('id: "Snake_1"'), 2, /kept for a game of Playfold's own/],
  ["a path as id", counting('id: "../a"'), 2, /id should be up to 64 letters/],
  ["a missing import", 'import "./none.js";', 2, /cannot be loaded: Cannot find module/],
  ["a syntax error", "export default {\n a b }", 1, /^game.js:2: SyntaxError/],
  ["a throw on loading", "export default null.a;", 1, /^game.js:1:\d+: loading it threw TypeError/],
  ["a throw in step", counting("step: (n) => n.a.b"), 1, /^game.js:16:\d+: step threw TypeError/],
  [
    "a bare state",
    counting("step: (n) => n + 1"),
    1,
    /step\(\) should be \{ state \} or .*, not 1/,
  ],
  ["a promise", counting("step: async () => null.a"), 1, /not a promise/],
  ["no outcome", counting("outcome() {}"), 1, /outcome\(\) should be null or/],
  [
    "options that it refuses",
    counting(
      'init() { throw new UserError("too hard"); }',
      'import { UserError } from "playfold";',
    ),
    2,
    /^playfold: too hard/,
  ],
])("a module with %s gets a clear message", (_, source, status, message) => {
  const result = run(folderWith({ "game.js": source }), "simulate game.js");
  expect(result).toMatchObject(failure(status, message));
  expect(result.stderr).not.toMatch(/^\s+at |unexpected/m);
});

test("check finds a bad frame, and says how to watch it", () => {
  const view = 'view: (n) => ({ panels: n === 3 ? [{ kind: "text", name: "a", column: 0 }] : [] })';
  expect(run(folderWith({ "game.js": counting(view) }), "check game.js")).toMatchObject(
    failure(1, /view\(\).panels.0.lines is missing.*--game game.js/s),
  );
});

test("an endless loop is ended", () => {
  const supervise = watchdog(["game.js"], 0.05);
  const loop = () => {
    for (;;);
  };
  expect(() => supervise(loop)).toThrow(/game.js: .* endless loop/);
  expect(watchdog(["game.js"])(() => 7)).toBe(7);
});

test("a fault in play gives the terminal back, with the logs, and the game can be continued", async () => {
  const step =
    'step(n) { console.log("At", n); if (n === 2) throw new Error("Oops"); return { state: n + 1 }; }';
  const cwd = folderWith({ "game.js": counting(step) });
  const terminal = playfoldInTerminal(["play", "game.js"], { cwd });
  await terminal.until("You have 0.");
  terminal.type("aaa");
  expect(await terminal.ended()).toBe(1);
  expect(terminal.screen()).toMatch(/^game.js:16:\d+: step threw Error: Oops\nAt 0\n.*--continue/s);
  expect(readdirSync(join(terminal.home, "saves"))).toHaveLength(1);

  const again = playfoldInTerminal(["play", "game.js", "--continue"], { cwd, home: terminal.home });
  await again.until("You have 2.");
});

test("playInTerminal gives the match that was played, or the game's error", async () => {
  const cwd = folderWith({
    "game.js": counting(),
    "main.js": `
      import { playInTerminal } from ${JSON.stringify(join(ROOT, "dist/terminal.js"))};
      import game from "./game.js";
      const { state } = await playInTerminal(game);
      const broken = { ...game, view: () => null.a };
      await playInTerminal(broken).catch((error) => console.log(state, error.message));`,
  });
  const terminal = inTerminal(process.execPath, ["main.js"], { cwd });
  await terminal.until("You have 0.");
  terminal.type("aad");
  await terminal.until("You have 4.");
  terminal.type("q");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.screen()).toMatch(/^4 Counting: view threw TypeError/);
});
