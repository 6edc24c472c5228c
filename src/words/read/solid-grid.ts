// Finds a grid with nothing between its letters. Its rows look like words, so it is known by its
// shape, a run of equally long lines, and by the other lines being found in it.
import { quoted } from "../excerpts.ts";
import { createGrid } from "../grid.ts";
import { lineRange, raggedRow } from "./assemble.ts";
import { foundIn, SAMPLE_SIZE } from "./evidence.ts";
import type { GridSearch } from "./find-grid.ts";
import { sizeOf } from "./labels.ts";
import { type Lines, linesAround, runsOf } from "./lines.ts";
import { NAME_THE_GRID, type Notify, refusal } from "./notes.ts";
import { areaOf, linesOf, type RowLine, type Run } from "./rows.ts";

/** A block of words is no rival to a grid this many times its size. */
const DWARFED = 20;
const MOST_RIVALS = 4;
/** A row with a slip of the hand is about as long as the others. */
const SLIP = 2;
const OTHER_LINES = "--grid-lines names others";

const widthOf = (row: RowLine | undefined): number => row?.cells.length ?? 0;
const touches = ({ line }: RowLine): boolean => line.gap === "none";
const isTitleCase = ({ line }: RowLine): boolean => /^\p{Lu}\p{Ll}+$/u.test(line.text.trim());

/** How many words of those lines the rows hold. */
export function wordsHeld(run: Run, lines: Lines): number {
  if (!run.some(({ line }) => /[^\s\p{P}]/u.test(line.text))) return 0;
  const words = lines.slice(0, SAMPLE_SIZE).flatMap(({ text }) => text.trim().split(/[\s,;]+/));
  return foundIn(createGrid(run.map(({ cells }) => cells)), words).size;
}

