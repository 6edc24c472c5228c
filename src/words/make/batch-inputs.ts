// Tells what each of the user's texts is: a list of words, a spreadsheet of themes, or saved puzzles.
import { blaming, UserError } from "../../common/user-error.ts";
import { readSavedPuzzles, type SavedPuzzle } from "../book/read-saved.ts";
import { readThemes } from "../book/read-themes.ts";
import { hasThemeColumns } from "../book/theme-columns.ts";
import type { ThemeSettings } from "../book/theme-settings.ts";
import { quoted } from "../excerpts.ts";
import type { Note } from "../read/notes.ts";
import { type ReadOptions, readWordList, type Source } from "../read/read-puzzle.ts";

/** Words that need no reading: a built-in theme, or a list that the user has corrected. */
export interface ReadyList {
  /** For messages. */
  readonly name?: string | undefined;
  readonly title?: string | undefined;
  readonly words: readonly string[];
  /** A theme of a spreadsheet has these, even if they are all empty. */
  readonly settings?: ThemeSettings | undefined;
  /** The puzzle that the words came with. */
  readonly saved?: SavedPuzzle | undefined;
}

export type BatchInput = Source | ReadyList;

export interface InputOptions extends Pick<ReadOptions, "split" | "column"> {
  /** Whether the puzzles are for a book. By default they are if a spreadsheet has several themes. */
  readonly book?: boolean | undefined;
}

export interface Lists {
  /** From the top of a spreadsheet of themes. */
  readonly title?: string | undefined;
  readonly lists: readonly ReadyList[];
  readonly notes: readonly Note[];
}

/** Puts the name before each line of a UserError, since it may list several faults. */
export function naming<T>(name: string | undefined, work: () => T): T {
  if (name === undefined) return work();
  try {
    return blaming(name, work);
  } catch (error) {
    if (error instanceof UserError) error.message = error.message.replaceAll("\n", `\n${name}: `);
    throw error;
  }
}

const joined = (...parts: (string | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(": ") || undefined;

function savedLists(name: string | undefined, text: string): Lists | undefined {
  const notes: Note[] = [];
  const puzzles = readSavedPuzzles(text, (message) => notes.push({ source: name, message }));
  const lists = puzzles?.map((saved, index): ReadyList => {
    const { title, words } = saved.puzzle;
    return {
      name: joined(name, puzzles.length > 1 ? `puzzle ${index + 1}` : ""),
      title,
      words,
      saved,
    };
  });
  return lists && { lists, notes };
}

/** Whoever names a column, or says how to split the lines, wants one list. */
const wantsOneList = ({ column, split }: InputOptions): boolean => (column ?? split) !== undefined;

function themeLists(
  name: string | undefined,
  text: string,
  options: InputOptions,
): Lists | undefined {
  if (wantsOneList(options)) return undefined;
  const notes: Note[] = [];
  const notify = (line: number | undefined, message: string): void => {
    notes.push({ source: name, line, message });
  };
  const table = readThemes(text, options.book === true, notify);
  if (!table) return undefined;
  const lists = table.themes.map(({ line, ...theme }) => {
    return { ...theme, name: joined(name, `line ${line}`, `theme ${quoted(theme.title)}`) };
  });
  return { title: table.title, lists, notes: notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

function readInput(input: BatchInput, options: InputOptions): Lists {
  if (typeof input !== "string" && "words" in input) return { lists: [input], notes: [] };
  const { name, text } = typeof input === "string" ? { name: undefined, text: input } : input;
  const several = naming(name, () => savedLists(name, text) ?? themeLists(name, text, options));
  if (several) return several;
  const { title, words, notes } = readWordList(input, options);
  const mayBeThemes = !wantsOneList(options) && hasThemeColumns(text);
  const advice = {
    source: name,
    message: "read all this as one list; if each column is a theme under its name, add --book",
  };
  return { lists: [{ name, title, words }], notes: mayBeThemes ? [advice, ...notes] : notes };
}

/** The lists can be corrected and given to `makeBatch`. Throws a UserError. */
export function readBatchInputs(inputs: readonly BatchInput[], options: InputOptions = {}): Lists {
  const read = inputs.map((input) => readInput(input, options));
  return {
    title: read.find(({ title }) => title)?.title,
    lists: read.flatMap(({ lists }) => lists),
    notes: read.flatMap(({ notes }) => notes),
  };
}
