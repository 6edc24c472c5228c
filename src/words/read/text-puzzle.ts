// Reads a puzzle laid out as text: finds the grid, then makes sense of what surrounds it.
import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import { assembleGrid } from "./assemble.ts";
import { foundIn, isIn, SAMPLE_SIZE } from "./evidence.ts";
import { wholeText } from "./fields.ts";
import { findGrid, type GridSearch } from "./find-grid.ts";
import { headingOf, labelledTitle, namesGrid, namesList, sizeOf } from "./labels.ts";
import { contentLines, type Line, type Lines, linesAround, sectionAt } from "./lines.ts";
import { type Notify, type Reading, refusal } from "./notes.ts";
import type { RowLine } from "./rows.ts";
import { readListLines } from "./word-list.ts";

const FAR_TO_THE_RIGHT = /^(?:[\t,;] *){3}|^ {6}|^\t/;

const isSection = ({ text }: Line): boolean => /^\s*\[[^\]]{2,}\][\s,;]*$/.test(text);
const headsGrid = ({ text }: Line): boolean => headingOf(text) === "grid";

/** `Puzzle:` may stand over a name and `Grid:` over its rows, so those two are one puzzle. */
function refuseSecondPuzzle(lines: Lines): void {
  const kindOf = (line: Line): string => (isSection(line) ? "[]" : line.text.trim().toLowerCase());
  const [first, ...others] = lines.filter(headsGrid);
  const second = first && others.find((line) => kindOf(line) === kindOf(first));
  if (first === undefined || second === undefined) return;
  const cause = `a second puzzle starts here, after the one at line ${first.number}; put each in a file of its own, or choose one with --grid-lines FIRST-LAST and --words FILE`;
  throw refusal(second.number, cause);
}

/** Takes out the `[solution]` of a puzzle that has its grid under a heading of its own. */
function withoutKeySection(lines: Lines, notify: Notify): Lines {
  const start = lines.findIndex(({ text }) => /^\s*\[(?:solutions?|answer key)\]/i.test(text));
  const key = sectionAt(lines, start, isSection);
  if (!key[0] || !lines.some(headsGrid)) return lines;
  notify(key[0].number, `skipped the answer key, down to line ${key.at(-1)?.number}`);
  return linesAround(key, lines);
}

/** Drops the heading and the size line over the grid. The grid is trusted over its stated size. */
function withoutGridLabels(above: Lines, grid: Grid, notify: Notify): Line[] {
  const lines = above.filter((line) => !headsGrid(line));
  const sizes: number[] = [];
  let sizeLine: Line | undefined;
  while (sizes.length < 2 && sizeOf(lines.at(-1)?.text ?? "")) {
    sizeLine = lines.pop() as Line;
    sizes.push(...(sizeOf(sizeLine.text) ?? []));
  }
  const sides = [grid.rows, grid.cols];
  const [lone] = sizes.length === 1 ? sizes : [];
  const agrees = lone ? sides.includes(lone) : sides.every((side) => sizes.includes(side));
  const actual = `the grid has ${grid.rows} rows of ${grid.cols}`;
  if (sizeLine && !agrees)
    notify(sizeLine.number, `ignored the size ${quoted(sizeLine.text)}: ${actual}`);
  const last = lines.at(-1);
  if (last && namesGrid(last.text) && !isIn(grid, last.text)) {
    notify(last.number, `read ${quoted(last.text)} as a heading, not as a word`);
    lines.pop();
  }
  return lines;
}

function startsList({ text }: Line): boolean {
  return headingOf(text) === "words" || (text.includes(":") && namesList(text.split(":")[0] ?? ""));
}

