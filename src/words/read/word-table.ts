// A word list kept as a table, with clues or other columns beside the words.
import { UserError } from "../../common/user-error.ts";
import { quoted, someOf } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, isMostly, SAMPLE_SIZE } from "./evidence.ts";
import { CLUE_MARK, records, separatorOf, splitFields, unmarked, usesCommas } from "./fields.ts";
import { namesList } from "./labels.ts";
import type { Entries, Entry } from "./lines.ts";
import { EDGE_LINES } from "./list-edges.ts";
import { KEEP_THE_LINE, type Reading, refusal } from "./notes.ts";

/** Which column of a table holds the words: its number from 1, its heading, or "all". */
export type Column = number | string;

export function isHeading(column: Column | undefined): column is string {
  return typeof column === "string" && column !== "all";
}

/** Reads "2", "all" or a heading. Throws a UserError otherwise. */
export function readColumn(typed: string): Column {
  const text = typed.trim();
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  if (/\p{L}/u.test(text)) return text.toLowerCase() === "all" ? "all" : text;
  throw new UserError(`"${typed}" is not a column's number or heading, or all`);
}

type Table = readonly (readonly string[])[];

/** Fewer rows say too little about a column. */
const FEWEST_TO_JUDGE = 3;
const CLUE_NAME =
  /^(?:d[eé]finitions?|definición|meanings?|clues?|hints?|descriptions?|translations?|examples?|notes?|bedeutung|erklärung|hinweis|übersetzung|significado|traducción|traduction)$/i;

const namesWords = (field: string): boolean => !field.includes(":") && namesList(field);
const cellsOf = (table: Table, col: number): string[] => table.map((row) => row[col] ?? "");
const isEven = (table: Table): boolean => table.every((row) => row.length === table[0]?.length);
const holdsClues = (table: Table, col: number): boolean =>
  isMostly(cellsOf(table, col), (cell) => cell.includes(" "));

/** Numbering and padding do not count. */
function textColumns(table: Table): number[] {
  const isText = (cell: string): boolean => /\p{L}/u.test(cell);
  return [...(table[0] ?? []).keys()].filter((col) => cellsOf(table, col).some(isText));
}

/** Rows of short entries under no plain header. Neither "answer" nor "snowy owl" makes a table of them. */
function isBank(table: Table): boolean {
  const isName = (cell: string): boolean =>
    /word/i.test(cell) ? namesWords(cell) : CLUE_NAME.test(cell);
  const hasProse = isMostly(table, (row) => row.some((cell) => / .* /.test(cell)));
  return !hasProse && !table[0]?.some(isName);
}

/** A header names the words or their clues, or is written unlike the rows under it. The grid lacks it. */
function hasHeader([top = [], ...body]: Table, grid: Grid | undefined): boolean {
  // The shortest words are in any grid, and a word bank may start with the word WORD.
  const isLabel = (field: string): boolean => namesWords(field) || CLUE_NAME.test(field);
  const others = top.filter((field) => /\S{3}|[^ -~]/.test(field) && !isLabel(field));
  const found = foundIn(grid, others);
  if (found.size * 2 >= Math.max(others.length, 1)) return false;
  if (top.some(namesWords)) return body.length > 0 || (grid !== undefined && found.size === 0);
  const columns = textColumns(body).filter((col) => col < top.length);
  const isPair = columns.length === 2 && isEven([top, ...body]);
  const isLowerBelow = (col: number): boolean =>
    body.length >= FEWEST_TO_JUDGE && isMostly(cellsOf(body, col), (cell) => /^\p{Ll}/u.test(cell));
  const isName = (col: number): boolean => /^\p{Lu}\S*$/u.test(top[col] as string);
  const headsClues = (col: number): boolean =>
    (CLUE_NAME.test(top[col] as string) && (isPair || holdsClues(body, col))) ||
    (isName(col) && body.length > 1 && cellsOf(body, col).every((cell) => / |^\d+$/.test(cell)));
  const isUnlike = isPair && columns.every(isName) && columns.some(isLowerBelow);
  const laterColumns = [...top.keys()].slice((columns[0] ?? 0) + 1);
  return body.length > 0 && (isUnlike || laterColumns.some(headsClues));
}

/** The column that the header names, or the only one that is in the grid, or the first beside clues. Or else -1. */
function columnOfWords(body: Table, header: Table[0] | undefined, grid?: Grid): number {
  const names = header?.filter(namesWords) ?? [];
  const name = names.find((field) => /word/i.test(field)) ?? names[0];
  if (header && name) return header.indexOf(name);
  const [first = -1, ...others] = textColumns(body);
  const isJudged = body.length >= FEWEST_TO_JUDGE || header !== undefined;
  const cells = body.flat().filter((cell) => cell.length > 1);
  const found = foundIn(grid, cells);
  const hitsIn = (col: number): number => countWhere(cellsOf(body, col), (cell) => found.has(cell));
  const [best = -1, ...rivals] = [first, ...others].filter(hitsIn);
  if (isJudged && isEven(body) && rivals.length === 0 && hitsIn(best) * 2 >= body.length)
    return best;
  // Short phrases are clues only in a pair of columns, beside single words.
  const mayBeClues = !isBank(body) || (others.length === 1 && !holdsClues(body, first));
  const hasClues = !grid && isJudged && mayBeClues && others.some((col) => holdsClues(body, col));
  return header || hasClues ? first : -1;
}

