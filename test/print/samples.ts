// Puzzles for the sheets to print, made without the generator so that its changes do not move them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIRECTIONS } from "../../src/words/directions.ts";
import { createGrid, positionsOf } from "../../src/words/grid.ts";
import { ROOT } from "../support/cli.ts";

export const FONT_FOLDER = join(ROOT, "node_modules/dejavu-fonts-ttf/ttf");

const fontFile = (name) => ({ name, bytes: readFileSync(join(FONT_FOLDER, name)) });

export const FONTS = { regular: fontFile("DejaVuSans.ttf"), bold: fontFile("DejaVuSans-Bold.ttf") };

export const ANIMALS = (
  "Otter,Badger,Red squirrel,Hedgehog,Barn owl,Fox,Weasel,Rabbit,Dormouse,Heron,Toad,Adder," +
  "Kingfisher,Mole,Wren,Pine marten"
).split(",");

export const manyWords = (count) =>
  Array.from({ length: count }, (_, index) => `${ANIMALS[index % ANIMALS.length]}${index}`);

const lettersOf = (text) => [...text.toUpperCase().replace(/\P{L}/gu, "")];

/** Hides each word that finds a place at random. The others are listed, but have no answer. */
export function sample({
  rows = 13,
  cols = rows,
  words = ANIMALS,
  title = "Woodland Animals",
  message = undefined,
  directions = DIRECTIONS,
  isHole = (_row, _col) => false,
  seed = 1,
} = {}) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isHole(row, col) ? "" : null)),
  );
  const answers = words.flatMap((word) => {
    const letters = lettersOf(word);
    for (let attempt = 0; attempt < 300; attempt++) {
      const start = { row: below(rows), col: below(cols) };
      const direction = directions[below(directions.length)];
      const answer = { word, start, direction, length: letters.length };
      const path = positionsOf(answer);
      if (path.every(({ row, col }, at) => [null, letters[at]].includes(cells[row]?.[col]))) {
        for (const [at, { row, col }] of path.entries()) cells[row][col] = letters[at];
        return [answer];
      }
    }
    return [];
  });
  const free = cells.flatMap((line, row) =>
    line.flatMap((cell, col) => (cell === null ? [{ row, col }] : [])),
  );
  const secret = lettersOf(message ?? "");
  const filler = words.flatMap(lettersOf);
  for (const [at, { row, col }] of free.entries()) {
    cells[row][col] = secret[at] ?? filler[below(filler.length)];
  }
  const hidden = message && { text: message, cells: free.slice(0, secret.length) };
  return { title, grid: createGrid(cells), words, answers, directions, message: hidden };
}
