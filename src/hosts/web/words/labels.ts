// What the two pages call the controls that stand for the command's flags. Messages use the same names.
import type { Labels } from "../flag-words.ts";

const READING_LABELS = { split: "Split at", column: "Column" } as const satisfies Labels;

export const SOLVE_LABELS = {
  ...READING_LABELS,
  words: "Word list",
  gridLines: "Grid lines",
  ignoreAccents: "Ignore accents",
} as const satisfies Labels;

export const MAKE_LABELS = {
  ...READING_LABELS,
  title: "Title",
  size: "Size",
  difficulty: "Difficulty",
  directions: "Directions",
  shape: "Shape",
  message: "Hidden message",
  pick: "Pick",
  puzzles: "Puzzles from each list",
  lowerCase: "Lower case",
  ignoreAccents: "Ignore accents",
  digraphs: "Letters that share a cell",
  seed: "Seed",
  paper: "Paper",
  key: "Answer key",
  largePrint: "Large print",
  noLabels: "Nothing in English",
  font: "Font",
  newGrid: "New grid",
  book: "Book: yes",
  noBook: "Book: no",
  author: "Author",
  captions: "Captions",
} as const satisfies Labels;
