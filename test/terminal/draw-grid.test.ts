import { describe, expect, test } from "vitest";
import { drawFrame } from "../../src/hosts/terminal/drawing/draw-frame.ts";
import { drawGrid, gridSize, scalesFor } from "../../src/hosts/terminal/drawing/draw-grid.ts";
import { exactCode } from "../../src/hosts/terminal/drawing/exact-colors.ts";
import { createTheme } from "../../src/hosts/terminal/drawing/theme.ts";

const themeWith = (changes = {}) =>
  createTheme({
    color: "truecolor",
    background: "dark",
    palette: "standard",
    ascii: false,
    styled: true,
    ...changes,
  });

const LETTERS = { "255;0;0": "R", "0;255;0": "G", "0;0;255": "B", "": "." };
const BLANK = { shape: "none", color: "plain" };

function sprite(...frames) {
  const rows = frames[0].split(" ");
  const size = { width: rows[0].length, height: rows.length };
  const colors = [0xff0000, 0x00ff00];
  return {
    id: frames.join(),
    ...size,
    colors,
    frames: frames.map((each) => each.replaceAll(" ", "")),
  };
}

const filled = (side) => sprite(Array(side).fill("0".repeat(side)).join(" "));
const cellOf = (...layers) => ({
  ...BLANK,
  text: "@",
  layers: layers.map((layer) => ({ ...BLANK, ...layer })),
});

function gridOf(cells, more = {}) {
  const size = { width: cells.length, height: 1 };
  return {
    kind: "grid",
    name: "board",
    column: 0,
    border: "none",
    isPixelArt: true,
    cells,
    ...size,
    ...more,
  };
}

function draw(grid, { width = 4, height = 2, seconds = 0, ...look } = {}) {
  return drawFrame({ panels: [grid] }, themeWith(look), { room: { width, height }, seconds });
}

const linesOf = ({ rows }) => rows.map((row) => row.map(({ text }) => text).join(""));

/** The rows of pixels, with a letter for each colour. */
function pixelsOf({ rows }) {
  const letter = (code) => LETTERS[code.slice("38;2;".length)] ?? "?";
  const half = (row, block) =>
    row.map(({ text, pen }) => letter(text === block ? pen.foreground : pen.background)).join("");
  return rows.flatMap((row) => [half(row, "▀"), half(row, "▄")]).join(" ");
}

const FLAG = sprite("000. 0... .... ....", "1111 .... .... ....");

describe("pixels", () => {
  test("layers lie over each other, and over the backdrop or the terminal's own ground", () => {
    const cell = cellOf({ sprite: sprite("11.. 11.. 11.. ....") }, { sprite: FLAG });
    expect(pixelsOf(draw(gridOf([cell])))).toBe("RRR. RG.. GG.. ....");
    expect(pixelsOf(draw(gridOf([cell], { backdrop: 0x0000ff })))).toBe("RRRB RGBB GGBB BBBB");
  });

  test.each([
    ["left", ".RRR ...R .... ...."],
    ["down", "..RR ...R ...R ...."],
    ["up", ".... R... R... RR.."],
  ])("a sprite faces %s", (facing, expected) => {
    expect(pixelsOf(draw(gridOf([cellOf({ sprite: FLAG, facing })])))).toBe(expected);
  });

  test("frames follow the clock, unless one is fixed", () => {
    const topRow = (layer, seconds) =>
      pixelsOf(draw(gridOf([cellOf(layer)]), { seconds })).slice(0, 4);
    expect([0, 0.25, 0.5].map((seconds) => topRow({ sprite: FLAG }, seconds))).toEqual([
      "RRR.",
      "GGGG",
      "RRR.",
    ]);
    expect(topRow({ sprite: FLAG, frame: 0 }, 0.25)).toBe("RRR.");
  });

  test.each([
    [12, 99, 12],
    [12, 11, 6],
    [12, 5, 4],
    [12, 3, 2],
    [4, 99, 16],
    [5, 9, 6],
  ])("a sprite of %i pixels, in %i columns, takes %i", (side, width, expected) => {
    expect(draw(gridOf([cellOf({ sprite: filled(side) })]), { width, height: 99 }).width).toBe(
      expected,
    );
  });

  test.each([{ color: "none" }, { ascii: true }])("give way to stand-ins with %j", (look) => {
    expect(linesOf(draw(gridOf([cellOf({ sprite: FLAG })]), look))).toEqual(["@ "]);
  });

  test("are only for a grid that asks for them", () => {
    expect(linesOf(draw(gridOf([cellOf({ sprite: FLAG })], { isPixelArt: false })))).toEqual([
      "@ ",
    ]);
  });

  test.each(["truecolor", "256", "16"])(
    "a single pixel outlasts shrinking, in %s colours",
    (color) => {
      const speck = { ...filled(12), id: "speck", frames: ["1".padEnd(144, ".")] };
      const [[first, second]] = draw(gridOf([cellOf({ sprite: speck })], { backdrop: 0 }), {
        color,
      }).rows;
      expect(first.pen.foreground).not.toBe("");
      expect(first.pen.foreground.slice(1)).not.toBe(second.pen.background.slice(1));
    },
  );

  test("a shrunken picture of a digit is written as that digit", () => {
    const die = gridOf([cellOf({ sprite: filled(8), text: "5" })]);
    expect(linesOf(draw(die)).join("")).toContain("5");
    expect(linesOf(draw(die, { width: 8, height: 4 })).join("")).not.toContain("5");
  });

  test("a text stands on its tile, unless a sprite covers it", () => {
    const [tile, label] = [{ sprite: filled(4) }, { text: "2048", rgb: 0x00ff00 }];
    const picture = draw(gridOf([cellOf(tile, label), cellOf(label, tile)]), { width: 8 });
    expect(linesOf(picture)[0]).toBe("2048    ");
    expect(picture.rows[0][0].pen).toMatchObject({
      foreground: "38;2;0;255;0",
      background: "48;2;255;0;0",
    });
  });
});

