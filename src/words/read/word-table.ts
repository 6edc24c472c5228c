// A word list kept as a table, with clues or other columns beside the words.
import { UserError } from "../../kernel/user-error.ts";
import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { separatorOf, splitFields } from "./fields.ts";
import { namesList } from "./labels.ts";
import type { Line } from "./lines.ts";
import { KEEP_THE_LINE, type Notify } from "./notes.ts";

/** Which column of a table holds the words, counted from 1. */
export type Column = number | "all";

/** Joins the lines of a quoted field that has line breaks in it. */
function records(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let open = false;
  for (const line of lines) {
    const previous = open ? joined.pop() : undefined;
    joined.push(previous ? { ...previous, text: `${previous.text} ${line.text}` } : line);
    const unpaired = line.text.split('"').length % 2 === 0;
    if (unpaired) open = !open && /(?:^|[\t,;|])"[^"]*(?:""[^"]*)*$/.test(line.text);
  }
  return open ? [...lines] : joined;
}

/** Fewer rows say too little about a column. */
const MIN_ROWS_TO_JUDGE = 3;

/** The one column whose entries are in the grid, if the others' are not. */
function columnInGrid(table: readonly string[][], grid: Grid | undefined): number {
  const sample = table.slice(0, SAMPLE_SIZE);
  const width = sample[0]?.length ?? 0;
  if (sample.length < MIN_ROWS_TO_JUDGE || sample.some((row) => row.length !== width)) return -1;
  // A single letter is in any grid.
  const found = foundIn(
    grid,
    sample.flat().filter((field) => field.length > 1),
  );
  const hits = Array.from({ length: width }, (_, col) =>
    countWhere(sample, (row) => found.has(row[col] as string)),
  );
  const col = hits.findIndex((count) => count * 2 >= sample.length);
  return countWhere(hits, Boolean) === 1 ? col : -1;
}

/** With no grid to ask: the first column of words, if the others hold numbers or clues. */
function columnBesideClues(table: readonly string[][]): number {
  const sample = table.slice(0, SAMPLE_SIZE);
  const columns = Array.from(sample[0] ?? [], (_, col) => sample.map((row) => row[col] ?? ""));
  const isMostly = (fields: string[], pattern: RegExp): boolean =>
    countWhere(fields, (field) => pattern.test(field)) * 2 > fields.length;
  const first = columns.findIndex((fields) => !isMostly(fields, /^\d*\.?$/));
  const hasClues = columns.slice(first + 1).some((fields) => isMostly(fields, / /));
  return sample.length >= MIN_ROWS_TO_JUDGE && hasClues ? first : -1;
}

const CLUE_NAME =
  /^(?:d[eé]finitions?|definición|meanings?|clues?|hints?|descriptions?|translations?|examples?|notes?|bedeutung|significado)$/i;

/** Whether the first row names the columns, though it calls none of them "word". */
function hasOtherHeader(table: readonly string[][], col: number, grid: Grid | undefined): boolean {
  const [top = [], ...body] = table.slice(0, SAMPLE_SIZE);
  if (body.length === 0 || foundIn(grid, [top[col] ?? ""]).size > 0) return false;
  // One capitalised word over a column of phrases or of numbers is that column's name.
  const standsOut = (field: string, index: number): boolean =>
    /^\p{Lu}\S*$/u.test(field) &&
    body.length > 1 &&
    body.every((row) => / |^\d+$/.test(row[index] ?? ""));
  return top.some(
    (field, index) => index !== col && (CLUE_NAME.test(field) || standsOut(field, index)),
  );
}

/** The words of a table, or undefined when the lines are not one. */
export function wordColumn(
  lines: readonly Line[],
  {
    grid,
    column,
    notify,
  }: {
    readonly grid: Grid | undefined;
    readonly column: Column | undefined;
    readonly notify: Notify;
  },
): string[] | undefined {
  const [top] = lines;
  const separator = top && separatorOf(top.text);
  if (top === undefined || separator === undefined || column === "all") return undefined;
  const rows = records(lines);
  const table = rows.map(({ text }) => splitFields(text, separator));
  // A header may have a row of group names over it.
  const isName = (field: string): boolean => !field.includes(":") && namesList(field);
  const secondIsHeader = table[1]?.some(isName) && !table[0]?.some(isName) && table.length > 2;
  const headerRow = secondIsHeader && foundIn(grid, table[0] as string[]).size === 0 ? 1 : 0;
  const header = table[headerRow] as string[];

  const names = header.filter(isName);
  const name = names.find((field) => /word/i.test(field)) ?? names[0];
  // A word bank may start with the word WORD.
  const others = header.filter((field) => field.length > 1 && field !== name);
  // With no grid to ask, a single line is a list even if "answer" is in it.
  const mayBeHeader = name !== undefined && (grid !== undefined || table.length > 1);
  const headed = mayBeHeader && foundIn(grid, others).size * 2 < Math.max(others.length, 1);
  const guess = (): number => {
    const isPair = header.length === 2 && CLUE_NAME.test(header[1] as string);
    if (isPair && hasOtherHeader(table, 0, grid)) return 0;
    return grid ? columnInGrid(table, grid) : columnBesideClues(table);
  };
  const col = column === undefined ? (headed ? header.indexOf(name) : guess()) : column - 1;
  const hasOthers = countWhere(header, Boolean) > 1;
  if (col < 0 && !grid && hasOthers && table.length > 1) {
    notify(
      top.number,
      `read every cell as a word; --column N takes one column, and ${KEEP_THE_LINE}`,
    );
  }
  if (col < 0) return undefined;

  const what = headed && header[col] ? `the column ${quoted(header[col])}` : `column ${col + 1}`;
  if (column === undefined && (headed || hasOthers)) {
    notify(
      top.number,
      `took the words from ${what} only${hasOthers ? "; --column N or all changes that" : ""}`,
    );
  }
  const skipsTop = !headed && hasOtherHeader(table, col, grid);
  if (skipsTop)
    notify(top.number, `skipped the heading ${quoted(top.text)}; --column all keeps it`);
  return table.flatMap((fields, index) => {
    const row = rows[index] as Line;
    if (headed && index < headerRow) notify(row.number, `skipped the heading ${quoted(row.text)}`);
    if (headed ? index <= headerRow : skipsTop && index === 0) return [];
    if (!fields[col])
      notify(row.number, `skipped ${quoted(row.text)}, which has nothing in ${what}`);
    return fields[col] || [];
  });
}

/** Reads "2" or "all". Throws a UserError otherwise. */
export function readColumn(text: string): Column {
  if (text === "all") return text;
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new UserError(`"${text}" is not a column's number, or all`);
}
