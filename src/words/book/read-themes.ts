// A spreadsheet with a theme and a word on each row, as lists of words.
import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { quoted, someOf } from "../excerpts.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { Faults } from "../make/faults.ts";
import { separatorOf } from "../read/fields.ts";
import { contentLines, type Entries } from "../read/lines.ts";
import type { Notify } from "../read/notes.ts";
import { cellsOf, rowsOf, type SpreadsheetRow, wordsOfCells } from "./spreadsheet-rows.ts";
import { hasThemeColumns, readThemeColumns } from "./theme-columns.ts";
import { type Columns, columnsUnder, plainName } from "./theme-headings.ts";
import { settingsOf, type ThemeSettings } from "./theme-settings.ts";

export interface ThemeList {
  readonly title: string;
  /** Where it begins. */
  readonly line: number;
  readonly words: readonly string[];
  readonly settings: ThemeSettings;
}

export interface ThemeTable {
  /** From above the header. */
  readonly title: string | undefined;
  readonly themes: readonly ThemeList[];
}

interface Header {
  /** How many lines are above it. */
  readonly above: number;
  readonly separator: string | undefined;
  /** Empty if the table starts without one. */
  readonly cells: readonly string[];
  readonly columns: Columns;
}

/** So much of a text is searched for a header, so that a long plain list is not read twice. */
const TOP = { characters: 20_000, lines: 30 };

const keyOf = (theme: string): string => theme.normalize("NFKC").toLowerCase().replace(/[.:]$/, "");

function namedHeader(lines: Entries, isBook: boolean): Header | undefined {
  for (const [above, { text }] of lines.slice(0, TOP.lines).entries()) {
    const separator = separatorOf(text);
    const cells = cellsOf(text, separator);
    const columns = columnsUnder(cells, isBook);
    if (columns) return { above, separator, cells, columns };
  }
  return undefined;
}

/** Two columns with no heading that we know are themes and words, if one of them keeps repeating. */
function impliedHeader(lines: Entries): Header | undefined {
  const separator = separatorOf(lines[Math.floor(lines.length / 2)]?.text ?? "");
  if (separator === undefined) return undefined;
  const table = lines.map(({ text }) => cellsOf(text, separator));
  const above = table.findIndex(([first, second]) => first && second);
  const rows = table.slice(above);
  if (above < 0 || rows.some((cells) => cells.slice(2).some(Boolean))) return undefined;
  const kindsIn = (column: number): number => new Set(rows.map((cells) => cells[column])).size;
  const theme = [0, 1].find((column) => kindsIn(column) * 2 <= kindsIn(1 - column));
  if (theme === undefined) return undefined;
  const [top = [], ...body] = rows;
  const isTheme = !body[0]?.[theme] || body.some((cells) => cells[theme] === top[theme]);
  const columns = { theme, words: [1 - theme], settings: new Map() };
  return { above, separator, cells: isTheme ? [] : top, columns };
}

/** The first line above the header is the title, and a line that says so comes before that. */
function titleIn(
  lines: Entries,
  separator: string | undefined,
  notify: Notify,
): string | undefined {
  const LABEL = /^(?:book )?title\s*[:=,]+\s*/i;
  const texts = lines.map(({ number, text }) => {
    const cells = cellsOf(text, separator).filter(Boolean);
    return { number, text: cells.join(", ") };
  });
  const title = texts.find(({ text }) => LABEL.test(text)) ?? texts[0];
  for (const each of texts)
    if (each !== title)
      notify(each.number, `skipped ${quoted(each.text)}, which is above the header`);
  if (title && !LABEL.test(title.text))
    notify(title.number, `took ${quoted(title.text)} as the title`);
  return title?.text.replace(LABEL, "");
}

interface Group {
  readonly title: string;
  readonly rows: SpreadsheetRow[];
}

/** A row without a theme or a number has that of the row above. Rows of one theme need not be together. */
function byTheme(rows: readonly SpreadsheetRow[], header: Header, notify: Notify): Group[] {
  const groups = new Map<string, Group>();
  const headerNames = header.cells.map(plainName);
  const isHeaderAgain = ({ cells }: SpreadsheetRow): boolean =>
    headerNames.length > 0 &&
    headerNames.every((name, index) => name === plainName(cells[index] ?? ""));
  let [title, number] = ["", ""];
  for (const row of rows) {
    if (isHeaderAgain(row)) {
      notify(row.line, "skipped the header, which comes again");
      continue;
    }
    const { theme, number: numberColumn = -1 } = header.columns;
    const [ownTitle = "", ownNumber = ""] = [row.cells[theme], row.cells[numberColumn]];
    if (keyOf(ownTitle) !== "" && keyOf(ownTitle) !== keyOf(title))
      [title, number] = [ownTitle, ""];
    if (/^\D{0,10}\d+$/.test(ownNumber)) number = ownNumber;
    if (title === "")
      throw new UserError(`line ${row.line}: this row has no theme, and there is none above it`);
    const key = `${number} ${keyOf(title)}`;
    const group = groups.get(key) ?? { title: title.replaceAll("\n", " "), rows: [] };
    groups.set(key, group);
    group.rows.push(row);
  }
  return [...groups.values()];
}

