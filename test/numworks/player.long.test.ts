// The shipped player, linked as the installer links it, under qemu-arm.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { snapshotOf } from "../../src/hosts/numworks/snapshot.ts";
import { viewMatch } from "../../src/kernel/match.ts";
import { BARE } from "../support/cartridge.ts";
import { lacksProgram } from "../support/needs.ts";
import { buildQemuHost, hold, link, scriptFor, wait } from "./support/emulator.ts";
import {
  catchApples,
  chaseFruit,
  clearLines,
  example,
  exported,
  followTour,
  grownSnake,
  play,
} from "./support/games.ts";
import { readLog } from "./support/screen.ts";

const FIXTURE = "test/fixtures/numworks-v1";

describe.skipIf(lacksProgram("qemu-arm") || lacksProgram("arm-none-eabi-gcc"))("the player", () => {
  let folder = "";
  let emulate = null;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "playfold-qemu-"));
    emulate = buildQemuHost(folder);
  });

  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function run(data, script, { seed = 1, look } = {}) {
    const app = link(data, folder);
    const result = readLog(emulate(app, seed, script), look);
    expect(app.ramBytes).toBeLessThanOrEqual(80 * 1024);
    expect(result.stackBytes).toBeLessThan(8 * 1024);
    return result;
  }

  const panelsOf = (match, kind) =>
    viewMatch(match, 0).panels.filter((panel) => panel.kind === kind);

  /** The first frame is the welcome, and OK then shows the same match again. */
  function expectEnginesFrames(data, seed, { matches, moves }) {
    const shown = [matches[0], ...matches];
    const look = (screen, index) => ({
      grids: screen.grids(panelsOf(shown[index], "grid").map(({ width }) => width)),
      lines: screen.lines(),
    });
    const { frames } = run(data, scriptFor(["ok", ...moves]), { seed, look });
    expect(frames).toHaveLength(shown.length);
    for (const [index, { seen }] of frames.entries()) {
      const match = shown[index];
      const grids = panelsOf(match, "grid");
      const fields = snapshotOf(match).slice(-3 * grids.length);
      expect(seen.grids, `frame ${index}`).toEqual(fields.filter((_, field) => field % 3 === 2));
      const labels = panelsOf(match, "values")[0].values.map(
        ({ label, value }) => `${label} ${value}`,
      );
      const texts = [...labels, ...grids.map(({ title }) => title), viewMatch(match, 0).status];
      expect(seen.lines, `frame ${index}`).toEqual(expect.arrayContaining(texts.filter(Boolean)));
    }
    return frames;
  }

  const STARTER = ["starter", catchApples, 6];
  const TETRIS = ["tetris", clearLines(4), 400];
  const SNAKE = ["snake", chaseFruit, 20];

  test.each([STARTER, TETRIS, SNAKE])(
    "shows the engine's frames in a whole game of %s",
    (name, choose, leastScore) => {
      const played = play(example(name), 7, choose);
      const { state, outcome } = played.matches.at(-1);
      expect(state.scores[0]).toBeGreaterThanOrEqual(leastScore);
      const frames = expectEnginesFrames(exported(example(name)), 7, played);
      expect(frames.at(-1).lines).toEqual(expect.arrayContaining(["Game over", outcome.reason]));
    },
  );

  test("grows a snake past 1,000 segments", () => {
    const source = grownSnake(999);
    const played = play(source, 1, followTour, 50);
    expect(played.matches.at(-1).state.scores[0] + 3).toBeGreaterThan(1000);
    expectEnginesFrames(exported(source), 1, played);
  });

  test("opens game data of version 1", () => {
    const moves = ["left", "tick", "up", "back", "right", "down", "ok", "tick"];
    const played = play(readFileSync(`${FIXTURE}.liscript`, "utf8"), 3, (_, done) =>
      done === 0 ? moves : ["tick"],
    );
    const frames = expectEnginesFrames(readFileSync(`${FIXTURE}.bin`), 3, played);
    expect(frames.at(-1).lines).toEqual(expect.arrayContaining(["You win", "You lasted."]));
  });

  test("ticks at the game's speed, and draws only the cells that change", () => {
    const { frames } = run(exported(example("snake")), scriptFor(["ok", ...Array(7).fill("tick")]));
    expect(frames.at(-1).time).toBe(1000);
    // The head, the neck and the tail, of 10 by 10 pixels each, with one pixel drawn twice in two.
    expect(frames.at(-1).pixelsDrawn).toBe(302);
  });

  const COUNTER = `${BARE} (defn score (state) state) (defn on-tick (state) state) (def speed 1)
    (defn on-key (state key) (+ state (if (eq? key 'up) 10 1))) (defn outcome (state) (> state 20))`;
  const scoresIn = ({ lines }) =>
    lines
      .filter((line) => /^(Score|Best)/.test(line))
      .sort()
      .join(", ");

  test("pauses, restarts, and keeps the best score", () => {
    const { frames } = run(exported(COUNTER), [
      ...scriptFor(["ok", "left", "pause", "up"]),
      ...wait(5000),
      ...scriptFor(["ok", "up", "up", "up", "ok"]),
      ...wait(600),
      ...scriptFor(["ok", "up", "pause", "back", "up", "up", "left"]),
      ...wait(600),
      ...scriptFor(["ok", "up", "up", "up"]),
    ]);
    expect(frames[3].lines).toContain("Paused");
    expect(frames[4].lines).not.toContain("Paused");
    const scores = [0, 0, 1, 1, 1, 11].map((score) => `Best -, Score ${score}`);
    const later = [21, 0, 10, 10, 0, 10, 20, 21, 0, 10, 20].map(
      (score) => `Best 21, Score ${score}`,
    );
    expect(frames.map(scoresIn)).toEqual([...scores, ...later, "Best 30, Score 30"]);
  });

  test("sees a short tap between ticks, and repeats only arrows", () => {
    const script = [...scriptFor(["ok"]), ...wait(101), ...hold("left", 2), ...hold("ok", 400)];
    const { frames } = run(exported(COUNTER), [...script, ...hold("right", 320)]);
    expect(scoresIn(frames.at(-1))).toBe("Best -, Score 6");
  });

  test.each(["home", "onOff"])("leaves at once on %s", (key) => {
    const script = [...scriptFor(["ok", key]), ...scriptFor(["up", "up"])];
    expect(run(exported(COUNTER), script).frames).toHaveLength(2);
  });

  test("shows each kind of fault, and then plays again", () => {
    const faults = {
      down: ["(+ 1 (on-key state key))", "out of stack"],
      left: ["(+ key 1)", "expected a number, but got left"],
      right: ["(/ 1 state)", "division by zero"],
      up: ["(* 40000 40000)", "an integer is outside"],
      ok: ["(car (replicate 7000 key))", "out of memory"],
      back: ["(while true 0)", "out of fuel"],
    };
    const cases = Object.entries(faults).map(([key, [code]]) => `(eq? key '${key}) ${code}`);
    const source = `${BARE}(defn on-key (state key) (cond ${cases.join("\n")}))`;
    const script = Object.keys(faults).flatMap((key) => [...scriptFor(["ok", key]), ...wait(600)]);
    const { frames } = run(exported(source), script);
    for (const [index, [, message]] of Object.values(faults).entries()) {
      expect(frames[2 + 2 * index].lines.join(" ")).toContain(
        `Error in on-key, line ${index + 2} ${message}`,
      );
    }
  });

  test("shows that the game data is damaged", () => {
    const data = exported(example("snake"));
    data[500] ^= 1;
    const { frames } = run(data, [...wait(600), ...scriptFor(["ok"])]);
    expect(frames).toHaveLength(1);
    expect(frames[0].lines.join(" ")).toContain("the game data is damaged");
  });
});
