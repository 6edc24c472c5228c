// Whether the first row of a table names its columns.
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { namesList } from "./labels.ts";

export type Table = readonly (readonly string[])[];

/** Fewer rows say too little about a column. */
export const MIN_ROWS_TO_JUDGE = 3;

const CAPITALIZED_WORD = /^\p{Lu}\S*$/u;
const CLUE_NAME =
  /^(?:d[eé]finitions?|definición|meanings?|clues?|hints?|descriptions?|translations?|examples?|notes?|bedeutung|erklärung|hinweis|übersetzung|significado|traducción|traduction)$/i;

export function namesClues(field: string): boolean {
  return CLUE_NAME.test(field);
}

/** Where a heading such as "word" or "answer" stands, if one does. */
export function wordHeading(
  table: Table,
  grid: Grid | undefined,
): { col: number; headerRow: number } | undefined {
  const isName = (field: string): boolean => !field.includes(":") && namesList(field);
  const [top = [], second = []] = table;
  // A header may have a row of group names over it.
  const isSecond =
    second.some(isName) && !top.some(isName) && table.length > 2 && foundIn(grid, top).size === 0;
  const header = isSecond ? second : top;
  const names = header.filter(isName);
  const name = names.find((field) => /word/i.test(field)) ?? names[0];
  // With no grid to ask, a single line is a list even if "answer" is in it.
  if (name === undefined || (grid === undefined && table.length === 1)) return undefined;
  // A word bank may start with the word WORD.
  const others = header.filter((field) => field.length > 1 && field !== name);
  if (foundIn(grid, others).size * 2 >= Math.max(others.length, 1)) return undefined;
  return { col: header.indexOf(name), headerRow: isSecond ? 1 : 0 };
}

/** Each field is a word or two with a capital, as headings are, but so are names and German nouns. */
export function couldBeHeader(fields: readonly string[]): boolean {
  return fields.every((field) => /^(?:\p{Lu}\S*(?: \S+)?)?$/u.test(field));
}

/**
 * The first of two columns of text under a header such as `Spanish;English`, which only its capitals
 * mark as one; or else -1. Numbering and padding do not count as columns.
 */
export function firstOfPair(table: Table): number {
  const [top = [], ...body] = table.slice(0, SAMPLE_SIZE);
  if (body.length < MIN_ROWS_TO_JUDGE || body.some((row) => row.length !== top.length)) return -1;
  const isMostly = (col: number, pattern: RegExp): boolean =>
    countWhere(body, (row) => pattern.test(row[col] as string)) * 4 > body.length * 3;
  const texts = [...top.keys()].filter((col) =>
    body.some((row) => /\p{L}/u.test(row[col] as string)),
  );
  const isHeaded =
    texts.every((col) => CAPITALIZED_WORD.test(top[col] as string)) &&
    texts.some((col) => isMostly(col, /^\p{Ll}/u));
  return texts.length === 2 && isHeaded ? (texts[0] as number) : -1;
}

/** Whether the first row names the columns, though it calls none of them "word". */
export function hasOtherHeader(table: Table, col: number, grid: Grid | undefined): boolean {
  const [top = [], ...body] = table.slice(0, SAMPLE_SIZE);
  if (body.length === 0 || foundIn(grid, [top[col] ?? ""]).size > 0) return false;
  // One capitalised word over a column of phrases or of numbers is that column's name.
  const standsOut = (field: string, index: number): boolean =>
    CAPITALIZED_WORD.test(field) &&
    body.length > 1 &&
    body.every((row) => / |^\d+$/.test(row[index] ?? ""));
  return (
    firstOfPair(table) >= 0 ||
    top.some((field, index) => index !== col && (namesClues(field) || standsOut(field, index)))
  );
}
