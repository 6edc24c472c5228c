// A made puzzle as links and the browser's storage hold it: every letter and answer, and never a seed,
// since a later generator would make another grid of that. This is version 1 of both formats.
import * as v from "valibot";
import { fitsCell } from "../../../../words/digraphs.ts";
import { DIRECTIONS } from "../../../../words/directions.ts";
import { createGrid, positionsOf } from "../../../../words/grid.ts";
import { LIMITS } from "../../../../words/limits.ts";
import type { KeyedPuzzle, Puzzle } from "../../../../words/puzzle.ts";
import { rowsOf } from "../../../../words/write.ts";

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.madeSide));
const DIRECTION = v.picklist(DIRECTIONS);
const WORD = v.pipe(v.string(), v.maxLength(LIMITS.wordLength));

/** Spaces part the cells of a row, and a hole is a dot. */
export const cellsOf = (row: string): string[] =>
  row.split(" ").map((cell) => (cell === "." ? "" : cell));

function isGrid(rows: string[]): boolean {
  const cells = rows.map(cellsOf);
  const width = cells[0]?.length ?? 0;
  const letters = [...new Set(cells.flat())].filter(Boolean);
  return (
    Math.max(width, rows.length) <= LIMITS.madeSide &&
    cells.every((row) => row.length === width) &&
    letters.length > 0 &&
    letters.every(fitsCell)
  );
}

const BARE = {
  title: v.optional(v.string()),
  rows: v.pipe(v.array(v.string()), v.check(isGrid)),
  words: v.pipe(v.array(WORD), v.maxLength(LIMITS.wordsInPuzzle)),
};

/** For a pupil, so it has no answers. */
export const BARE_PUZZLE = v.object(BARE);

const KEYED = v.object({
  ...BARE,
  directions: v.array(DIRECTION),
  /** The word's index, its first row and column from 0, its direction, and its length in cells. */
  answers: v.array(v.tuple([v.pipe(v.number(), v.integer()), COUNT, COUNT, DIRECTION, COUNT])),
  message: v.optional(v.object({ text: v.string(), cells: v.array(v.tuple([COUNT, COUNT])) })),
});

export type BarePuzzle = v.InferOutput<typeof BARE_PUZZLE>;
export type StoredPuzzle = v.InferOutput<typeof KEYED>;

function liesInItsGrid({ rows, words, answers, message }: StoredPuzzle): boolean {
  const cells = rows.map(cellsOf);
  return (
    answers.every(
      ([word, row, col, direction, length]) =>
        words[word] !== undefined &&
        length > 0 &&
        positionsOf({ start: { row, col }, direction, length }).every(
          (at) => cells[at.row]?.[at.col],
        ),
    ) && (message?.cells ?? []).every(([row, col]) => cells[row]?.[col])
  );
}

export const STORED_PUZZLES = v.pipe(
  v.array(v.pipe(KEYED, v.check(liesInItsGrid))),
  v.maxLength(LIMITS.puzzlesInRun),
);

export function stored(puzzle: KeyedPuzzle): StoredPuzzle {
  const { title, grid, words, directions, answers, message } = puzzle;
  return {
    title,
    rows: rowsOf(grid).map((cells) => cells.map((cell) => cell || ".").join(" ")),
    words: [...words],
    directions: [...directions],
    answers: answers.map(({ word, start, direction, length }) => [
      words.indexOf(word),
      start.row,
      start.col,
      direction,
      length,
    ]),
    message: message && {
      text: message.text,
      cells: message.cells.map(({ row, col }) => [row, col]),
    },
  };
}

function restoredBare({ title, rows, words }: BarePuzzle): Puzzle {
  return { title, grid: createGrid(rows.map(cellsOf)), words };
}

export function restored(puzzle: StoredPuzzle): KeyedPuzzle {
  const { words, directions, answers, message } = puzzle;
  return {
    ...restoredBare(puzzle),
    directions,
    answers: answers.map(([word, row, col, direction, length]) => ({
      word: words[word] as string,
      start: { row, col },
      direction,
      length,
    })),
    message: message && {
      text: message.text,
      cells: message.cells.map(([row, col]) => ({ row, col })),
    },
  };
}