test.each([
  [0xff8700, "256", "38;5;208"],
  [0x303030, "256", "38;5;236"],
  [0xffffff, "256", "38;5;231"],
  [0xffe040, "16", "93"],
  [0x101018, "16", "30"],
])("the colour %i in %s colours is %s", (rgb, depth, code) => {
  expect(exactCode(rgb, "foreground", depth)).toBe(code);
});

describe("stand-ins", () => {
  const tiles = gridOf(
    ["2", "128", undefined].map((text) => ({ shape: "block", color: "red", text })),
  );

  test("widen for a long text, as far as there is room", () => {
    expect(linesOf(draw(tiles, { color: "none", width: 18, height: 1 }))).toEqual([
      "  2    128  █████ ",
    ]);
    expect(linesOf(draw(tiles, { color: "none", width: 17 }))).toEqual([" 2  128 ███ "]);
  });

  test("show the cursor without colour, on any cell", () => {
    const cells = [BLANK, { ...BLANK, text: "3" }, { shape: "block", color: "red" }];
    const lines = [0, 1, 2].flatMap((cursor) =>
      linesOf(draw(gridOf(cells, { cursor }), { color: "none" })),
    );
    expect(lines).toEqual(["><3 ██", "  3<██", "  3 ><"]);
  });

  test("texts are cut at the edge, keep rows level and cannot steer the terminal", () => {
    const cells = Array(8).fill({ ...BLANK, text: "😀" });
    const texts = [
      { text: "a\x1b[2Jbcdefg", color: "red", at: { x: 1, y: 0 } },
      { text: "Hi!", color: "plain" },
    ];
    const picture = draw(gridOf([...cells, ...cells.slice(4)], { width: 4, height: 3, texts }));
    expect(picture.rows.map(({ length }) => length)).toEqual([8, 8, 8]);
    expect(linesOf(picture)[0]).toMatch(/^😀a.\[2Jb$/u);
    expect(linesOf(picture).join("")).not.toContain("\x1b");
    expect(linesOf(picture)[1]).toBe("  Hi!   ");
  });
});

test("at every scale a grid has the size that was measured, and each place names its cell", () => {
  const cells = Array(6).fill({ ...cellOf({ sprite: filled(12) }), text: "16" });
  const rulers = { columns: ["a", "b", "c"], rows: ["9", "10"] };
  const texts = [{ text: "over", color: "red", at: { x: 1, y: 1 } }];
  const bare = gridOf(cells, { width: 3, height: 2, takesPointer: true, texts });
  const theme = themeWith();
  const scales = scalesFor(bare, theme);
  expect(scales).toHaveLength(6);
  for (const scale of scales) {
    for (const grid of [bare, { ...bare, rulers, title: "T" }, { ...bare, border: "solid" }])
      expect(drawGrid(grid, scale, theme)).toMatchObject(gridSize(grid, scale));
    for (const [y, row] of drawGrid(bare, scale, theme).rows.entries())
      expect(row.map(({ cell }) => cell)).toEqual(
        row.map((_, x) => ({ x: Math.floor(x / scale.width), y: Math.floor(y / scale.height) })),
      );
  }
});
