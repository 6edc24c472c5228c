// A sprite's or a level's text as grids to paint on, and back. Reading forgives mistakes, so that
// the painter can also mend a sprite, or begin one from an empty string.
import { LIMITS } from "../../../../cartridge/limits.ts";
import { NAMED_COLORS, readColor } from "../../../../cartridge/notation/colors.ts";
import { BLANK, readLevelMap } from "../../../../cartridge/notation/level.ts";
import { linesIn, NotationError, wordsIn } from "../../../../cartridge/notation/notation.ts";
import { TRANSPARENT } from "../../../../cartridge/notation/sprite.ts";
import { graphemes } from "../../../../common/text.ts";
import { type Grid, gridOf, type Point, widthOf } from "./grid.ts";
import type { Expression, LevelLiteral, SpriteLiteral } from "./literals.ts";

/** A change to the source. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const RADIX = 36;
const FIRST_SIDE = 8;
const FIRST_COLOR = "white";
const INDENT = 2;

export interface SpriteSketch {
  /** As they are written, so that a name stays a name. */
  readonly colors: readonly string[];
  readonly frames: readonly Grid[];
}

export const digitOf = (index: number): string => index.toString(RADIX);
export const indexOfDigit = (digit: string): number => Number.parseInt(digit, RADIX);

/** A word that is no colour shows as one that stands out. */
export function rgbOf(color: string): number {
  return readColor(color) ?? (NAMED_COLORS.get("pink") as number);
}

export function spriteSketch(literal: SpriteLiteral): SpriteSketch {
  const words = (text: string): string[] => wordsIn(text).map((word) => word.text);
  const written = words(literal.colors.text.replaceAll(",", " ")).slice(0, LIMITS.spriteColors);
  const colors = written.length > 0 ? written : [FIRST_COLOR];
  const rows = linesIn(literal.pixels.text)
    .map(({ text }) => words(text.toLowerCase()).slice(0, LIMITS.spriteFrames))
    .filter((row) => row.length > 0)
    .slice(0, LIMITS.spriteSide);
  const widest = Math.max(0, ...rows.flat().map((part) => part.length));
  const width = Math.min(widest, LIMITS.spriteSide) || FIRST_SIDE;
  const frames = Array.from({ length: rows[0]?.length ?? 1 }, (_, frame) =>
    gridOf(width, rows.length || FIRST_SIDE, ({ x, y }) => {
      const pixel = rows[y]?.[frame]?.[x] ?? TRANSPARENT;
      return indexOfDigit(pixel) < colors.length ? pixel : TRANSPARENT;
    }),
  );
  return { colors, frames };
}

/** The rows keep the indentation that they have. The first ones go a step further in than the line of the call. */
function rowsEdit(source: string, string: Expression, rows: readonly string[]): Edit {
  const indentOf = (line: string): number => line.length - line.trimStart().length;
  const present = string.text
    .split("\n")
    .slice(1)
    .filter((line) => line.trim() !== "");
  const line = source.slice(source.lastIndexOf("\n", string.from) + 1, string.from);
  const indent = present.length > 0 ? Math.min(...present.map(indentOf)) : indentOf(line) + INDENT;
  const lines = rows.map((row) => `\n${(" ".repeat(indent) + row).trimEnd()}`);
  const [ending = ""] = (present.length > 0 && /\n *$/.exec(string.text)) || [];
  return { from: string.from + 1, to: string.to - 1, insert: lines.join("") + ending };
}

export function spriteEdits(source: string, literal: SpriteLiteral, sketch: SpriteSketch): Edit[] {
  const { colors, pixels } = literal;
  const [first = []] = sketch.frames;
  const rows = first.map((_, y) => sketch.frames.map((frame) => frame[y]?.join("")).join(" "));
  const insert = sketch.colors.join(" ");
  const isAsWritten =
    insert ===
    colors.text
      .trim()
      .split(/[\s,]+/)
      .join(" ");
  const recolor = { from: colors.from + 1, to: colors.to - 1, insert };
  return [...(isAsWritten ? [] : [recolor]), rowsEdit(source, pixels, rows)];
}

/** Its pixels become transparent, and the later colours move down. */
export function withoutColor({ colors, frames }: SpriteSketch, index: number): SpriteSketch {
  const renumbered = (pixel: string): string => {
    if (indexOfDigit(pixel) === index) return TRANSPARENT;
    return indexOfDigit(pixel) > index ? digitOf(indexOfDigit(pixel) - 1) : pixel;
  };
  return {
    colors: colors.toSpliced(index, 1),
    frames: frames.map((frame) => frame.map((row) => row.map(renumbered))),
  };
}

function rowsOfLevel(text: string): readonly (readonly string[])[] {
  try {
    return readLevelMap(text).rows.map(({ cells }) => cells);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const lines = linesIn(text.replaceAll("\t", BLANK)).slice(0, LIMITS.side);
    return lines.map((line) => graphemes(line.text).slice(0, LIMITS.side));
  }
}

/** The blank cells around a level, in which it can be painted larger. */
export const MARGIN = 1;

/** With a margin on every side. */
export function levelSketch({ map }: LevelLiteral): Grid {
  const rows = rowsOfLevel(map.text);
  const width = Math.max(0, ...rows.map((row) => row.length)) || FIRST_SIDE;
  const height = rows.length || FIRST_SIDE;
  return gridOf(
    width + 2 * MARGIN,
    height + 2 * MARGIN,
    ({ x, y }) => rows[y - MARGIN]?.[x - MARGIN] ?? BLANK,
  );
}

/** The notation has no way to keep blank rows and columns at the edges. `corner` is where the rest began. */
export function trimmed(grid: Grid): { readonly rows: Grid; readonly corner: Point } {
  const isFilled = (cell: string): boolean => cell !== BLANK;
  const filledRows = grid.map((row) => row.some(isFilled));
  const filledColumns = Array.from({ length: widthOf(grid) }, (_, x) =>
    grid.some((row) => isFilled(row[x] as string)),
  );
  const corner = { x: filledColumns.indexOf(true), y: filledRows.indexOf(true) };
  const rows = grid
    .slice(Math.max(corner.y, 0), filledRows.lastIndexOf(true) + 1)
    .map((row) => row.slice(corner.x, filledColumns.lastIndexOf(true) + 1));
  return { rows, corner };
}

export function levelEdit(source: string, { map }: LevelLiteral, grid: Grid): Edit {
  return rowsEdit(
    source,
    map,
    trimmed(grid).rows.map((row) => row.join("")),
  );
}
