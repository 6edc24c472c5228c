// A word list kept as a table, with clues or other columns beside the words.
import { UserError } from "../../common/user-error.ts";
import { quoted, someOf } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { separatorOf, splitFields } from "./fields.ts";
import { namesList } from "./labels.ts";
import type { Line } from "./lines.ts";
import { FRONT_LINES } from "./list-front.ts";
import { KEEP_THE_LINE, type Notify, refusal } from "./notes.ts";
import {
  couldBeHeader,
  firstOfPair,
  hasOtherHeader,
  MIN_ROWS_TO_JUDGE,
  namesClues,
  type Table,
  wordHeading,
} from "./table-header.ts";

/** Which column of a table holds the words: its number from 1, its heading, or "all". */
export type Column = number | string;

export function isHeading(column: Column | undefined): column is string {
  return typeof column === "string" && column !== "all";
}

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

/** The one column whose entries are in the grid, if the others' are not. */
function columnInGrid(table: Table, grid: Grid | undefined): number {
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
function columnBesideClues(table: Table): number {
  const sample = table.slice(0, SAMPLE_SIZE);
  const columns = Array.from(sample[0] ?? [], (_, col) => sample.map((row) => row[col] ?? ""));
  const isMostly = (fields: string[], pattern: RegExp): boolean =>
    countWhere(fields, (field) => pattern.test(field)) * 2 > fields.length;
  const first = columns.findIndex((fields) => !isMostly(fields, /^\d*\.?$/));
  const hasClues = columns.slice(first + 1).some((fields) => isMostly(fields, / /));
  return sample.length >= MIN_ROWS_TO_JUDGE && hasClues ? first : -1;
}

/** With no header row, `headerRow` is undefined. */
interface Layout {
  readonly col: number;
  readonly headerRow: number | undefined;
}

const filledIn = (fields: readonly string[] = []): number => countWhere(fields, Boolean);

function indexOfHeading(fields: readonly string[], heading: string): number {
  const plain = (text: string): string => text.normalize("NFC").toLowerCase();
  return fields.map(plain).indexOf(plain(heading));
}

/** That of the line with the heading, if one is named, since a title over it may have another. */
function separatorFor(lines: readonly Line[], column: Column | undefined): string | undefined {
  const hasHeading = ({ text }: Line): boolean =>
    isHeading(column) && indexOfHeading(splitFields(text, separatorOf(text)), column) >= 0;
  return separatorOf((lines.slice(0, FRONT_LINES).find(hasHeading) ?? lines[0])?.text ?? "");
}

/** Only titles may stand over the header. */
function layoutByHeading(table: Table, heading: string, top: Line): Layout {
  const front = table.slice(0, FRONT_LINES);
  const firstWide = front.findIndex((fields) => filledIn(fields) > 1);
  for (const [headerRow, fields] of front.slice(0, firstWide + 1 || undefined).entries()) {
    const col = indexOfHeading(fields, heading);
    if (col >= 0) return { col, headerRow };
  }
  const found = someOf(front[Math.max(firstWide, 0)]?.filter(Boolean) ?? []);
  throw refusal(top.number, `no column is headed ${quoted(heading)}; the headings are ${found}`);
}

/** `col` is negative if no column stands out as that of the words. */
function layoutByLooks(table: Table, number: number | undefined, grid: Grid | undefined): Layout {
  const headed = wordHeading(table, grid);
  if (headed) return number === undefined ? headed : { ...headed, col: number - 1 };
  // A spreadsheet pads a title to the width of its table.
  const isTitled =
    filledIn(table[0]) === 1 && filledIn(table[1]) > 1 && firstOfPair(table.slice(1)) >= 0;
  const topRow = isTitled && foundIn(grid, table[0] ?? []).size === 0 ? 1 : 0;
  const rest = table.slice(topRow);
  const col = number === undefined ? likeliestColumn(rest, grid) : number - 1;
  return { col, headerRow: col >= 0 && hasOtherHeader(rest, col, grid) ? topRow : undefined };
}

function likeliestColumn(table: Table, grid: Grid | undefined): number {
  const [, second, third] = table[0] ?? [];
  const isPair = second !== undefined && third === undefined && namesClues(second);
  if (isPair && hasOtherHeader(table, 0, grid)) return 0;
  if (grid) return columnInGrid(table, grid);
  const paired = firstOfPair(table);
  return paired >= 0 ? paired : columnBesideClues(table);
}

interface TableContext {
  readonly grid: Grid | undefined;
  readonly column: Column | undefined;
  readonly notify: Notify;
}

/** The words of a table, or undefined when the lines are not one. */
export function wordColumn(
  lines: readonly Line[],
  { grid, column, notify }: TableContext,
): string[] | undefined {
  const [top] = lines;
  if (top === undefined || column === "all") return undefined;
  const isByHeading = isHeading(column);
  const separator = separatorFor(lines, column);
  if (separator === undefined && !isByHeading) return undefined;
  const rows = records(lines);
  const table = rows.map(({ text }) => splitFields(text, separator));

  const { col, headerRow = -1 } = isByHeading
    ? layoutByHeading(table, column, top)
    : layoutByLooks(table, column, grid);
  const first = table[Math.max(headerRow, 0)] ?? [];
  const hasOthers = filledIn(first) > 1;
  if (col < 0) {
    const advice = `--column takes one column, by its number or heading, and ${KEEP_THE_LINE}`;
    if (!grid && table.length > 1 && (hasOthers || filledIn(table[1]) > 1))
      notify(top.number, `read every cell as a word; ${advice}`);
    return undefined;
  }

  const name = first[col] ?? "";
  const what = headerRow >= 0 && name ? `the column ${quoted(name)}` : `column ${col + 1}`;
  if (column === undefined && (headerRow >= 0 || hasOthers)) {
    const advice = hasOthers ? "; --column N or all changes that" : "";
    notify(top.number, `took the words from ${what} only${advice}`);
  }
  if (headerRow < 0 && !grid && hasOthers && couldBeHeader(first)) {
    const advice = `if it is a heading, name it with --column ${quoted(name)}`;
    notify(top.number, `read ${quoted(name)} as a word; ${advice}`);
  }
  return table.flatMap((fields, index) => {
    const { number, text } = rows[index] as Line;
    const isPlainHeader = index === headerRow && (isByHeading || fields.some(namesList));
    if (index <= headerRow && !isPlainHeader)
      notify(
        number,
        `skipped the heading ${quoted(text)}; to keep it, put a row of headings over it`,
      );
    if (index <= headerRow) return [];
    if (!fields[col]) notify(number, `skipped ${quoted(text)}, which has nothing in ${what}`);
    return fields[col] || [];
  });
}

/** Reads "2", "all" or a heading. Throws a UserError otherwise. */
export function readColumn(typed: string): Column {
  const text = typed.trim();
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  if (/\p{L}/u.test(text)) return text.toLowerCase() === "all" ? "all" : text;
  throw new UserError(`"${typed}" is not a column's number or heading, or all`);
}
