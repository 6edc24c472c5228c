// The report on a solved word search, in pieces, so that a long one can be streamed.

import { counted, grouped } from "../../../common/text.ts";
import type { Color } from "../../../kernel/frame.ts";
import type { Direction } from "../../../words/directions.ts";
import { findColor } from "../../../words/find-color.ts";
import { cellIndex, type Grid, type Position, positionsOf } from "../../../words/grid.ts";
import type { Puzzle } from "../../../words/puzzle.ts";
import type { Solution } from "../../../words/solve.ts";
import { printable } from "../device/printable.ts";
import { paintLines } from "../drawing/paint.ts";
import type { Pen } from "../drawing/pen.ts";
import { paragraph, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { type CellLook, drawLetterGrid, fitView } from "./solve-grid.ts";

export interface Report {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** Shown when given. */
  readonly leftover: string | undefined;
}

/** Nobody reads a larger picture, and the table says the same. */
const MAX_DRAWN_SIDE = 200;
/** A longer word pushes its own row out instead of widening every row. */
const MAX_WORD_COLUMN = 30;
const TEXT_WIDTH = 78;

const ARROWS: Readonly<Record<Direction, string>> = {
  N: "↑",
  NE: "↗",
  E: "→",
  SE: "↘",
  S: "↓",
  SW: "↙",
  W: "←",
  NW: "↖",
};

function styled(content: string, pen: Pen): string {
  return paintLines(text(content, pen)).slice(0, -1);
}

function drawFinds(grid: Grid, solution: Solution, theme: Theme, width: number): string {
  const view = fitView(grid, { width, height: Number.POSITIVE_INFINITY });
  if (view.cols < grid.cols || Math.max(grid.rows, grid.cols) > MAX_DRAWN_SIDE) {
    return paintLines(text("The grid is too large to draw here.", theme.ink("gray")));
  }
  const colorOf = new Map(solution.found.map((word, index) => [word, findColor(index)]));
  const colors = new Map<number, Color | undefined>();
  for (const match of solution.matches()) {
    for (const position of positionsOf(match)) {
      colors.set(cellIndex(grid, position), colorOf.get(match.word));
    }
  }
  // With no styles at all, only hiding the other letters can make the finds stand out.
  const hidesRest = !theme.appearance.styled && solution.count > 0;
  const lookAt = (position: Position): CellLook => {
    const color = colors.get(cellIndex(grid, position));
    if (color !== undefined) return { pen: theme.fill(color) };
    return hidesRest
      ? { pen: theme.ink("gray"), text: theme.glyph("·", ".") }
      : { pen: theme.ink("gray") };
  };
  return paintLines(drawLetterGrid(grid, view, theme, lookAt));
}

function* matchTable(grid: Grid, solution: Solution, theme: Theme): Iterable<string> {
  const widthOf = (word: string): number =>
    /^[ -~]*$/.test(word) ? word.length : text(word).width;
  const longest = solution.found.reduce(
    (most, word) => Math.max(most, widthOf(word)),
    "Word".length,
  );
  const wordWidth = Math.min(longest, MAX_WORD_COLUMN);
  const placeWidth = Math.max(`${grid.rows},${grid.cols}`.length, "Start".length);
  const place = ({ row, col }: Position): string => `${row + 1},${col + 1}`.padEnd(placeWidth);

  const headings = [
    "Word".padEnd(wordWidth),
    "Start".padEnd(placeWidth),
    "End".padEnd(placeWidth),
    "Direction",
  ];
  yield `${styled(headings.join("  "), theme.bold())}\n`;
  let nthWord = -1;
  let label = "";
  for (const { word, start, end, direction } of solution.matches()) {
    if (word !== solution.found[nthWord]) {
      nthWord++;
      label = theme.appearance.styled
        ? styled(word, theme.ink(findColor(nthWord)))
        : printable(word);
      label += " ".repeat(Math.max(0, wordWidth - widthOf(word)));
    }
    yield `${label}  ${place(start)}  ${place(end)}  ${theme.glyph(`${ARROWS[direction]} `, "")}${direction}\n`;
  }
}

function* missingWords(missing: readonly string[], theme: Theme, width: number): Iterable<string> {
  const heading = "Not found:";
  yield styled(heading, theme.bold("red"));
  let column = heading.length;
  for (const [index, word] of missing.entries()) {
    const entry = ` ${printable(word)}${index < missing.length - 1 ? "," : ""}`;
    const wraps = index > 0 && column + entry.length > width;
    column = (wraps ? heading.length : column) + entry.length;
    yield wraps ? `\n${" ".repeat(heading.length)}${entry}` : entry;
  }
  yield "\n";
}

function summary({ found, missing, count }: Solution): string {
  const sought = counted(found.length + missing.length, "word");
  const places = count > found.length ? `, in ${counted(count, "place")}` : "";
  const key = count > 0 ? " Positions are row,column." : "";
  return `Found ${grouped(found.length)} of ${sought}${places}.${key}`;
}

/** `width` is the terminal's, or infinite for a pipe. */
export function* reportText(
  { puzzle, solution, leftover }: Report,
  theme: Theme,
  width: number,
): Iterable<string> {
  const textWidth = Math.min(width, TEXT_WIDTH);
  if (puzzle.title) yield `${paintLines(paragraph(puzzle.title, textWidth, theme.bold()))}\n`;
  yield `${drawFinds(puzzle.grid, solution, theme, width)}\n`;
  if (solution.count > 0) {
    yield* matchTable(puzzle.grid, solution, theme);
    yield "\n";
  }
  yield `${summary(solution)}\n`;
  if (solution.missing.length > 0) yield* missingWords(solution.missing, theme, textWidth);
  if (leftover !== undefined)
    yield `${styled("Leftover letters:", theme.bold())} ${printable(leftover) || "none"}\n`;
}
