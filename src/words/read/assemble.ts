// Makes a grid of the lines chosen as its rows: takes off numbering and padding, checks the shape.
import { counted } from "../../common/text.ts";
import type { UserError } from "../../common/user-error.ts";
import { fitsCell } from "../digraphs.ts";
import { quoted } from "../excerpts.ts";
import { createGrid, type Grid, type Row } from "../grid.ts";
import { splitCells } from "../letters.ts";
import { commonest, countWhere } from "./evidence.ts";
import { countsUp, runsThroughAlphabet } from "./labels.ts";
import type { Line, Lines } from "./lines.ts";
import { type Notify, refusal } from "./notes.ts";
import { linesOf, type RowLine, type Run } from "./rows.ts";

function filledCells(cells: Row): Row {
  return typeof cells === "string" ? cells : cells.filter((cell) => cell !== "");
}

function firstFilled(cells: Row): number {
  return typeof cells === "string" ? 0 : cells.findIndex((cell) => cell !== "");
}

/** The width without the empty cells at the end. */
function reach(cells: Row): number {
  return typeof cells === "string" ? cells.length : cells.findLastIndex((cell) => cell !== "") + 1;
}

export function letterCount({ cells }: RowLine): number {
  return filledCells(cells).length;
}

/** As --grid-lines takes it. */
export function lineRange(rows: Run): string {
  return `${rows[0]?.line.number}-${rows.at(-1)?.line.number}`;
}

export function raggedRow(row: RowLine, width: number, advice = ""): UserError {
  const size = counted(reach(row.cells), "cell");
  return refusal(row.line.number, `this row has ${size}, but the grid is ${width} wide${advice}`);
}

export function notARow({ number, text }: Line): UserError {
  return refusal(number, `${quoted(text)} is inside the grid, but is not a row of single letters`);
}

function withoutNumbering(rows: Run, notify: Notify): Run {
  const hasLetter = ({ line }: RowLine): boolean => /\p{L}/u.test(line.text);
  const numbersColumns = (row: RowLine | undefined): boolean =>
    row !== undefined && countsUp(filledCells(row.cells)) && rows.some(hasLetter);
  const numbered = (body: Run): boolean =>
    body.some(hasLetter) && countsUp(body.map(({ cells }) => cells[firstFilled(cells)] ?? ""));

  const [top] = rows as [RowLine];
  const lettered = numbered(rows.slice(1)) && runsThroughAlphabet(filledCells(top.cells));
  let body = numbersColumns(top) || lettered ? rows.slice(1) : rows;
  if (numbersColumns(body.at(-1))) body = body.slice(0, -1);
  if (body.length < rows.length) notify(top.line.number, "skipped the column labels");
  if (!numbered(body)) return body;

  notify(body[0]?.line.number, "skipped the row numbers");
  body = body.map((row) => ({ ...row, cells: row.cells.slice(firstFilled(row.cells) + 1) }));
  if (!countsUp(body.map(({ cells }) => cells[reach(cells) - 1] ?? ""))) return body;
  return body.map((row) => ({ ...row, cells: row.cells.slice(0, reach(row.cells) - 1) }));
}

/** The rows of a shape that is drawn with spaces for its holes: some are indented, and the letters line up. */
export function drawnShape(lines: Lines, isSpaced: boolean): Run | undefined {
  if (lines.some(({ text }) => /[\t,;|\d]|\p{Lu}\p{Ll}/u.test(text))) return undefined;
  const indents = lines.map(({ text }) => text.search(/\S/));
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  if (countWhere(indents, (indent) => indent > margin) < 2) return undefined;
  const drawn = lines.map(({ text }) => [...splitCells(text.slice(margin).trimEnd())]);
  const width = drawn.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const fits = (pitch: number): boolean =>
    drawn.every((cells) => cells.every((cell, col) => cell === " " || col % pitch === 0));
  const pitch = [4, 3, 2].find(fits) ?? 1;
  if (isSpaced !== pitch > 1) return undefined;
  const columns = Array.from({ length: Math.ceil(width / pitch) }, (_, col) => col * pitch);
  return lines.map((line, row) => ({
    line,
    cells: columns.map((at) => drawn[row]?.[at]?.trim() ?? ""),
  }));
}

function squared(rows: Run): readonly Row[] {
  const width = commonest(rows.map(({ cells }) => reach(cells)));
  const odd = rows.find(({ cells }) => reach(cells) !== width);
  if (odd === undefined) return rows.map(({ cells }) => cells.slice(0, width));
  // A spreadsheet writes every cell, so rows of equal length that end early end in holes.
  if (rows.every(({ cells }) => cells.length === odd.cells.length))
    return rows.map(({ cells }) => cells);
  const shape = drawnShape(linesOf(rows), true);
  if (shape === undefined) throw raggedRow(odd, width);
  return shape.map(({ cells }) => cells);
}

function withoutEmptyColumns(rows: readonly Row[]): readonly Row[] {
  const used = Array.from(rows[0] ?? [], (_, col) => rows.some((cells) => cells[col] !== ""));
  if (used.every(Boolean)) return rows;
  return rows.map((cells) => [...cells].filter((_, col) => used[col]));
}

export function assembleGrid(rows: Run, notify: Notify): Grid {
  const body = withoutNumbering(rows, notify);
  const width = commonest(body.map(letterCount));
  for (const row of body) {
    if (typeof row.cells === "string") continue;
    // In a row that is too short, a pair of letters is a missing space.
    const isShort = row.flaw !== undefined && letterCount(row) !== width;
    const wrong = isShort ? row.flaw : row.cells.find((cell) => cell !== "" && !fitsCell(cell));
    if (wrong)
      throw refusal(row.line.number, `a cell holds one letter, but this row has ${quoted(wrong)}`);
    if (row.flaw) notify(row.line.number, `read ${quoted(row.flaw)} as one cell`);
  }
  const cells = withoutEmptyColumns(squared(body));
  const gappy = cells.findIndex((row) => typeof row !== "string" && row.includes(""));
  if (gappy >= 0) notify(body[gappy]?.line.number, "read the empty cells as holes in the grid");
  const [stray, ...more] = body.slice(1).filter(({ line }) => line.gap !== "none");
  const fact = "joined this row to the one above, across a gap";
  const isDoubleSpaced = more.length >= body.length - 2;
  if (stray && !isDoubleSpaced) notify(stray.line.number, fact, "write a row of holes with dots");
  return createGrid(cells);
}
