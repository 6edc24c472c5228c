// What one line looks like as a row of a grid.
import { DIGRAPHS_BY_LANGUAGE } from "../digraphs.ts";
import type { Row } from "../grid.ts";
import { isOneCell, mayJoin, splitCells } from "../letters.ts";
import { countWhere } from "./evidence.ts";
import { separatorOf, soleField, splitFields } from "./fields.ts";
import { type Line, type Lines, runsOf } from "./lines.ts";

export interface RowLine {
  readonly line: Line;
  /** May still hold a row number, and a spreadsheet's padding. */
  readonly cells: Row;
  /** Text to the right of the grid, where some sheets keep the word list. */
  readonly aside?: string;
  /** A field that is too long for a cell, in a line that is otherwise a row. */
  readonly flaw?: string | undefined;
}

/** Rows that follow one another. */
export type Run = readonly RowLine[];

export const linesOf = (run: Run): Line[] => run.map(({ line }) => line);

/** The runs of lines that can be read as rows. */
export function runsOfRows(lines: Lines, asRow: (line: Line) => RowLine | undefined): Run[] {
  const runs = runsOf(lines.map(asRow), (row, above) => !row === !above);
  return runs.filter((run): run is RowLine[] => run[0] !== undefined);
}

export function areaOf(rows: Run): number {
  return rows.reduce((area, row) => area + row.cells.length, 0);
}

const ROW_NUMBER = /^\d+[.:)]?$/;
const EVENLY_SEPARATED = /^[^\s,;|"]([ ,;|\t])(?:[^\s,;|"]\1)*[^\s,;|"] *$/;
/** Function calls take only so many arguments. */
const MAX_QUICK_LENGTH = 60_000;

const DIGRAPHS = new Set([...DIGRAPHS_BY_LANGUAGE.values()].flat());

const isLong = (field: string): boolean =>
  field.length > 1 &&
  !isOneCell(field) &&
  !ROW_NUMBER.test(field) &&
  !DIGRAPHS.has(field.toLowerCase());

/** The commonest kind of row, read without making a string for each cell. */
function evenlySeparated(text: string): string | undefined {
  if (text.length > MAX_QUICK_LENGTH || !EVENLY_SEPARATED.test(text) || mayJoin(text))
    return undefined;
  const units = new Array<number>((text.trimEnd().length + 1) / 2);
  for (let cell = 0; cell < units.length; cell++) units[cell] = text.charCodeAt(2 * cell);
  return String.fromCharCode(...units);
}

function fieldsOf(text: string): string[] {
  const separator = separatorOf(text);
  const fields = splitFields(text, separator);
  const filled = fields.filter(Boolean);
  // Bars may only frame a row whose cells are parted by spaces.
  const onlyFramed = filled.length === 1 || (separator === "|" && filled.some(isLong));
  if (!onlyFramed) return fields;
  const spaced = separator === undefined && filled[0]?.includes('"') ? [text.trim()] : filled;
  return spaced
    .flatMap((field) => field.split(/\s+/))
    .flatMap((field) => splitFields(field, undefined));
}

function withAside(line: Line, fields: readonly string[]): RowLine | undefined {
  const firstLong = fields.findIndex(isLong);
  const cells = fields.slice(0, firstLong);
  const rest = fields.slice(firstLong).filter((field) => field !== "");
  if (countWhere(cells, Boolean) < 3 || isOneCell(rest.at(-1) ?? "")) return undefined;
  if (/[,;]/.test(separatorOf(line.text) ?? "") || cells.at(-1) === "")
    return { line, cells, aside: rest.join("\t") };
  const [, row, aside] = /^(\s*(?:\S {1,3})+?\S)(?: {2,}|\s*\t)(\S{2}.*)$/u.exec(line.text) ?? [];
  return row && aside ? { line, cells: row.trim().split(/ +/), aside } : undefined;
}

/** Reads a line whose cells are parted by spaces or separators. */
export function separatedRow(line: Line): RowLine | undefined {
  if (!/[\s,;|]/.test(line.text) || line.text.includes("[ ]")) return undefined;
  const quick = evenlySeparated(line.text);
  if (quick !== undefined) return { line, cells: quick };

  const cells = fieldsOf(line.text);
  const filled = cells.filter((cell) => cell !== "");
  const long = filled.filter(isLong);
  if (long.length === 0) return filled.length > 1 ? { line, cells } : undefined;
  const mostlyCells = long.length * 3 <= filled.length;
  return withAside(line, cells) ?? (mostlyCells ? { line, cells, flaw: long[0] } : undefined);
}

/** Reads a line that may be the tip of a shape: one letter between empty cells or spaces. */
function loneCellRow(line: Line): RowLine | undefined {
  const text = soleField(line.text);
  if (text === undefined || !isOneCell(text) || text === line.text) return undefined;
  const separator = separatorOf(line.text) ?? (line.text.includes("\t") ? "\t" : undefined);
  return { line, cells: splitFields(line.text, separator) };
}

/** Reads a line of a grid whose cells are parted, where a shape may leave only one. */
export function partedRow(line: Line): RowLine | undefined {
  return /[\s,;|]/.test(line.text) ? (separatedRow(line) ?? loneCellRow(line)) : undefined;
}

/** Reads a line of letters with nothing between them, perhaps after a row number. */
export function solidRow(line: Line): RowLine | undefined {
  if (!/[\s,;|"':]/.test(line.text)) return { line, cells: splitCells(line.text) };
  const text = soleField(line.text.replace(/^\s*\d+[.:)]?[\s|]+(?=[^\s|])/, ""));
  return text === undefined || /[\s:]/.test(text) ? undefined : { line, cells: splitCells(text) };
}