function largestRuns(stretches: readonly Run[]): Run[] {
  const isAlike = (row: RowLine, above: RowLine): boolean =>
    widthOf(row) === widthOf(above) && row.line.gap !== "rule";
  const runs = stretches.flatMap((rows) => runsOf(rows, isAlike));
  const largest = runs.sort((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_RIVALS);
  return largest.filter((run) => areaOf(run) * DWARFED >= areaOf(largest[0] as Run));
}

function likeliestRun(rivals: readonly Run[], lines: Lines, notify: Notify): Run {
  // A single line holds its own fragments by chance more easily than it holds a word list.
  const scores = rivals.map((run, rank) =>
    rank > 0 && run.length === 1 ? 0 : wordsHeld(run, linesAround(linesOf(run), lines)),
  );
  if (scores.some(Boolean)) return rivals[scores.indexOf(Math.max(...scores))] as Run;
  // With no word to go by: grids usually come before their lists.
  const start = (run: Run): number => run[0]?.line.number ?? 0;
  const [first, second] = rivals
    .filter((run) => run.length > 1 && areaOf(run) * 2 > areaOf(rivals[0] as Run))
    .sort((a, b) => start(a) - start(b));
  if (!first || !second) return rivals[0] as Run;
  const fact = `read this block as words, and lines ${lineRange(first)} as the grid`;
  notify(start(second), fact, OTHER_LINES);
  return first;
}

/** The row-like lines that stand above and below the run with no gap, nearest first. */
function neighboursOf(run: Run, stretch: Run): [above: Run, below: Run] {
  const start = stretch.indexOf(run[0] as RowLine);
  const above = runsOf(stretch.slice(0, start + 1), touches).at(-1) ?? [];
  const [below = []] = runsOf(stretch.slice(start + run.length - 1), touches);
  return [above.slice(0, -1).reverse(), below.slice(1)];
}

/** Words as long as a row pass for rows. They are a paragraph of the run, or lines at its end. */
function withoutWords(run: Run, lines: Lines, stretch: Run): Run {
  const above = lines.indexOf((run[0] as RowLine).line);
  const isAlone = above <= 1 && above + run.length === lines.length;
  const [[isOpenAbove], [isOpenBelow]] = neighboursOf(run, stretch);
  const isHeld = (part: Run, rest: Run): boolean =>
    wordsHeld(rest, linesOf(part)) * 2 >= part.length;
  const [first = [], ...later] = runsOf(run, touches);
  const last = later.at(-1);
  if (last && (later.length === 1 || later.length + 1 < run.length || isOpenBelow)) {
    const [withoutFirst, withoutLast] = [run.slice(first.length), run.slice(0, -last.length)];
    if (isOpenBelow || isHeld(last, withoutLast)) return withoutLast;
    if (isOpenAbove || isHeld(first, withoutFirst)) return withoutFirst;
    return isAlone ? withoutLast : run;
  }
  const stated = sizeOf(lines[above - 1]?.text ?? "") ?? [];
  const width = stated.indexOf(widthOf(run[0]));
  const height = width < 0 ? undefined : stated.at(width - 1);
  if ((isAlone || isOpenBelow) && height && height <= run.length) return run.slice(0, height);
  let rest = run;
  const mayPeel = (): boolean => rest.length > 2 && run.length - rest.length < SAMPLE_SIZE;
  while ((isAlone || isOpenBelow) && mayPeel() && isHeld(rest.slice(-1), rest.slice(0, -1)))
    rest = rest.slice(0, -1);
  const peelsAbove = isOpenAbove || (isAlone && rest === run);
  while (peelsAbove && mayPeel() && isHeld(rest.slice(0, 1), rest.slice(1))) rest = rest.slice(1);
  return rest;
}

/** Lines that touch the grid are words, or rows of the wrong length. */
function checkNeighbours(run: Run, beyond: Run, isListElsewhere: boolean, notify: Notify): void {
  const [nearest] = beyond as [RowLine];
  const [width, range, text] = [widthOf(run[0]), lineRange(run), quoted(nearest.line.text)];
  const isRow = (row: RowLine): boolean => wordsHeld(run, [row.line]) === 0;
  const held = wordsHeld(run, linesOf(beyond));
  const gridResumes =
    (Math.abs(widthOf(nearest) - width) <= SLIP || width > 2 * SLIP) &&
    isRow(nearest) &&
    beyond.slice(1, 3).some((row) => widthOf(row) === width && isRow(row));
  const isList = beyond.length > 1 && held * 2 >= Math.min(beyond.length, SAMPLE_SIZE);
  if (gridResumes || (isListElsewhere && !isList))
    throw raggedRow(nearest, width, `; if ${text} is not a row, ${NAME_THE_GRID}`);
  const doubt = `${text} could be a word or a row of the wrong length; if it is a word, add --grid-lines ${range}`;
  if (held === 0) throw refusal(nearest.line.number, doubt);
  const fact = `no gap parts the words from the grid, which was read as lines ${range}`;
  notify(nearest.line.number, fact, OTHER_LINES);
}

/** `stretches` are the lines that could be rows. With `wordsElsewhere`, no line need be a word. */
export function findSolidGrid(stretches: readonly Run[], lines: Lines, search: GridSearch): Run {
  const { wordsElsewhere, notify } = search;
  const rivals = largestRuns(stretches);
  let run = rivals[1] && !wordsElsewhere ? likeliestRun(rivals, lines, notify) : (rivals[0] as Run);
  const stretch = stretches.find((rows) => rows.includes(run[0] as RowLine)) as Run;
  if (run[1] && !touches(run[1]) && isTitleCase(run[0] as RowLine)) run = run.slice(1);
  if (!wordsElsewhere) run = withoutWords(run, lines, stretch);
  const [above, below] = neighboursOf(run, stretch);
  const goesOnAfter = (rows: Run): boolean => wordsElsewhere || rows.at(-1)?.line !== lines.at(-1);
  const isUnlikeRows = (row: RowLine): boolean =>
    isTitleCase(row) || Math.abs(widthOf(row) - widthOf(run[0])) > SLIP;
  const isTitled = above.length === 1 && above.every(isUnlikeRows);
  if (above[0] && !isTitled) checkNeighbours(run, above, goesOnAfter(run), notify);
  if (below[0]) checkNeighbours(run, below, goesOnAfter(below), notify);
  return run;
}
