// A level's map: a line is a row, and a character a cell. The indentation that all rows share is no part of it.
import { graphemes } from "../../common/text.ts";
import { LIMITS } from "../limits.ts";
import { linesIn, NotationError, type Piece } from "./notation.ts";

export interface MapRow {
  /** A short row is blank beyond its end. */
  readonly cells: readonly string[];
  /** Where its first cell is in the text. */
  readonly offset: number;
}

export interface LevelMap {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly MapRow[];
}

export const BLANK = " ";

/** In UTF-16 units, with room for a row of emoji. Splitting a line into characters takes quadratic time. */
const LONGEST_LINE = 8 * LIMITS.side;

function indentOf(lines: readonly Piece[]): number {
  const filled = lines.filter(({ text }) => text !== "");
  return Math.min(...filled.map(({ text }) => text.length - text.trimStart().length));
}

/** With a tab in one row and spaces in another, rows that line up in an editor would not do so here. */
function refuseMixedIndents(lines: readonly Piece[], indent: number): void {
  const [first, ...others] = lines.filter(({ text }) => text !== "");
  const odd = others.find(({ text }) => text.slice(0, indent) !== first?.text.slice(0, indent));
  if (odd)
    throw new NotationError("the rows are indented with both tabs and spaces; use one", odd.offset);
}

/** A row that follows the quotation mark has no indentation, whatever the others have. */
function withoutIndent(lines: readonly Piece[]): Piece[] {
  const indented = lines.filter(({ offset }) => offset > 0);
  const indent = indentOf(indented);
  refuseMixedIndents(indented, indent);
  const rows = lines.map(({ text, offset }) =>
    offset > 0 && text !== ""
      ? { text: text.slice(indent), offset: offset + indent }
      : { text, offset },
  );
  const isRagged = new Set(rows.map(({ text }) => graphemes(text).length)).size > 1;
  if (indented.length < lines.length && indent > 0 && isRagged)
    throw new NotationError("it is unclear how the rows line up; begin the first on a new line", 0);
  return rows;
}

export function offsetOfCell({ cells, offset }: MapRow, x: number): number {
  return offset + cells.slice(0, x).join("").length;
}

/** Throws a NotationError. */
export function readLevelMap(text: string): LevelMap {
  const lines = linesIn(text);
  if (lines.length === 0)
    throw new NotationError("a level needs a line of characters for each row", 0);
  const tooLarge = `a level has at most ${LIMITS.side}x${LIMITS.side} cells`;
  const surplus = lines[LIMITS.side] ?? lines.find((line) => line.text.length > LONGEST_LINE);
  if (surplus) throw new NotationError(tooLarge, surplus.offset);
  const rows = withoutIndent(lines).map(({ text: line, offset }) => {
    if (line.includes("\t"))
      throw new NotationError("a tab has no sure width; use spaces", offset + line.indexOf("\t"));
    const row = { cells: graphemes(line), offset };
    if (row.cells.length > LIMITS.side)
      throw new NotationError(tooLarge, offsetOfCell(row, LIMITS.side));
    return row;
  });
  return { width: Math.max(...rows.map(({ cells }) => cells.length)), height: rows.length, rows };
}
