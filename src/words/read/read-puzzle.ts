// Text in, puzzle out. Faults are thrown as UserError; whatever is passed over gets a note.
import { counted } from "../../common/text.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import type { Puzzle } from "../puzzle.ts";
import { looksLikeJson, readJsonPuzzle, readJsonWords } from "./json.ts";
import { contentLines } from "./lines.ts";
import { NAME_THE_GRID, type Note, type Notify, type Reading } from "./notes.ts";
import { readTextPuzzle } from "./text-puzzle.ts";
import { readBareList, readListLines, type Split, type WordList } from "./word-list.ts";
import { type Column, isHeading, readColumn } from "./word-table.ts";

/** Text, with a name if messages should mention one. */
export type Source = string | { readonly name: string; readonly text: string };

export interface ReadOptions {
  /** A word list of its own, used in place of any in the puzzle. */
  readonly words?: Source | undefined;
  /** The lines that are the grid, counted from 1, where the layout leaves doubt. */
  readonly gridLines?: readonly [first: number, last: number] | undefined;
  /** Whether a line with spaces is one phrase or several words, where that is in doubt. */
  readonly split?: Split | undefined;
  /** Where the words are in a table. */
  readonly column?: Column | undefined;
}

type Reader<T> = (text: string, context: Reading) => T;

/** Gives the reader its options, and names the source in its notes and refusals. */
function reading<T>(source: Source, options: ReadOptions, read: Reader<T>): [T, Note[]] {
  const { name, text } = typeof source === "string" ? { name: undefined, text: source } : source;
  const notes: Note[] = [];
  const notify: Notify = (line, fact, advice, dropped) => {
    const message = advice ? `${fact}; ${advice}` : fact;
    notes.push({ source: name, line, message, fact, dropped });
  };
  // A column may be given as the command's flag takes it.
  const column = options.column === undefined ? undefined : readColumn(String(options.column));
  const run = (): T => read(text, { split: options.split, column, notify });
  const result = name === undefined ? run() : blaming(name, run);
  return [result, notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))];
}

function readList(text: string, context: Reading): WordList {
  const list = looksLikeJson(text)
    ? readJsonWords(text, context)
    : ((isHeading(context.column) ? undefined : readBareList(text)) ??
      readListLines(contentLines(text, context.notify), context));
  if (list.words.length === 0) throw new UserError("the word list is empty");
  return list;
}

/** Reads a word list that has no grid yet. */
export function readWordList(
  source: Source,
  options: Pick<ReadOptions, "split" | "column"> = {},
): WordList & { notes: Note[] } {
  const [list, notes] = reading(source, options, readList);
  return { ...list, notes };
}

/** Reads a puzzle from plain text, CSV, JSON or ipuz. */
export function readPuzzle(
  source: Source,
  options: ReadOptions = {},
): { puzzle: Puzzle; notes: Note[] } {
  const { gridLines } = options;
  const wordsElsewhere = options.words !== undefined;
  const [puzzle, notes] = reading(source, options, (text, context) => {
    const isJson = looksLikeJson(text);
    const read = isJson
      ? readJsonPuzzle(text, context)
      : readTextPuzzle(text, { ...context, gridLines, wordsElsewhere });
    const skipped = `skipped its ${counted(read.words.length, "word")}, since the words come from their own file`;
    if (wordsElsewhere && read.words.length > 0) context.notify(undefined, skipped);
    if (wordsElsewhere || read.words.length > 0) return read;
    const size = `${counted(read.grid.rows, "row")} of ${read.grid.cols}`;
    const otherwise = isJson
      ? ' add a "words" list'
      : `, if some of those rows are words, ${NAME_THE_GRID}`;
    throw new UserError(
      `there is a grid (${size}) but no words; give them with --words FILE or${otherwise}`,
    );
  });
  if (options.words === undefined) return { puzzle, notes };
  const { grid } = puzzle;
  const [{ title, words }, more] = reading(options.words, options, (text, context) =>
    readList(text, { ...context, grid }),
  );
  return { puzzle: { title: puzzle.title ?? title, grid, words }, notes: notes.concat(more) };
}
