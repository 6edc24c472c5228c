import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detectAppearance } from "../../src/hosts/terminal/device/appearance.ts";
import { drawCell } from "../../src/hosts/terminal/drawing/draw-cell.ts";
import { paintChanges, paintLines } from "../../src/hosts/terminal/drawing/paint.ts";
import {
  above,
  beside,
  centered,
  cropped,
  overlaid,
  text,
} from "../../src/hosts/terminal/drawing/picture.ts";
import { createTheme } from "../../src/hosts/terminal/drawing/theme.ts";
import { SHAPES } from "../../src/kernel/frame.ts";
import { createEmulator } from "../support/pty.ts";

const look = detectAppearance({ COLORTERM: "truecolor" }, true);
const theme = createTheme(look);
const SIZE = { width: 12, height: 3 };

async function cellsAfter(output) {
  const emulator = createEmulator(SIZE.width, SIZE.height);
  await new Promise((resolve) => emulator.write(`\x1b[?7l${output}`, resolve));
  return Array.from({ length: SIZE.width * SIZE.height }, (_, index) => {
    const cell = emulator.buffer.active
      .getLine(Math.floor(index / SIZE.width))
      .getCell(index % SIZE.width);
    return [cell.getChars() || " ", cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
  });
}

test("painting the changes leaves the same screen as painting afresh", async () => {
  const pens = [theme.ink("plain"), theme.ink("red"), theme.fill("lime"), theme.bold("red")];
  const word = fc
    .tuple(fc.constantFrom("a", "  ", "中", "e\u0301", "█·"), fc.constantFrom(...pens))
    .map(([content, pen]) => text(content, pen));
  const line = fc.array(word, { maxLength: 8 }).map((words) => beside(words));
  const screen = fc
    .tuple(line, line, line)
    .map((lines) => centered(cropped(above(lines), SIZE), SIZE));
  const property = fc.asyncProperty(screen, screen, async (first, second) => {
    const stepwise = await cellsAfter(paintChanges(null, first) + paintChanges(first, second));
    expect(stepwise).toEqual(await cellsAfter(paintChanges(null, second)));
  });
  await fc.assert(property);
});

test("nothing is written when nothing changed, and one cell when one did", () => {
  expect(paintChanges(text("same"), text("same"))).toBe("");
  expect(paintChanges(text("same"), text("sane"))).toBe("\x1b[1;3H\x1b[mn");
});

test("a user's text cannot steer the terminal", () => {
  expect(paintLines(text("a\x1b[2J\x9b\u202e\nb"))).toBe("a?[2J???b\n");
});

test("an overlay never leaves half a wide character", () => {
  expect(paintLines(overlaid(text("中中中中"), text("ab")))).toBe("中 ab 中\n");
});

describe("appearance", () => {
  test.each([
    [{ TERM: "xterm-256color" }, "256"],
    [{ TERM: "xterm-256color", COLORTERM: "truecolor" }, "truecolor"],
    [{ TERM: "xterm-256color", NO_COLOR: "1" }, "none"],
    [{ TERM: "xterm-256color", NO_COLOR: "" }, "256"],
    [{ TERM: "xterm", NO_COLOR: "1", FORCE_COLOR: "2" }, "256"],
    [{ TERM: "alacritty" }, "truecolor"],
    [{ TERM: "linux" }, "16"],
    [{ TERM: "dumb" }, "none"],
  ])("%j has colour depth %s", (env, color) => {
    expect(detectAppearance(env, true).color).toBe(color);
  });

  test.each([
    ["C", true],
    ["de_DE.ISO-8859-1", true],
    ["C.UTF-8", false],
    ["en_GB.utf8", false],
  ])("the locale %s needs ASCII: %s", (LANG, ascii) => {
    expect(detectAppearance({ LANG }, true).ascii).toBe(ascii);
  });

  test.each([true, false])("without colour every shape has its own look (ASCII: %s)", (ascii) => {
    const plain = createTheme({ ...look, color: "none", ascii });
    const looks = SHAPES.map((shape) =>
      drawCell({ shape, color: "red" }, plain)
        .map((glyph) => glyph.text)
        .join(""),
    );
    expect(new Set(looks).size).toBe(SHAPES.length);
  });
});
