// Makes a grid of the lines chosen as its rows: takes off numbering and padding, checks the shape.
import { counted } from "../../common/text.ts";
import type { UserError } from "../../common/user-error.ts";
import { quoted } from "../excerpts.ts";
import { createGrid, type Grid, type Row } from "../grid.ts";
import { splitCells } from "../letters.ts";
import { commonest, countWhere } from "./evidence.ts";
import { countsUp, runsThroughAlphabet } from "./labels.ts";
import { type Notify, refusal } from "./notes.ts";
import type { RowLine } from "./rows.ts";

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

export function raggedRow(row: RowLine, width: number, advice = ""): UserError {
  const size = counted(reach(row.cells), "cell");
  return refusal(row.line.number, `this row has ${size}, but the grid is ${width} wide${advice}`);
}

function withoutNumbering(rows: readonly RowLine[], notify: Notify): readonly RowLine[] {
  const hasLetter = ({ line }: RowLine): boolean => /\p{L}/u.test(line.text);
  const numbersColumns = (row: RowLine | undefined): boolean =>
    row !== undefined && countsUp(filledCells(row.cells)) && rows.some(hasLetter);
  const numbered = (body: readonly RowLine[]): boolean =>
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

/** A shape drawn with spaces for its holes: rows are indented, and the letters line up. */
function alignedBySpaces(rows: readonly RowLine[]): Row[] | undefined {
  if (rows.some(({ line, aside }) => aside !== undefined || /[\t,;|\d]/.test(line.text)))
    return undefined;
  const indents = rows.map(({ line }) => line.text.search(/\S/));
  const margin = indents.reduce((least, indent) => Math.min(least, indent));
  if (countWhere(indents, (indent) => indent > margin) < 2) return undefined;
  const drawn = rows.map(({ line }) => [...splitCells(line.text.slice(margin).trimEnd())]);
  const width = drawn.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const fitsPitch = (pitch: number): boolean =>
    drawn.every((cells) => cells.every((cell, col) => cell === " " || col % pitch === 0));
  const solid = drawn.some((cells) => /\S\S/u.test(cells.join("")));
  const pitch = [4, 3, 2].find(fitsPitch) ?? (solid ? 1 : undefined);
  if (pitch === undefined) return undefined;
  const length = Math.ceil(width / pitch);
  return drawn.map((cells) => Array.from({ length }, (_, col) => cells[col * pitch] ?? ""));
}

function squared(rows: readonly RowLine[], notify: Notify): readonly Row[] {
  const width = commonest(rows.map(({ cells }) => reach(cells)));
  const odd = rows.find(({ cells }) => reach(cells) !== width);
  if (odd === undefined) return rows.map(({ cells }) => cells.slice(0, width));
  // A spreadsheet writes every cell, so rows of equal length that end early end in holes.
  if (rows.every(({ cells }) => cells.length === odd.cells.length))
    return rows.map(({ cells }) => cells);
  const aligned = alignedBySpaces(rows);
  if (aligned === undefined) throw raggedRow(odd, width);
  notify(rows[0]?.line.number, "read the grid as a shape, with spaces for its holes");
  return aligned;
}

function withoutEmptyColumns(rows: readonly Row[]): readonly Row[] {
  const used = Array.from(rows[0] ?? [], (_, col) => rows.some((cells) => cells[col] !== ""));
  if (used.every(Boolean)) return rows;
  return rows.map((cells) => [...cells].filter((_, col) => used[col]));
}

export function assembleGrid(rows: readonly RowLine[], notify: Notify): Grid {
  const body = withoutNumbering(rows, notify);
  for (const { line, cells, flaw } of body) {
    const long =
      flaw ??
      (typeof cells === "string"
        ? undefined
        : cells.find((cell) => /^\d./.test(cell) && splitCells(cell).length > 1));
    if (long !== undefined) {
      throw refusal(line.number, `a cell holds one letter, but this row has ${quoted(long)}`);
    }
  }
  const cells = withoutEmptyColumns(squared(body, notify));
  const gappy = cells.findIndex((row) => typeof row !== "string" && row.includes(""));
  if (gappy >= 0) notify(body[gappy]?.line.number, "read the empty cells as holes in the grid");
  return createGrid(cells);
}
