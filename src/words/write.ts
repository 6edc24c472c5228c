// A made puzzle as text, JSON or ipuz. The reader reads each of them back.
import { graphemes } from "../common/text.ts";
import { mayBeDigraph } from "./digraphs.ts";
import { cellIndex, type Grid, letterAt, moved, type Position, positionsOf } from "./grid.ts";
import type { KeyedPuzzle } from "./puzzle.ts";
import { contentLines } from "./read/lines.ts";
import { readListLines } from "./read/word-list.ts";

/** Asks the reader itself, so that no second list of its rules has to be kept in step. */
function readsAsItself(word: string): boolean {
  // At the ends of a list, where titles and footers are, the grid will vouch for the word.
  const list = ["first", "second", word, "last"];
  let isInDoubt = false;
  const notify = (): void => {
    isInDoubt = true;
  };
  const { words } = readListLines(contentLines(list.join("\n"), notify), { notify });
  return !isInDoubt && words.join("\n") === list.join("\n");
}

/** A word on a line of its own. It is in double quotes, as in CSV, if it would be taken for a comment, a heading or several words. */
function quoteWord(word: string): string {
  return readsAsItself(word) ? word : `"${word.replaceAll('"', '""')}"`;
}

export const JSON_FORMAT = "playfold-wordsearch";
export const JSON_VERSION = 1;

/** Whether the answer key goes with the puzzle. */
export type KeyChoice = "with" | "without" | "only";

/** A hole is "". */
export function rowsOf(grid: Grid): string[][] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.cols }, (_, col) => letterAt(grid, { row, col })),
  );
}

const fromOne = ({ row, col }: Position): [number, number] => [row + 1, col + 1];

/** The columns are as wide as the grid's longest digraph. */
function spaced(rows: readonly (readonly string[])[], { alphabet }: Grid): string[] {
  const width = Math.max(
    1,
    ...alphabet.filter(mayBeDigraph).map((letter) => graphemes(letter).length),
  );
  const padded = (cell: string): string =>
    width > 1 ? cell + " ".repeat(width - graphemes(cell).length) : cell;
  return rows.map((row) =>
    row
      .map((cell) => padded(cell || "."))
      .join(" ")
      .trimEnd(),
  );
}

function keyLines({ grid, answers, message }: KeyedPuzzle): string[] {
  const used = new Set(answers.flatMap(positionsOf).map((position) => cellIndex(grid, position)));
  const rows = rowsOf(grid).map((cells, row) =>
    cells.map((cell, col) => (used.has(cellIndex(grid, { row, col })) ? cell : "")),
  );
  const places = answers.map(
    ({ word, start, direction }) =>
      `${quoteWord(word)}: row ${start.row + 1}, column ${start.col + 1}, ${direction}`,
  );
  return [
    "[solution]",
    ...spaced(rows, grid),
    "",
    ...places,
    ...(message ? ["", `Message: ${message.text}`] : []),
  ];
}

/** As lines, without their ends. */
export function puzzleLines(puzzle: KeyedPuzzle, key: KeyChoice = "without"): string[] {
  const { title, grid, words } = puzzle;
  const sections = [
    title === undefined ? [] : [`Title: ${title}`],
    key === "only" ? [] : ["[puzzle]", ...spaced(rowsOf(grid), grid)],
    key === "only" ? [] : ["[words]", ...words.map(quoteWord)],
    key === "without" ? [] : keyLines(puzzle),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines) => ["", ...lines])
    .slice(1);
}

/** JSON with one row, word or answer on each line. */
function laidOut(fields: Readonly<Record<string, unknown>>, longLists: readonly string[]): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (!longLists.includes(name)) return `  "${name}": ${JSON.stringify(value)}`;
      const items = (value as unknown[]).map((item) => `    ${JSON.stringify(item)}`);
      return `  "${name}": [\n${items.join(",\n")}\n  ]`;
    });
  return `{\n${lines.join(",\n")}\n}`;
}

const withNullHoles = (grid: Grid): (string | null)[][] =>
  rowsOf(grid).map((row) => row.map((cell) => cell || null));

/** Positions count from 1, as in the solver's JSON. */
export function puzzleJson(puzzle: KeyedPuzzle, key: KeyChoice = "with"): string {
  const { title, grid, words, directions, message } = puzzle;
  const answers = puzzle.answers.map(({ word, start, direction, length }) => ({
    word,
    start: fromOne(start),
    end: fromOne(moved(start, direction, length - 1)),
    direction,
  }));
  const fields = {
    format: JSON_FORMAT,
    version: JSON_VERSION,
    title,
    rows: grid.rows,
    cols: grid.cols,
    directions,
    grid: withNullHoles(grid),
    words,
    ...(key === "without" ? {} : { answers, message: message?.text }),
  };
  return laidOut(fields, ["grid", "words", "answers"]);
}

/** `solution` is JSON already. */
function ipuzWith({ title, grid }: KeyedPuzzle, solution: string): string {
  const fields = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/wordsearch#1"],
    origin: "Playfold",
    title,
    dimensions: { width: grid.cols, height: grid.rows },
    puzzle: withNullHoles(grid),
  };
  return `${laidOut(fields, ["puzzle"]).slice(0, -"\n}".length)},\n  "solution": ${solution}\n}`;
}

/** ipuz keeps a word search's list in `solution`, and leaves it to the player's program to find them. */
export function puzzleIpuz(puzzle: KeyedPuzzle): string {
  const words = puzzle.words.map((word) => `    ${JSON.stringify(word)}`);
  return ipuzWith(puzzle, `[\n${words.join(",\n")}\n  ]`);
}

/** Gives each word's cells too, as column and row from 0. Python's `ipuz` library takes only this form. */
export function puzzleIpuzWithKey(puzzle: KeyedPuzzle): string {
  const places = puzzle.answers.map((answer) => {
    const cells = positionsOf(answer).map(({ row, col }) => [col, row]);
    return `    ${JSON.stringify(answer.word)}: ${JSON.stringify({ cells })}`;
  });
  return ipuzWith(puzzle, `{\n${places.join(",\n")}\n  }`);
}