/** Two lines are an entry that was wrapped, and more are a list. */
function linesOfCell(cell: string, line: number, notify: Notify): string[] {
  const lines = cell.split("\n");
  const words = lines.length > 2 ? lines : [lines.join(" ")];
  if (lines.length > 1) notify(line, `read the lines of a cell as ${someOf(words)}`);
  return words;
}

function wordsIn(rows: readonly SpreadsheetRow[], header: Header, notify: Notify): string[] {
  const { words: places } = header.columns;
  const width = Math.max(2, header.cells.findLastIndex(Boolean) + 1);
  // A theme that is all on one row has a list in its cell, or goes on past the last heading.
  const isOneRow = rows.length === 1 && places.length === 1;
  const entries = rows.flatMap(({ line, cells }) => {
    const own = places.map((place) => cells[place] ?? "");
    const beyond = cells.slice(width).filter(Boolean);
    const goesOn = isOneRow && places[0] === width - 1;
    if (beyond.length > 0 && !goesOn) notify(line, `skipped ${someOf(beyond)}, under no heading`);
    const words = isOneRow
      ? [...own, ...(goesOn ? beyond : [])].flatMap((cell) => cell.split(/[,;\n]/))
      : own.flatMap((cell) => linesOfCell(cell, line, notify));
    return words.filter((word) => word.trim()).map((word) => ({ number: line, text: word.trim() }));
  });
  return wordsOfCells(entries, notify);
}

function tellOfColumns({ cells, columns }: Header, line: number | undefined, notify: Notify): void {
  const used = [columns.theme, columns.number, ...columns.words, ...columns.settings.values()];
  const unused = cells.filter((cell, index) => cell !== "" && !used.includes(index));
  if (unused.length === 0) return;
  notify(
    line,
    `skipped ${counted(unused.length, "column")} besides theme, word, size, difficulty, shape and message: ${someOf(unused)}`,
  );
}

/** Undefined if the text is no such table. `isBook` says that one is expected. Throws a UserError. */
export function readThemes(text: string, isBook: boolean, notify: Notify): ThemeTable | undefined {
  const top = contentLines(text.slice(0, TOP.characters), () => {});
  const named = namedHeader(top, isBook);
  const header = named ?? (isBook ? impliedHeader(top) : undefined);
  if (!header) return isBook && hasThemeColumns(text) ? readThemeColumns(text, notify) : undefined;
  const { above, separator, columns } = header;
  const lines = contentLines(text, notify);
  checkLimit(lines.length, LIMITS.wordsToPickFrom, "rows");
  const headerLine = lines[above]?.number;
  if (!named) {
    const skipped = header.cells.length > 0 ? ", and this line as their header" : "";
    notify(
      headerLine,
      `took column ${columns.theme + 1} as the themes and the other as their words${skipped}`,
    );
  }
  tellOfColumns(header, headerLine, notify);
  const rows = rowsOf(lines.slice(above + (header.cells.length > 0 ? 1 : 0)), separator);
  const groups = byTheme(rows, header, notify).map(({ title, rows: group }) => {
    const { line } = group[0] as SpreadsheetRow;
    return { title, line, group, words: wordsIn(group, header, notify) };
  });
  // Riddles under `puzzle,answer` are one list, and so is a word bank that has "theme" in it.
  const isBareHeader = groups.length === 0 && header.cells.length === 2 + columns.settings.size;
  if (!isBook && !isBareHeader && groups.every(({ words }) => words.length < 2)) return undefined;

  const faults = new Faults();
  const themes = groups.flatMap(({ title, line, group, words }): ThemeList[] => {
    const isTotal =
      /^(?:grand )?totals?\b/i.test(title) && words.every((word) => /^\d+$/.test(word));
    if (words.length === 0 || isTotal) {
      notify(line, `skipped ${quoted(title)}, which has no words`);
      return [];
    }
    if (words.length === 1)
      notify(line, `theme ${quoted(title)} has only one word; is its name mistyped?`);
    return [
      {
        title,
        line,
        words,
        settings: faults.attempt(() => settingsOf(title, group, columns)) ?? {},
      },
    ];
  });
  faults.throwAny();
  if (themes.length === 0)
    throw new UserError(`there are no words under the header on line ${headerLine}`);
  return { title: titleIn(lines.slice(0, above), separator, notify), themes };
}
