// What edition 2 gives a game, on the player's own machine as WebAssembly.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { NAMED_COLORS } from "../../src/cartridge/notation/colors.ts";
import { bindKeys, KEY_NUMBERS } from "../../src/hosts/numworks/bindings.ts";
import { snapshotOf } from "../../src/hosts/numworks/snapshot.ts";
import { tryOnPlayer } from "../../src/hosts/numworks/trial.ts";
import { loadCartridge } from "../../src/index.ts";
import { BARE, begin } from "../support/cartridge.ts";
import { sweep } from "../support/sweep.ts";
import {
  example,
  exported,
  goRound,
  play,
  probeFor,
  solutionOf,
  stepFor,
  undoDepth,
} from "./support/games.ts";

const FIXTURE = "test/fixtures/numworks-v2";
const game = (code) => `(edition 2) ${BARE}${code}`;
const DOT = '(def dot (sprite "" "red #123" "01 10") other (sprite "" "red #123" "01 10"))';

test.each([
  ...["sokoban", "2048", "starter", "mines"].map((name) => [name, example(name)]),
  ["the fixture", readFileSync(`${FIXTURE}.liscript`, "utf8"), readFileSync(`${FIXTURE}.bin`)],
])("random games of %s have the engine's frames", (_, source, data = exported(source)) => {
  const probe = probeFor(data);
  const troubles = [];
  const afterGame = (start, steps) => troubles.push(tryOnPlayer(probe, start, steps));
  const games = sweep(3, 12);
  checkCartridge(loadCartridge(source), { seed: 1, games, maxSteps: sweep(30, 100), afterGame });
  expect(troubles).toEqual(new Array(games).fill(undefined));
});

test("a frame that differs is noticed", () => {
  const view = (facing) => game(`${DOT} (defn view () (draw (facing '${facing} dot) 0))`);
  expect(tryOnPlayer(probeFor(exported(view("up"))), begin(view("down")), [])).toContain(
    "another frame",
  );
});

const colours = [...NAMED_COLORS.keys(), "Grey", "RED", "#F80", "#1a2B3c", "#12", "#12g", "mauve"];
const MAPS = ['"x.x"', '" x"', '"\n\n  x \n\n   xx\n "', '"x.\n  .x"', '"x\n.x\n"', '""'];

test.each([
  ...colours.map((name) => `(defn view () (list (backdrop "${name}") (discs "${name}" 0)))`),
  ...MAPS.map((map) => `(defn view () (caption (spots-of "x" ${map}) (spots-of " " ${map})))`),
  "(defn view () (backdrop 'plain))",
  "(defn view () (for n (range 12) (cell-text 'red 0 n)))",
  "(defn view () (list (squares 'red '(0 1)) (letters 'white 1 'ab) (cell-text 'red 0)))",
  "(defn view () (cell-text 'red 0 1234567))",
  "(defn view () (list (write 'red 1001 'a) (write 'red 4 'outside) (banner 1) (write 'white 0 2)))",
  "(defn view () (replicate 101 (banner 1)))",
  `${DOT} (def scene (list (draw (frame 3 dot) 0) (backdrop 'red) (write "#fff" 1 'a))) (def view scene)`,
  `${DOT} (defn view () (for way '(0 1 -1 1000 -1000 left) (draw (facing way (frame -1 dot)) 0)))`,
  `${DOT} (defn view () (draw (facing 2 dot) 0))`,
  `${DOT} (defn view () (caption (eq? dot other) (eq? dot (frame 0 dot)) (eq? (frame 2 dot) (frame 0 other))))`,
  `${DOT} (defn view () (list dot))`,
  `${DOT} (defn init () (record look dot))`,
  '(defn view () (draw (sprite "" "red" "0") 0))',
  '(defn view () (caption (record) (record b (list (dict \'a (record c 1))) a "s")))',
  "(defn init () (record x 1).y)",
  "(defn init () (with (record x 1) y 2))",
  "(defn init () (setting 'none))",
  "(def options (list (option 'hard \"Hard\" true))) (defn view () (caption (setting 'hard)))",
  "(defn init () (replicate 300 (record x (replicate 328 1) y 0)))",
  "(defn init () (replicate 300 (record x (replicate 327 1) y 0)))",
])("agrees with the engine on %s", (code) => {
  const probe = probeFor(exported(game(code)));
  probe.start(1);
  const seen = probe.snapshot();
  expect(seen[0] === "error" ? ["error"] : seen).toEqual(snapshotOf(begin(game(code))));
});

