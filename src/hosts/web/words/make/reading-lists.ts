// Reads one of a draft's texts, and applies the user's corrections to what was read.
import { writeSize } from "../../../../common/size.ts";
import { UserError } from "../../../../common/user-error.ts";
import {
  type InputOptions,
  type Lists,
  naming,
  type ReadyList,
  readBatchInputs,
} from "../../../../words/make/batch-inputs.ts";
import { readWordList } from "../../../../words/read/read-puzzle.ts";
import { MAX_MEGABYTES } from "../reading.ts";
import type { List } from "./draft.ts";
import {
  type Corrections,
  isGuess,
  type ListRow,
  rowsOfGroups,
  rowsOfList,
  wordsOfRow,
} from "./list-rows.ts";
import type { ListTableData } from "./protocol.ts";

/** Enough for the largest book. A dictionary's other lines are listed only if they are guesses. */
const MOST_ROWS = 20_000;

/** Its notes are those that belong to no row. */
interface WithRows extends Lists {
  readonly rows: readonly ListRow[];
}

const wordsOf = (rows: readonly ListRow[], corrections: Corrections): string[] =>
  rows.flatMap((row) => wordsOfRow(row, corrections));

function plainList(
  { text, corrections }: List,
  name: string | undefined,
  options: InputOptions,
  notes: Lists["notes"],
): WithRows {
  const list = naming(name, () => readWordList(text, options));
  const rows = rowsOfList(text, list);
  const keepsTitle = !rows.some(({ isTitle, key }) => isTitle && corrections[key]);
  return {
    rows,
    lists: [
      { name, title: keepsTitle ? list.title : undefined, words: wordsOf(rows, corrections) },
    ],
    notes: notes.filter(({ line }) => line === undefined || !list.lines),
  };
}

function describeGroup({ title, saved, settings = {} }: ReadyList): string {
  const { size, difficulty, shape, message } = settings;
  const facts = [
    saved && "a saved puzzle",
    size && writeSize(size),
    difficulty,
    shape,
    message && `“${message}”`,
  ];
  return [title ?? "No title", ...facts].filter(Boolean).join(" · ");
}

/** Themes or saved puzzles. One whose words are all left out makes no puzzle. */
function severalLists(read: Lists, corrections: Corrections): WithRows {
  const groups = rowsOfGroups(
    read.lists.map((list) => ({ heading: describeGroup(list), words: list.words })),
  );
  const lists = read.lists.map((list, index): ReadyList => {
    const rows = groups[index] as ListRow[];
    const words = wordsOf(rows, corrections);
    return {
      ...list,
      words,
      saved: list.saved && { ...list.saved, puzzle: { ...list.saved.puzzle, words } },
    };
  });
  return {
    ...read,
    rows: groups.flat(),
    lists: lists.filter(({ words }) => words.length > 0),
  };
}

function tableOf({ rows, lists, notes }: WithRows, corrections: Corrections): ListTableData {
  const listed = rows
    .filter((row, index) => index < MOST_ROWS || isGuess(row))
    .slice(0, 2 * MOST_ROWS);
  const wordCount = lists.reduce((sum, { words }) => sum + words.length, 0);
  return {
    rows: listed,
    wordsNotListed: wordCount - wordsOf(listed, corrections).length,
    hasSavedGrids: lists.some(({ saved }) => saved),
    notes,
  };
}

/** Throws a UserError. */
export function readCorrected(
  list: List,
  name: string | undefined,
  options: InputOptions,
): Lists & { table: ListTableData } {
  const { text, corrections } = list;
  if (text.length > MAX_MEGABYTES * 2 ** 20)
    throw new UserError(`The page takes up to ${MAX_MEGABYTES} MB. playfold make takes more.`);
  const read = readBatchInputs([name === undefined ? text : { name, text }], options);
  const isPlain = !read.lists.some(({ saved, settings }) => saved || settings);
  const corrected = isPlain
    ? plainList(list, name, options, read.notes)
    : severalLists(read, corrections);
  return { ...corrected, table: tableOf(corrected, corrections) };
}