/** A heading has no words above it, so where the grid finds some, "word bank" is an entry. */
function underHeading(lines: Lines, grid: Grid | undefined): Lines {
  const start = lines.findIndex(startsList);
  const upToIt = lines.slice(Math.max(start - SAMPLE_SIZE, 0), start + 1).map(({ text }) => text);
  if (!/[:[]/.test(upToIt.at(-1) ?? "") && foundIn(grid, upToIt).size > 0) return lines;
  const list = sectionAt(lines, start, (line) => isSection(line) && !startsList(line));
  // An instruction such as "Find these words" may stand over the grid, far from its list.
  return list.some(({ text }) => headingOf(text) === undefined) ? list : [];
}

/** Of the text above, beside and below the grid, gives the part of each that is the word list. */
function listsOn(sides: readonly Lines[], context: Reading): readonly Lines[] {
  const headed = sides.map((lines) => underHeading(lines, context.grid));
  if (headed.some((list) => list.length > 0)) return headed;
  if (sides.filter((lines) => lines.length > 0).length < 2) return sides;
  const samples = sides.map((lines) => {
    const { words } = readListLines(lines.slice(0, SAMPLE_SIZE), { ...context, notify: () => {} });
    // A single letter is in any grid.
    const telling = words.filter((word) => word.length > 1);
    return { size: words.length, found: foundIn(context.grid, telling).size };
  });
  const most = Math.max(...samples.map(({ found }) => found));
  const main = samples.findLastIndex(({ size, found }) => found === most && size > 0);
  return samples.map(({ size, found }, index) =>
    index === main || (found > 1 && found * 2 >= size) ? (sides[index] as Lines) : [],
  );
}

/** Notes every line that is neither grid nor word, and returns the title among them. */
function passOver(lines: Lines, top: number, search: GridSearch): string | undefined {
  const { notify, wordsElsewhere } = search;
  const reason = wordsElsewhere
    ? "since the words come from their own file"
    : "which is outside the grid and the word list";
  const hasLabel = lines.some(({ text }) => labelledTitle(text) !== undefined);
  let title: string | undefined;
  for (const line of lines) {
    if (headingOf(line.text) === "words" || /^\s*\[title\]\s*$/i.test(line.text)) continue;
    const text = wholeText(line);
    const labelled = labelledTitle(line.text);
    const mayBeTitle = !hasLabel && line.number < top && !/_{3}|:$/.test(text);
    if (title === undefined && (labelled || mayBeTitle)) {
      title = labelled ?? text;
      if (!labelled) notify(line.number, `read ${quoted(text)} as the title`);
    } else notify(line.number, `skipped ${quoted(text)}, ${reason}`);
  }
  return title;
}

export function readTextPuzzle(text: string, search: GridSearch & Reading): Puzzle {
  const { notify, wordsElsewhere, gridLines } = search;
  const all = contentLines(text, notify, (line) =>
    gridLines ? line >= gridLines[0] && line <= gridLines[1] : wordsElsewhere,
  );
  if (!gridLines || !wordsElsewhere) refuseSecondPuzzle(all);
  // The lines that the user names may be those of the key.
  const lines = gridLines ? all : withoutKeySection(all, notify);
  const rows = findGrid(lines, search);
  const grid = assembleGrid(rows, notify);
  const first = (rows[0] as RowLine).line.number;
  const last = (rows.at(-1) as RowLine).line.number;
  const aside = rows.flatMap(({ line, aside: text }): Line[] =>
    text ? [{ ...line, text, gap: "none" }] : [],
  );
  const below = lines.filter(({ number }) => number > last);
  // A list beside the grid may be longer than the grid is high.
  const pastAside = below.findIndex(({ text }) => !aside[0] || !FAR_TO_THE_RIGHT.test(text));
  const overhang = below.splice(0, pastAside < 0 ? below.length : pastAside);
  const above = lines.filter(({ number }) => number < first);
  const around = [withoutGridLabels(above, grid, notify), aside.concat(overhang), below];

  const context = { ...search, grid };
  const listed = wordsElsewhere ? [] : listsOn(around, context);
  const others = around.flatMap((side, index) => linesAround(listed[index] ?? [], side));
  const title = passOver(others, first, search);
  const lists = listed.map((list) => readListLines(list, context));
  const words = ([] as string[]).concat(...lists.map((list) => list.words));
  return { title: title ?? lists.find((list) => list.title)?.title, grid, words };
}