test.each([
  ["(defn on-drop (state) state)", "2:7", "cannot drag"],
  ['(def levels (replicate 201 (level "One" "x")))', "2:6", "room for 200 levels"],
  ['(def levels (list (level "Café" "x")))', "2:6", "not plain ASCII"],
  ["(defn init () (if false (record x) 0))", "2:25", "x has no value"],
])("refuses %s", (code, place, reason) => {
  expect(() => exported(game(code))).toThrow(`test:${place}`);
  expect(() => exported(game(code))).toThrow(reason);
});

test("refuses a level that is too wide for the screen, by its name", () => {
  const levels = `(list (level "Fine" "x") (level "Wide" "${"x".repeat(60)}"))`;
  const source = `(edition 2) (def title "T" init 0 view nil levels ${levels})`;
  expect(() => exported(source)).toThrow('the level "Wide" of 60x1 does not fit');
});

describe("undo", () => {
  test.each([
    ["sokoban", () => solutionOf(10).slice(0, -1), { level: 10 }],
    ["2048", goRound, {}],
  ])("goes back through the engine's frames of %s", (name, choose, options) => {
    const { matches, moves } = play(example(name), 5, choose, 40, options);
    const probe = probeFor(exported(example(name)));
    probe.start(5, { level: (options.level ?? 1) - 1 });
    const buttons = matches[0].game.controls.buttons.map((button) => button.name);
    for (const move of moves) probe.step(stepFor(move), buttons);
    for (const match of [...new Set(matches)].toReversed()) {
      expect(probe.snapshot()).toEqual(snapshotOf(match));
      probe.step("undo");
    }
    expect(probe.snapshot()).toEqual(snapshotOf(matches[0]));
  });

  test("forgets the oldest moves when memory is short, and never ends a game", () => {
    const growing = (cells) =>
      game(`(def undo true) (defn on-key (state) (replicate ${cells} (+ (car state) 1)))`);
    const depths = [10, 1000, 3000].map((cells) =>
      undoDepth(growing(cells), new Array(600).fill("up")),
    );
    expect(depths[0]).toBeGreaterThan(340);
    expect(depths[0]).toBeLessThan(600);
    expect(depths[1]).toBeGreaterThanOrEqual(2);
    expect(depths[2]).toBeLessThanOrEqual(1);
  });
});

describe("the keys", () => {
  const bound = (controls, more = "") => {
    const source = game(`(def controls (list ${controls})) (defn on-key (state) state) ${more}`);
    const { bytes, help } = bindKeys(loadCartridge(source).controls, false);
    return { help, at: (key) => bytes[KEY_NUMBERS[key]] };
  };

  test("go to their counterparts, and else to the handiest that are free", () => {
    const { help, at } = bound(
      `(button 'jump "Jump" "j") (button 'fire "Fire" "space") (button 7 "Sieben ✓" "7") 'back`,
    );
    expect(["shift", "OK", "EXE", "7", "Back"].map(at)).toEqual([0, 1, 1, 2, 3]);
    expect(help).toBe("shift: Jump  OK: Fire  7: 7");
  });

  test("suffice for the most buttons and a cursor", () => {
    const buttons = Array.from("abcdefghijklmnop", (key) => `(button '${key} "${key}" "${key}")`);
    const { at } = bound(buttons.join(" "), "(def on-click id on-right-click id)");
    expect(new Set(Object.keys(KEY_NUMBERS).map(at)).size).toBe(16 + 6 + 3);
  });
});
