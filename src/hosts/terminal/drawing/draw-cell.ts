// One cell of a grid, drawn two columns wide so that it looks square.
import { type Cell, isFaint, type Shape } from "../../../kernel/frame.ts";
import type { Pen } from "./pen.ts";
import { type Glyph, text } from "./picture.ts";
import type { Theme } from "./theme.ts";

export const CELL_WIDTH = 2;

const FACES: Partial<Record<Shape, { readonly eyes: string; readonly arrow: string }>> = {
  "face-up": { eyes: "''", arrow: "/\\" },
  "face-down": { eyes: "..", arrow: "\\/" },
  "face-left": { eyes: ": ", arrow: "<:" },
  "face-right": { eyes: " :", arrow: ":>" },
};

function letterPen({ shape, color }: Cell, theme: Theme): Pen {
  // Without colour a block is reverse video, so a cursor must be something else.
  const hasColor = theme.appearance.color !== "none";
  if (shape === "block" || (shape === "cursor" && hasColor)) return theme.fill(color);
  return shape === "outline" || shape === "cursor" ? theme.underlined(color) : theme.ink(color);
}

function figure({ shape, color }: Cell, theme: Theme): [string, Pen] {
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
      return hasColor ? ["  ", theme.fill(color)] : [theme.glyph("██", "[]"), theme.ink(color)];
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
