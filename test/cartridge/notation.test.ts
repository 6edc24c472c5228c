import { describe, expect, test } from "vitest";
import { nearestColor, readColor } from "../../src/cartridge/notation/colors.ts";
import { readLevelMap } from "../../src/cartridge/notation/level.ts";
import { readSprite } from "../../src/cartridge/notation/sprite.ts";
import { readNotes } from "../../src/cartridge/notation/tune.ts";
import { loadCartridge } from "../../src/index.ts";
import { BARE_2, faultOf } from "../support/cartridge.ts";

test("a colour is a name, or three or six digits, in either case", () => {
  expect(["#f80", "#FF8800", "White", "grey", "#ff88", "f80"].map(readColor)).toEqual([
    0xff8800,
    0xff8800,
    0xffffff,
    readColor("gray"),
    undefined,
    undefined,
  ]);
});

test("each colour that a plain host has is the nearest to itself", () => {
  const names = [
    "gray",
    "red",
    "orange",
    "yellow",
    "lime",
    "green",
    "cyan",
    "blue",
    "purple",
    "pink",
  ];
  expect(names.map((name) => nearestColor(readColor(name)))).toEqual(names);
  expect([0xffffff, 0].map(nearestColor)).toEqual(["plain", "gray"]);
});

test("a sprite's frames stand side by side, and its id follows from its looks alone", () => {
  const sprite = readSprite("\n  .0 1.\n\n  01 ..  \n", [1, 2]);
  expect(sprite).toMatchObject({ width: 2, height: 2, frames: [".001", "1..."] });
  expect(readSprite(".0\t1.\n01\t..", [1, 2]).id).toBe(sprite.id);
  expect(readSprite(".0 1.\n01 ..", [1, 3]).id).not.toBe(sprite.id);
  expect(readSprite("A", Array(11).fill(0)).frames).toEqual(["a"]);
});

test.each([
  ["\n    ##\n   #@#\n", [" ##", "#@#"]],
  ["\n\t\t ##\n\t\t#@#", [" ##", "#@#"]],
  ["#@ #", ["#@ #"]],
  [" ##\n#@#", [" ##", "#@#"]],
  ["###\n      #@#", ["###", "#@#"]],
  ["\n  #\n\n  #  ", ["#", "", "#"]],
])("a level's rows lose only the indentation that they share: %j", (text, rows) => {
  expect(readLevelMap(text).rows.map(({ cells }) => cells.join(""))).toEqual(rows);
});

test("an emoji is one cell of a level", () => {
  expect(readLevelMap("🧱👩‍🚀🧱").width).toBe(3);
});

test("a tune has notes, chords, holds and rests", () => {
  expect(readNotes("a4 - | . - C#5+bb3 -", 120)).toEqual([
    { pitch: 69, start: 0, length: 1 },
    { pitch: 73, start: 2, length: 1 },
    { pitch: 58, start: 2, length: 1 },
  ]);
});

describe.each(["\n", "\r\n"])(
  "with lines that end in %j, a fault is reported at its place",
  (end) => {
    const rows = (row, count) => `\n${row}`.repeat(count);
    test.each([
      ['(sprite "a" "red blu" "0")', "2:18", "did you mean blue?"],
      ['(sprite "a" "red #12" "0")', "2:18", "3 or 6 hexadecimal digits"],
      ['(sprite "a" "red blue" "\n 01\n 02")', "4:3", '"2" is not a pixel'],
      ['(sprite "a" "red" "\n 00\n 000")', "4:4", "has 3 pixels, but the first has 2"],
      ['(sprite "a" "red" "\n 000\n 0 0")', "4:4", "a space parts two frames"],
      [`(sprite "a" "red" "${"0".repeat(33)}")`, "2:52", "at most 32x32"],
      [`(sprite "a" "red" "${rows("0", 33)}")`, "35:1", "at most 32x32"],
      [`(sprite "a" "red" "${"0 ".repeat(17)}")`, "2:52", "at most 16 frames"],
      [`(sprite "a" "${"red ".repeat(37)}" "0")`, "2:158", "at most 36 colours"],
      ['(sprite "a" "red" "")', "2:20", "needs pixels"],
      ['(sprite "ab" "red" "0")', "2:1", "one letter or emoji"],
      ['(sprite \'disk "red" "0")', "2:1", "did you mean disc?"],
      ['(sprite "a" "red" (++ "0" "1"))', "2:1", '"1" is not a pixel'],
      ['(tune \'sine 60 "c4\n e4 h4")', "3:5", '"h4" is not a note'],
      ['(tune \'sine 60 "c4+x")', "2:20", '"x" is not a note'],
      [`(tune 'sine 60 "c4${" -".repeat(60)}")`, "2:138", "at most 60 seconds"],
      [`(tune 'sine 6000 "${"c4 ".repeat(501)}")`, "2:1519", "at most 500 notes"],
      ['(tune \'flute 60 "c4")', "2:1", "is not a wave"],
      ['(level "a" "\n ##\n #\t#")', "4:3", "a tab"],
      ['(level "a" "\n    ##\n\t##")', "4:1", "both tabs and spaces"],
      ['(level "a" "###\n      #\n       ##")', "2:13", "begin the first on a new line"],
      [`(level "a" "${"#".repeat(201)}")`, "2:213", "at most 200x200"],
      [`(level "a" "${"😀".repeat(20_000)}")`, "2:13", "at most 200x200"],
      ['(level "a" "\n ")', "2:13", "a level needs"],
      [
        '(def legend (list "#" (sprite "#" "red" "0")) levels (list (level "a" "\n ###\n # x")))',
        "4:4",
        '"x" is not in the legend',
      ],
    ])("%#: %s", (code, place, message) => {
      const fault = faultOf(`${BARE_2}${code}`.replaceAll("\n", end));
      expect(fault).toContain(`test:${place}: error: `);
      expect(fault).toContain(message);
    });
  },
);

test("of two equal strings, the one in the failing call is blamed", () => {
  expect(faultOf(`${BARE_2}(sprite "a" "red blue" "1")\n(sprite "a" "red" "1")`)).toContain(
    "test:3:20:",
  );
});

test("a tune that is played by its quoted name gets advice, and so do levels under another name", () => {
  const quoted = `${BARE_2}(def ding (tune 'sine 60 "c4")) (defn init () (play 'ding) 0)`;
  expect(faultOf(quoted)).toContain("write (play ding)");
  const misnamed = `(edition 2) (def title "T" maps (list (level "a" "#")) init 0 view nil)`;
  expect(faultOf(misnamed)).toContain("a list that is named levels");
});

test("a button whose label was forgotten has no key, and is warned of", () => {
  const source = `${BARE_2}(def controls (list (button 'hop "space"))) (defn on-key (n) n)`;
  expect(loadCartridge(source).warnings()).toEqual([expect.stringContaining("no key presses hop")]);
});
