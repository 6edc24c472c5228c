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
  arrowsIn,
  catchApples,
  chaseFruit,
  clearLines,
  example,
  exported,
  followTour,
  goRound,
  grownSnake,
  play,
  solutionOf,
} from "./support/games.ts";
import { readLog } from "./support/screen.ts";
import { wrongCells } from "./support/sprites.ts";

const FIXTURE = "test/fixtures/numworks-v1";
const SECOND_FIXTURE = "test/fixtures/numworks-v2";
const RAM_OF_THE_FIRST_PLAYER = 77_872;
const BEAT_MS = 250;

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
    expect(app.ramBytes).toBeLessThanOrEqual(RAM_OF_THE_FIRST_PLAYER);
    expect(result.stackBytes).toBeLessThan(8 * 1024);
    return result;
  }

  const panelsOf = (match, kind) =>
    viewMatch(match, 0).panels.filter((panel) => panel.kind === kind);

  const topLayers = (cells) => cells.replace(/\[.*?(..)\]/g, "$1");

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
      expect(seen.grids, `frame ${index}`).toEqual(
        fields.filter((_, field) => field % 3 === 2).map(topLayers),
      );
      const labels = panelsOf(match, "values")[0].values.map(
        ({ label, value }) => `${label} ${value}`,
      );
      const texts = [...labels, ...grids.map(({ title }) => title), viewMatch(match, 0).status];
      expect(seen.lines, `frame ${index}`).toEqual(expect.arrayContaining(texts.filter(Boolean)));
    }
    return frames;
  }

  const TETRIS = ["tetris", clearLines(4), 400];
  const SNAKE = ["snake", chaseFruit, 20];

  test.each([TETRIS, SNAKE])(
    "shows the engine's frames in a whole game of %s",
    (name, choose, leastScore) => {
      const played = play(example(name), 7, choose);
      const { state, outcome } = played.matches.at(-1);
      expect(state.scores[0]).toBeGreaterThanOrEqual(leastScore);
      const frames = expectEnginesFrames(exported(example(name)), 7, played);
      expect(frames.at(-1).lines).toEqual(expect.arrayContaining(["Game over", outcome.reason]));
    },
  );

  /** `before` are keys that lead to the first of the matches, each of which draws a frame. */
  function expectEnginesSprites(data, seed, before, { matches, moves }) {
    const look = (screen, index, time) => {
      const match = matches[index - before.length];
      return match && wrongCells(screen, panelsOf(match, "grid")[0], Math.floor(time / BEAT_MS));
    };
    const { frames } = run(data, scriptFor([...before, ...moves]), { seed, look });
    const played = frames.slice(before.length);
    expect(played.map(({ seen }) => seen)).toEqual(matches.map(() => []));
    return played;
  }

  test("shows the starter's sprite in a whole game", () => {
    const played = play(example("starter"), 7, catchApples);
    const frames = expectEnginesSprites(exported(example("starter")), 7, ["ok"], played);
    expect(frames.at(-1).lines).toEqual(expect.arrayContaining(["Game over", "Score 6"]));
  });

  test("shows the sprites and the numbers of 2048 in a whole game", () => {
    const played = play(example("2048"), 7, goRound);
    const frames = expectEnginesSprites(exported(example("2048")), 7, ["ok"], played);
    expect(frames.at(-1).lines).toContain("No move is left.");
  });

  test("shows Sokoban's last level, which the menu leads to", () => {
    const moves = solutionOf(10);
    const played = play(example("sokoban"), 2, () => moves, moves.length, { level: 10 });
    const frames = expectEnginesSprites(
      exported(example("sokoban")),
      1,
      ["var", "up", "ok"],
      played,
    );
    expect(frames.at(-1).lines).toEqual(
      expect.arrayContaining([
        `Sokoban: ${played.matches[0].game.levels[9].name}`,
        "You win",
        `Moves ${moves.length}`,
      ]),
    );
  });

  test("turns sprites, and runs through their frames while nothing moves", () => {
    const source = `(edition 2) ${BARE}
      (def arrow (sprite "" "red #0f0" "
        0..1 1..0
        0011 .1.0"))
      (def small (sprite "" "blue" "
        0.
        00"))
      (defn view ()
        (list (backdrop "#345") (draw (facing 'up small) '(0 1)) (draw (frame 1 arrow) 1000)
              (map-indexed (lambda (x way) (draw (facing way arrow) x)) '(right left up down))))`;
    const [grid] = panelsOf(play(source, 1, () => [], 0).matches[0], "grid");
    const look = (screen, _, time) => wrongCells(screen, grid, Math.floor(time / BEAT_MS));
    const { frames } = run(exported(source), [...scriptFor(["ok"]), ...wait(600)], { look });
    expect(frames.map(({ time, seen }) => [time, seen])).toEqual(
      [0, 0, 250, 500].map((time) => [time, []]),
    );
  });

  const linesAfter = (data, script) => run(data, script).frames.at(-1).lines;

  test("undoes, restarts, goes on to the next level, and keeps the fewest moves", () => {
    const data = exported(example("sokoban"));
    const detour = scriptFor(["ok", ...arrowsIn("uuudrrr")]);
    const read = wait(600);
    const again = [...read, ...scriptFor(["back", ...arrowsIn("rru"), "backspace", "right"])];
    const next = [...read, ...scriptFor(["ok", "down", "toolbox", "back"])];
    const scripts = [
      [detour, ["You win", "Moves 5", "Best 5"]],
      [
        [...detour, ...again],
        ["You win", "Moves 3", "Best 3"],
      ],
      [
        [...detour, ...again, ...next],
        ["Sokoban: The corner", "Level 2", "Moves 0", "Best -"],
      ],
      [
        [...detour, ...next, ...scriptFor(["var"])],
        ["1 First push", "5 moves", "2 The corner"],
      ],
      [
        [...detour, ...next, ...scriptFor(["var", "down", "back"])],
        ["Paused", "Level 2"],
      ],
    ];
    for (const [script, lines] of scripts)
      expect(linesAfter(data, script)).toEqual(expect.arrayContaining(lines));
  });

  test("opens game data of version 2, with its options, buttons, releases and cursor", () => {
    const data = readFileSync(`${SECOND_FIXTURE}.bin`);
    const clicks = ["8", "8", "4", "5", "5", "6", "5", "0"];
    const script = scriptFor(["var", "up", "right", "right", "down", "ok", "ok", ...clicks]);
    const { frames } = run(data, [...script, ...scriptFor(arrowsIn("drrr"))]);
    expect(frames[0].lines).toContain("OK: Dig 3: Three 8 2 4 6: cursor");
    expect(frames[4].lines).toEqual(expect.arrayContaining(["Seeds", "< 4 >", "How many"]));
    // OK goes down, and comes up.
    const pressed = frames.findIndex(({ lines }) => lines.includes("Digging"));
    expect(frames[pressed].lines).toContain("Trees: 4");
    expect(frames[pressed + 1].lines).not.toContain("Digging");
    expect(frames.at(-1).lines).toEqual(expect.arrayContaining(["Wood 148", "At the flag."]));
  });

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
    // The head, the neck and the tail, of 10 by 10 pixels each, with one pixel drawn twice in the neck.
    expect(frames.at(-1).pixelsDrawn).toBe(301);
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
