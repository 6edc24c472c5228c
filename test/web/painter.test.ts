// What the painter makes of a source, and what it writes back.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPalette } from "../../src/cartridge/notation/colors.ts";
import { readLevelMap } from "../../src/cartridge/notation/level.ts";
import { readSprite } from "../../src/cartridge/notation/sprite.ts";
import { EXAMPLE_GAMES } from "../../src/examples.ts";
import { handlersOfEdition } from "../../src/hosts/web/workbench/editor/handler-help.ts";
import { afterStroke, turned } from "../../src/hosts/web/workbench/painter/grid.ts";
import { outlineOf, paintableAt } from "../../src/hosts/web/workbench/painter/literals.ts";
import { legendOf } from "../../src/hosts/web/workbench/painter/looks.ts";
import {
  levelEdit,
  levelSketch,
  spriteEdits,
  spriteSketch,
  trimmed,
  withoutColor,
} from "../../src/hosts/web/workbench/painter/sketches.ts";
import { NEWEST_EDITION } from "../../src/liscript/tooling.ts";
import { ROOT } from "../support/cli.ts";

const literalsIn = (source) =>
  outlineOf(source).expressions.flatMap((each) => paintableAt(each) ?? []);
const edited = (source, edits) =>
  edits.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    source,
  );
const gridOf = (text) => text.split("/").map((row) => [...row]);
const textOf = (grid) => grid.map((row) => row.join("")).join("/");

test.each([
  ["pencil", "0,0 3,0 3,2", "xxxx/.#.x/#..x"],
  ["line", "0,0 3,0 2,2", "x.#./.x../#.x."],
  ["box", "1,0 3,2", ".xxx/.x.x/#xxx"],
  ["fill", "0,0", "xx#./x#../#..."],
  ["move", "0,0 2,0", "#.../...#/..#."],
])("the %s along %s", (tool, points, expected) => {
  const path = points.split(" ").map((point) => ({ x: Number(point[0]), y: Number(point[2]) }));
  expect(textOf(afterStroke(gridOf("..#./.#../#..."), { tool, cell: "x", path }))).toBe(expected);
});

test("a mirrored stroke paints both halves, and a turn is clockwise", () => {
  const stroke = { tool: "pencil", cell: "x", isMirrored: true, path: [{ x: 0, y: 1 }] };
  expect(textOf(afterStroke(gridOf(".../..."), stroke))).toBe(".../x.x");
  expect(textOf(turned(gridOf("abc/def")))).toBe("da/eb/fc");
});

test.each(EXAMPLE_GAMES.map(({ id }) => id))("painting nothing changes nothing in %s", (id) => {
  const source = readFileSync(join(ROOT, `examples/${id}.liscript`), "utf8");
  const literals = literalsIn(source).filter(({ pixels, map }) =>
    (pixels ?? map).text.startsWith("\n"),
  );
  const edits = literals.flatMap((literal) =>
    literal.kind === "sprite"
      ? spriteEdits(source, literal, spriteSketch(literal))
      : levelEdit(source, literal, levelSketch(literal)),
  );
  expect(edits.length).toBeGreaterThan(0);
  expect(edited(source, edits)).toBe(source);
});

test("whatever a sprite's strings hold, the painter writes a sprite that loads", () => {
  const junk = fc.string({ unit: fc.constantFrom(..."01z.# \n\t😀"), maxLength: 60 });
  fc.assert(
    fc.property(junk, (pixels) => {
      const source = `  (sprite "x" "red, blue" "${pixels}")`;
      const [literal] = literalsIn(source);
      const sketch = spriteSketch(literal);
      const [written] = literalsIn(edited(source, spriteEdits(source, literal, sketch)));
      const { frames } = readSprite(written.pixels.text, readPalette(written.colors.text));
      expect(frames).toEqual(sketch.frames.map((frame) => frame.flat().join("")));
    }),
  );
});

test("a level is read back as it was painted", () => {
  const row = fc.array(fc.constantFrom(" ", " ", "#", "🧱"), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (grid) => {
      fc.pre(grid.flat().some((cell) => cell !== " "));
      const source = '(list (level "A" "#"))';
      const [written] = literalsIn(
        edited(source, [levelEdit(source, literalsIn(source)[0], grid)]),
      );
      const rows = readLevelMap(written.map.text).rows.map(({ cells }) => cells.join(""));
      expect(rows).toEqual(trimmed(grid).rows.map((cells) => cells.join("").trimEnd()));
    }),
  );
});

test("removing a colour leaves the other pixels as they look", () => {
  const { colors, frames } = withoutColor(
    { colors: ["red", "lime", "blue"], frames: [gridOf("012.")] },
    1,
  );
  expect([colors, textOf(frames[0])]).toEqual([["red", "blue"], "0.1."]);
});

test("a legend is followed through names, lists and poses, also into a used file", () => {
  const main = `(def loop (list loop loop) legend (list "a" (list art (facing 'left (frame 1 art))) "b" loop "c" (made)))`;
  const { looks, isClosed } = legendOf([
    outlineOf(main),
    outlineOf('(def art (sprite "" "#111 #222" "0. 1."))'),
  ]);
  expect(isClosed).toBe(true);
  expect(Object.fromEntries(looks)).toEqual({
    a: { bitmaps: [[["#111111", ""]], [["", "#222222"]]] },
    b: { letter: "b" },
    c: { letter: "c" },
  });
  const plain = legendOf([outlineOf('(level "A" "# @") (level "B" "$")')]);
  expect([plain.isClosed, [...plain.looks.keys()]]).toEqual([false, ["#", "@", "$"]]);
});

test("the editor has something to say of every handler and declaration", () => {
  const silent = handlersOfEdition(NEWEST_EDITION).filter(
    ({ summary }) => summary === "Yours to define.",
  );
  expect(silent).toEqual([]);
});
