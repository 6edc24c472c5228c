// One cell of a grid as its stand-in, drawn two columns wide so that it looks square.
import { type Cell, isFaint, type Shape } from "../../../kernel/frame.ts";
import type { Pen } from "./pen.ts";
import { BLANK, type Glyph, sliceRow, text } from "./picture.ts";
import type { Theme } from "./theme.ts";

export const CELL_WIDTH = 2;

const FACES: Partial<Record<Shape, { readonly eyes: string; readonly arrow: string }>> = {
  "face-up": { eyes: "''", arrow: "/\\" },
  "face-down": { eyes: "..", arrow: "\\/" },
  "face-left": { eyes: ": ", arrow: "<:" },
  "face-right": { eyes: " :", arrow: ":>" },
};

function tilePen({ color, rgb }: Cell, theme: Theme): Pen {
  const isExact = rgb !== undefined && theme.appearance.color !== "none";
  return isExact ? theme.lettering(undefined, rgb) : theme.fill(color);
}

function letterPen(cell: Cell, theme: Theme): Pen {
  const { shape, color } = cell;
  // Without colour a block is reverse video, so a cursor must be something else.
  const hasColor = theme.appearance.color !== "none";
  if (shape === "block" || (shape === "cursor" && hasColor)) return tilePen(cell, theme);
  return shape === "outline" || shape === "cursor" ? theme.underlined(color) : theme.ink(color);
}

function figure(cell: Cell, theme: Theme): [string, Pen] {
  const { shape, color } = cell;
  const hasColor = theme.appearance.color !== "none";
  const face = FACES[shape];
  if (face) return hasColor ? [face.eyes, theme.fill(color)] : [face.arrow, theme.bold()];
  switch (shape) {
    case "floor":
      return [
        theme.glyph("· ", ". "),
        isFaint({ shape, color }) ? theme.ink("faint") : theme.bold(color),
      ];
    case "block":
      return hasColor ? ["  ", tilePen(cell, theme)] : [theme.glyph("██", "[]"), theme.ink(color)];
    case "cursor":
      return [hasColor ? "  " : "><", letterPen({ shape, color }, theme)];
    case "outline":
      return [theme.glyph("░░", "::"), theme.ink(color)];
    case "wall":
      return [theme.glyph("▒▒", "##"), theme.ink(color)];
    case "disc":
      return [theme.glyph("● ", "()"), theme.bold(color)];
    default:
      return ["  ", theme.ink("plain")];
  }
}

// Games reuse a handful of cell objects, so a board of any size costs a handful of drawings.
const drawn = new WeakMap<Cell, { readonly theme: Theme; readonly glyphs: readonly Glyph[] }>();

export function drawCell(cell: Cell, theme: Theme): readonly Glyph[] {
  const known = drawn.get(cell);
  if (known?.theme === theme) return known.glyphs;
  const [characters, pen] = cell.text ? [cell.text, letterPen(cell, theme)] : figure(cell, theme);
  const glyphs = text(characters, pen).rows.flat().slice(0, CELL_WIDTH);
  while (glyphs.length < CELL_WIDTH) glyphs.push({ text: " ", pen });
  drawn.set(cell, { theme, glyphs });
  return glyphs;
}

const FILLS_CELL: ReadonlySet<Shape> = new Set(["block", "outline", "wall"]);

/** For a board with longer texts. The last column stays empty, to part one tile from the next. */
export function drawWideCell(cell: Cell, width: number, theme: Theme): readonly Glyph[] {
  const inner = width - 1;
  const narrow = drawCell(cell, theme);
  const { pen } = narrow[0] as Glyph;
  if (!cell.text && FILLS_CELL.has(cell.shape))
    return [...Array.from({ length: inner }, (_, x) => narrow[x % CELL_WIDTH] as Glyph), BLANK];
  const content = cell.text ? sliceRow(text(cell.text, pen).rows.flat(), 0, inner) : narrow;
  const row = new Array<Glyph>(inner).fill({ text: " ", pen });
  row.splice((inner - content.length + (cell.text ? 0 : 1)) >> 1, content.length, ...content);
  return [...row, BLANK];
}

/** It shows without colour too, and on a cell of any look. */
export function underCursor(glyphs: readonly Glyph[], { text }: Cell, theme: Theme): Glyph[] {
  const pen = theme.fill("yellow");
  const marked = glyphs.map((glyph) => ({ text: glyph.text, pen }));
  if (!text) marked[0] = { text: ">", pen };
  if (!text || marked.at(-1)?.text === " ") marked[marked.length - 1] = { text: "<", pen };
  return marked;
}
