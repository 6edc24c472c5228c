// A spreadsheet with a theme at the top of each column, and its words below.
import { counted } from "../../common/text.ts";
import { quoted, someOf } from "../excerpts.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { isMostly } from "../read/evidence.ts";
import { separatorOf } from "../read/fields.ts";
import { contentLines, type Entries } from "../read/lines.ts";
import type { Notify } from "../read/notes.ts";
import type { ThemeTable } from "./read-themes.ts";
import { cellsOf, rowsOf, wordsOfCells } from "./spreadsheet-rows.ts";
import { describesColumn } from "./theme-headings.ts";

/** So much of a text shows what kind of table it is. */
const SAMPLE_LENGTH = 20_000;
const FEWEST_ROWS = 3;

/** The first row with several cells names the themes. One line above it may be the title. */
function headerOf(lines: Entries): { above: number; separator: string | undefined } {
  const isWide = (text = ""): boolean =>
    cellsOf(text, separatorOf(text)).filter(Boolean).length > 1;
  const above = isWide(lines[0]?.text) ? 0 : 1;
  return { above, separator: separatorOf(lines[above]?.text ?? "") };
}

/** Whether the text could be such a sheet: names with capitals, over columns of short entries. */
export function hasThemeColumns(text: string): boolean {
  const lines = contentLines(text.slice(0, SAMPLE_LENGTH), () => {});
  const { above, separator } = headerOf(lines);
  const [header = [], ...body] = lines.slice(above).map(({ text }) => cellsOf(text, separator));
  const names = header.filter(Boolean);
  const isTheme = (name: string): boolean =>
    /^(?!\p{Ll}).*\p{L}/u.test(name) && !describesColumn(name);
  const holdsWords = (name: string, column: number): boolean => {
    const cells = body.flatMap((row) => row[column] || []);
    return name === "" || isMostly(cells, (cell) => /\p{L}/u.test(cell) && !/ .* /.test(cell));
  };
  const isTable = separator !== undefined && names.length > 1 && body.length >= FEWEST_ROWS;
  return isTable && names.every(isTheme) && header.every(holdsWords);
}

/** For a text that `hasThemeColumns`. */
export function readThemeColumns(text: string, notify: Notify): ThemeTable {
  const lines = contentLines(text, notify);
  checkLimit(lines.length, LIMITS.wordsToPickFrom, "rows");
  const { above, separator } = headerOf(lines);
  const [header, ...rows] = rowsOf(lines.slice(above), separator);
  const { line = 1, cells: names = [] } = header ?? {};
  const title = above > 0 ? cellsOf(lines[0]?.text ?? "", separator).find(Boolean) : undefined;
  if (title) notify(lines[0]?.number, `took ${quoted(title)} as the title`);
  for (const row of rows) {
    const stray = row.cells.filter((cell, column) => cell !== "" && !names[column]);
    if (stray.length > 0) notify(row.line, `skipped ${someOf(stray)}, under no heading`);
  }
  const themes = names.flatMap((name, column) => {
    const cells = rows.map((row) => ({
      number: row.line,
      text: row.cells[column]?.replaceAll("\n", " ") ?? "",
    }));
    const filled = cells.filter(({ text }) => text !== "");
    return name ? { title: name, line, words: wordsOfCells(filled, notify), settings: {} } : [];
  });
  const fact = `took this line as the names of ${counted(themes.length, "theme")}, one for each column`;
  notify(line, `${fact}; --column all makes one list of all the cells`);
  return { title, themes };
}
