import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { BARE } from "../support/cartridge.ts";
import { PLAYFOLD, playfold, scratchFolder } from "../support/cli.ts";

const LEVELS = `(edition 2) (def title "Walk" controls '(left right))
  (def levels (list (level "Near" "@.g") (level "Walled" "@#g")))
  (defn init () 0) (defn view (at) nil)
  (defn on-key (at key) (def to (+ at (direction key))) (if (elem to (spots-of "@.g")) to at))
  (defn outcome (at) (when (elem at (spots-of "g")) (win "")))`;

let cwd = "";
beforeEach(() => {
  cwd = scratchFolder();
  writeFileSync(join(cwd, "walk.liscript"), LEVELS);
  writeFileSync(join(cwd, "endless.liscript"), `${BARE}(defn on-key (n) (+ n 1))`);
});

const solve = (line) => playfold(["solve", ...line.split(" ")], { cwd });

test("gives a line of JSON for each level, and status 1 unless all are won", () => {
  const { stdout, status } = solve("walk.liscript --json");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { level: 1, result: "won", moves: ["right", "right"], states: 3 },
    { level: 2, result: "impossible", moves: [], states: 1 },
  ]);
  expect(status).toBe(1);
});

test("records a level's solution as a replay that verifies", () => {
  const { stdout, status } = solve("walk --level 1 --record won.json");
  expect([stdout, status]).toEqual([
    "Level 1, Near: won in 2 moves, the fewest possible (3 states).\n  right*2\n",
    0,
  ]);
  expect(playfold(["replay", "won.json", "--verify"], { cwd }).status).toBe(0);
});

test("is undecided at its limit, and says what to do", () => {
  const { stdout, stderr, status } = solve("--max-states 40 endless.liscript --level 1 --json");
  expect([JSON.parse(stdout), status]).toMatchObject([
    { level: 1, result: "undecided", states: 40 },
    1,
  ]);
  expect(stderr).toContain("--max-states");
});

test.each(["walk.liscript --level 3", "four", "missing.liscript", "walk.liscript --animate"])(
  "%s is a wrong call",
  (line) => {
    expect(solve(line)).toMatchObject({ status: 2, stdout: "" });
  },
);

test("shows its progress, and stops on Ctrl+C", async () => {
  writeFileSync(join(cwd, "slow.liscript"), `${BARE}(defn on-key (n) (ntimes 20000 id (+ n 1)))`);
  const child = spawn(process.execPath, [PLAYFOLD, "solve", "slow.liscript"], { cwd });
  const output = child.stdout.toArray();
  const [progress] = await once(child.stderr, "data");
  expect(String(progress)).toMatch(/^Test: [\d,]+ states?, no win in fewer than/);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect((await output).join("")).toContain("undecided, since the search was stopped");
});
