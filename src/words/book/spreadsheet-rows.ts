// The rows of a saved spreadsheet, each with the line on which it begins.
import { UserError } from "../../common/user-error.ts";
import { endsInQuotes, records, splitFields, unmarked } from "../read/fields.ts";
import type { Entries } from "../read/lines.ts";
import { cutAtSeparators } from "../read/list-cuts.ts";
import { withoutLabels } from "../read/list-numbers.ts";
import type { Notify } from "../read/notes.ts";

export interface SpreadsheetRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Without a separator, the columns are lined up with spaces. */
export function cellsOf(text: string, separator: string | undefined): string[] {
  const cells = separator ? splitFields(text, separator) : text.trimEnd().split(/ {2,}/);
  return cells.map((cell) => cell.replace(/[^\S\n]+/g, " ").trim());
}

/** A quoted cell may go on over several lines. */
export function rowsOf(lines: Entries, separator: string | undefined): SpreadsheetRow[] {
  return (separator ? records(lines, separator) : lines).map(({ number: line, text }) => {
    if (separator && endsInQuotes(text, separator))
      throw new UserError(`line ${line}: a cell opens with a quote that is never closed`);
    return { line, cells: cellsOf(text, separator) };
  });
}

/** A theme's cells are a list like any other, with its numbers, clues and commas. */
export function wordsOfCells(cells: Entries, notify: Notify): string[] {
  const bare = withoutLabels(cells, { notify }).map((cell) => ({
    ...cell,
    text: unmarked(cell.text),
  }));
  return cutAtSeparators(bare, false, { notify }).map(({ text }) => text);
}
