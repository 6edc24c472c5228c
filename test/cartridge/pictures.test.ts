// Layers, sprites, text and sound, as a host is given them.
import { describe, expect, test } from "vitest";
import { applyInput } from "../../src/index.ts";
import { soundsBetween } from "../../src/kernel/sound.ts";
import { BARE, BARE_2, begin, boardOf, faultOf } from "../support/cartridge.ts";
import { play, tap } from "../support/play.ts";

const SPRITES = `(def hero (sprite "@" "#ffcc00 black" "01 10 11") ground (sprite "" "gray" "0")
  goal (sprite 'outline "green" "0"))`;
const showing = (drawings) => `${BARE_2}${SPRITES} (defn view (state) (list ${drawings}))`;

function gridOf(drawings) {
  const { game, state } = begin(showing(drawings));
  return game.view(state, 0).panels[0];
}

describe("a cell", () => {
  test("has its layers from the bottom up, and the topmost that shows stands in", () => {
    const [cell] = gridOf("(draw ground 0) (draw goal 0) (draw hero 0) (draw ground 0)").cells;
    expect(cell.layers.map(({ sprite }) => sprite.width)).toEqual([1, 1, 2, 1]);
    expect(cell).toMatchObject({ shape: "outline", color: "green", text: "@" });
    expect(gridOf("(draw hero 0)").cells[0]).toMatchObject({
      shape: "none",
      color: "yellow",
      text: "@",
    });
  });

  test("keeps its tile under a number of several digits", () => {
    const [cell] = gridOf('(squares "#ff8800" 0) (cell-text \'white 0 2048)').cells;
    expect(cell).toMatchObject({ shape: "block", color: "orange", rgb: 0xff8800, text: "2048" });
    expect(cell.layers.map(({ rgb }) => rgb)).toEqual([0xff8800, 0xffffff]);
  });

  test("loses its tile to a letter in edition 1, as it always has", () => {
    const { game, state } = begin(
      `${BARE}(defn view (s) (list (squares 'red 0) (letters 'blue 0 7)))`,
    );
    expect(game.view(state, 0).panels[0].cells[0]).toEqual({
      shape: "none",
      color: "blue",
      text: "7",
    });
  });

  test("keeps only its top layers", () => {
    const [cell] = gridOf("(for n (range 20) (cell-text 'red 0 n))").cells;
    expect(cell.layers.map(({ text }) => Number(text))).toEqual([12, 13, 14, 15, 16, 17, 18, 19]);
  });

  test("has the frame, the facing and the name of what is in it", () => {
    const drawings =
      "(named '(a 1) (draw (facing (spot 0 -1) (frame -1 hero)) '(0 1 9))) (draw (facing 0 hero) 2)";
    const layers = gridOf(drawings)
      .cells.slice(0, 3)
      .map((cell) => cell.layers[0]);
    expect(layers.map(({ frame, facing, name }) => [frame, facing, name])).toEqual([
      [2, "up", "(a 1)"],
      [2, "up", "(a 1)"],
      [undefined, undefined, undefined],
    ]);
  });
});

test("ordinary text lies over the board, and takes no cells", () => {
  const drawings =
    '(backdrop \'black) (write \'red (spot 1 2) "Go " 1) (write \'red 9 "off") (banner "Hi")';
  expect(gridOf(drawings)).toMatchObject({
    backdrop: 0x14161c,
    texts: [
      { text: "Go 1", color: "red", at: { x: 1, y: 2 } },
      { text: "Hi", color: "plain" },
    ],
  });
  expect(boardOf(begin(showing(drawings)))).toEqual(["....", "....", "...."]);
});

test.each([
  ["hero", "a sprite without a place"],
  ["(draw 'hero 0)", "draw needs a sprite"],
  ['(draw (sprite "a" "red" "0") 0)', "define it outside the handlers"],
  ["(cell-text 'red 0 1234567)", "a cell holds 6 characters"],
  ['(squares "#12345" 0)', "3 or 6 hexadecimal digits"],
  ["(facing 'north hero)", "facing needs 'up"],
  ["(named 1 (named 2 nil))", "inside another"],
  ['(replicate 101 (banner ""))', "more than 100 texts"],
  ["(play 'coin)", "view cannot play a sound"],
])("a view with %s is told what is wrong", (drawings, message) => {
  expect(faultOf(showing(drawings))).toContain(message);
});

test("edition 1 has only its own colours", () => {
  expect(faultOf(`${BARE}(defn view (s) (squares 'white 0))`)).toContain("white is not a colour");
});

describe("a sound", () => {
  const start = begin(`${BARE_2}(def beep (tune 'sine 60 "a4"))
    (defn init () (play 'rattle) 0)
    (defn on-key (n key)
      (cond (eq? key 'left) (begin (play 'bump) n)
            (eq? key 'back) (begin (play 'hit) (refuse "No."))
            (eq? key 'up) (play 'cion)
            (begin (play beep) (+ n 1))))
    (defn outcome (n) (when (= n 2) (play 'win) (win "")))`);
  const BEEP = { tune: { wave: "sine", notes: [{ pitch: 69, start: 0, length: 1 }] } };

  test("comes with the start, a step or the ending", () => {
    const [one, two] = [play(start, "ok"), play(start, "ok", "ok")];
    expect(soundsBetween(undefined, start.sounds)).toEqual([{ effect: "rattle" }]);
    expect(soundsBetween(start.sounds, one.sounds)).toEqual([BEEP]);
    expect(soundsBetween(one.sounds, two.sounds)).toEqual([BEEP, { effect: "win" }]);
    expect(soundsBetween(two.sounds, one.sounds)).toEqual([]);
  });

  test("comes with a refusal too", () => {
    expect(applyInput(start, tap("left"))).toEqual({ refused: "", sounds: [{ effect: "bump" }] });
    expect(applyInput(start, tap("back"))).toEqual({ refused: "No.", sounds: [{ effect: "hit" }] });
  });

  test("that is misspelt is an error", () => {
    expect(play(start, "up").outcome.error).toContain("did you mean coin?");
  });
});