/** Where most lines are like `perro - dog`, and the grid lacks them, the mark parts two columns. */
function asGlossary(lines: Entries, grid: Grid | undefined): Table | undefined {
  const fieldsOf = ({ text }: Entry): string[] => unmarked(text).split(CLUE_MARK);
  const isPair = ([word = "", clue, ...rest]: readonly string[]): boolean =>
    clue !== undefined && !/[\t|;,"]/.test(word) && !(rest[0] && /[\t|;,]| {2}/.test(clue));
  const sample = lines.slice(0, SAMPLE_SIZE);
  if (sample.length < 2 || !isMostly(sample.map(fieldsOf), isPair)) return undefined;
  const texts = sample.map(({ text }) => unmarked(text));
  return foundIn(grid, texts).size * 2 > sample.length ? undefined : lines.map(fieldsOf);
}

/** -1 stands for none. */
type Layout = readonly [col: number, headerRow: number];

const filledIn = (fields: readonly string[] = []): number => countWhere(fields, Boolean);
const plain = (text: string): string => text.normalize("NFC").toLowerCase();

/** Only titles may stand over the header. */
function layoutByHeading(table: Table, heading: string, top: Entry): Layout {
  const firstWide = table.findIndex((fields) => filledIn(fields) > 1);
  for (const [row, fields] of table.slice(0, firstWide + 1 || EDGE_LINES).entries()) {
    const col = fields.map(plain).indexOf(plain(heading));
    if (col >= 0) return [col, row];
  }
  const found = someOf(table[Math.max(firstWide, 0)]?.filter(Boolean) ?? []);
  throw refusal(top.number, `no column is headed ${quoted(heading)}; the headings are ${found}`);
}

function layoutByLooks(table: Table, isGlossary: boolean, grid: Grid | undefined): Layout {
  const [top = [], second = []] = table;
  // A header may have a padded title or a row of group names over it.
  const isGrouped = second.some(namesList) && !top.some(namesList) && isEven(table.slice(1));
  const mayBeSecond = filledIn(top) === 1 || isGrouped;
  const rows = mayBeSecond && table.length > 2 && foundIn(grid, top).size === 0 ? [1, 0] : [0];
  // "term: a part of the school year" is an entry.
  const mayBeHeaded = !isGlossary || !top.some((field) => field.includes(" "));
  const row = rows.find((row) => mayBeHeaded && hasHeader(table.slice(row), grid)) ?? -1;
  const col = columnOfWords(table.slice(row + 1), table[row], grid);
  return [isGlossary ? Math.max(col, 0) : col, row];
}

/** That of the line with the heading, if one is named, since a title over it may have another. */
function separatorFor(lines: Entries, column: Column | undefined): string | undefined {
  const hasHeading = ({ text }: Entry): boolean =>
    isHeading(column) && splitFields(text, separatorOf(text)).map(plain).includes(plain(column));
  const [top] = lines.slice(0, EDGE_LINES).filter(hasHeading).concat(lines.slice(0, 1));
  const separator = separatorOf(top?.text ?? "");
  return separator !== "," || column || usesCommas(lines) ? separator : undefined;
}

/** The words of a table, or undefined when the lines are not one. `bare` is the same without numbering. */
export function wordColumn(lines: Entries, bare: Entries, context: Reading): Entry[] | undefined {
  const { column, grid, notify } = context;
  const [top] = lines;
  if (top === undefined || column === "all") return undefined;
  const [glossary, separator] = [asGlossary(bare, grid), separatorFor(lines, column)];
  if (!glossary && !separator && !isHeading(column)) return undefined;
  const rows = glossary ? lines : records(lines, separator);
  const table = glossary ?? rows.map(({ text }) => splitFields(text, separator));
  const sample = table.slice(0, SAMPLE_SIZE);
  const isProse = separator === "," && isMostly(lines, ({ text }) => /, [^,]*, /.test(text));
  if (isProse && !glossary && !column && !grid && isBank(sample)) return undefined;
  const [likeliest, headerRow] = isHeading(column)
    ? layoutByHeading(sample, column, top)
    : layoutByLooks(sample, glossary !== undefined, grid);
  const col = typeof column === "number" ? column - 1 : likeliest;
  if (col < 0) return undefined;

  const first = table[Math.max(headerRow, 0)] ?? [];
  const name = quoted(first[col] ?? "");
  const what = headerRow >= 0 && first[col] ? `the column ${name}` : `column ${col + 1}`;
  const rest = sample.slice(headerRow + 1).flatMap((row) => row.toSpliced(col, 1).filter(Boolean));
  if (column === undefined && (headerRow >= 0 || rest.length > 0)) {
    const fact = `took the words from ${what} only${rest[0] ? `, and not from the rest, such as ${quoted(rest[0])}` : ""}`;
    notify(top.number, fact, rest[0] && `--column N or all changes that, and ${KEEP_THE_LINE}`);
  }
  // Headings have capitals, but so have names and German nouns.
  const couldBeHeader =
    filledIn(first) > 1 && first.every((cell) => /^(?:\p{Lu}\S*(?: \S+)?)?$/u.test(cell));
  const advice = `if it is a heading, name it with --column ${name}`;
  if (headerRow < 0 && !grid && couldBeHeader) notify(top.number, `read ${name} as a word`, advice);
  return table.flatMap((fields, index) => {
    const { number, text } = rows[index] as Entry;
    const word = unmarked(fields[col] ?? "").replaceAll("\n", " ");
    const isPlainHeader = index === headerRow && (isHeading(column) || fields.some(namesList));
    const toKeep = "to keep it, put a row of headings over it";
    if (index <= headerRow && !isPlainHeader)
      notify(number, `skipped the heading ${quoted(text)}`, toKeep, word);
    if (index <= headerRow) return [];
    if (!word) notify(number, `skipped ${quoted(text)}, which has nothing in ${what}`);
    else if (fields[col]?.includes("\n"))
      notify(number, `joined the lines of a cell as ${quoted(word)}`);
    return word ? { number, text: word } : [];
  });
}
