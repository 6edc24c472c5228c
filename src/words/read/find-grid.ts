// Decides which lines of a text are the grid.
import { UserError } from "../../common/user-error.ts";
import { fitsCell, mayBeDigraph } from "../digraphs.ts";
import { drawnShape, letterCount, lineRange, notARow } from "./assemble.ts";
import { commonest, countWhere, SAMPLE_SIZE } from "./evidence.ts";
import { countsUp, headingOf, sizeOf } from "./labels.ts";
import { type Line, type Lines, linesAround, runsOf, sectionAt } from "./lines.ts";
import { NAME_THE_GRID, type Notify, refusal } from "./notes.ts";
import { areaOf, partedRow, type RowLine, type Run, runsOfRows, solidRow } from "./rows.ts";
import { findSolidGrid, wordsHeld } from "./solid-grid.ts";

export interface GridSearch {
  readonly gridLines: readonly [first: number, last: number] | undefined;
  readonly wordsElsewhere: boolean;
  readonly notify: Notify;
}

/** Rows that are indented to line up, and are not equally long, have spaces for their holes. */
function solidShape(lines: Lines): Run | undefined {
  const isEven = lines.every(({ text }) => text.trim().length === lines[0]?.text.trim().length);
  const isSpacedOut = lines.every(({ text }) => text.trim().includes(" ") && !/\S{4}/.test(text));
  return isEven || isSpacedOut ? undefined : drawnShape(lines, false);
}

/** For lines that can only be rows, where any two or three letters may be a cell. */
function asRows(lines: Lines): Run {
  const asRow = (line: Line): RowLine => {
    const cells = line.text.includes(" ") ? line.text.trim().split(/ +/) : [];
    if (cells.some(mayBeDigraph) && cells.length > 1 && cells.every(fitsCell))
      return { line, cells };
    const row = partedRow(line) ?? solidRow(line);
    if (row === undefined) throw notARow(line);
    return row;
  };
  return solidShape(lines) ?? lines.map(asRow);
}

/** The lines under a heading such as `[puzzle]`, and whether nothing but rows can be there. */
function gridSection(lines: Lines, wordsElsewhere: boolean): { lines: Lines; exact: boolean } {
  const start = lines.findIndex(({ text }) => headingOf(text) === "grid");
  const [heading, ...section] = sectionAt(lines, start, ({ text }) => headingOf(text));
  if (heading === undefined) return { lines, exact: false };
  if (section.length === 0) throw refusal(heading.number, "the grid under this heading is empty");
  const listed = wordsElsewhere || lines.some(({ text }) => headingOf(text) === "words");
  const exact = listed && heading.text.includes("[");
  return { lines: exact ? section : lines.slice(start + 1), exact };
}

const isSound = (row: RowLine): boolean => row.flaw === undefined && letterCount(row) > 1;

/** Takes off a title in spaced capitals, or a phrase such as "A to Z", at either end. */
function withoutStrays(run: Run): Run {
  const width = commonest(run.map(letterCount));
  // The gaps between the rows are listed from that end inwards.
  const isStray = (row: RowLine, [gap, innerGap]: readonly Line["gap"][]): boolean => {
    const difference = Math.abs(letterCount(row) - width);
    const setApart = gap !== "none" && innerGap !== undefined && innerGap !== gap;
    if (row.flaw !== undefined) return setApart || difference > 2;
    return setApart && difference > 0 && !countsUp(row.cells);
  };
  const gapsIn = (rows: Run): Line["gap"][] => rows.slice(1).map(({ line }) => line.gap);
  const rows = run[1] && isStray(run[0] as RowLine, gapsIn(run)) ? run.slice(1) : run;
  return rows[1] && isStray(rows.at(-1) as RowLine, gapsIn(rows).reverse())
    ? rows.slice(0, -1)
    : rows;
}

function refuseSecondGrid(lines: Lines, upper: Run, lower: Run): never {
  const after = lines.indexOf((upper.at(-1) as RowLine).line) + 1;
  const [between, next] = [lines[after] as Line, (lower[0] as RowLine).line];
  if (lines[after + 1] === next && between.gap === next.gap && between.gap === "none")
    throw notARow(between);
  const both = `lines ${lineRange(upper)} and lines ${lineRange(lower)}`;
  throw refusal(next.number, `${both} both look like a grid; ${NAME_THE_GRID}`);
}

/** Little else looks like cells that are parted by spaces or separators, so the most such rows win. */
function findSeparatedGrid(lines: Lines, isSize: (line: Line) => boolean): Run | undefined {
  const runs = runsOfRows(lines, (line) => (isSize(line) ? undefined : partedRow(line)))
    .filter((run) => run.some(isSound))
    .map(withoutStrays);
  const [best, ...others] = runs.toSorted((a, b) => areaOf(b) - areaOf(a));
  const width = commonest(best?.map(letterCount) ?? []);
  const rival = others.find((run) => run.some((row) => isSound(row) && letterCount(row) === width));
  const [upper, lower] = runs.filter((run) => run === best || run === rival);
  return upper && lower ? refuseSecondGrid(lines, upper, lower) : best;
}

const GRID_OVER_TITLE = 4;

export function findGrid(all: Lines, search: GridSearch): Run {
  const { gridLines, wordsElsewhere } = search;
  if (gridLines !== undefined) {
    const [first, last] = gridLines;
    const named = all.filter(({ number }) => number >= first && number <= last);
    if (named.length === 0)
      throw new UserError(`the grid is empty: lines ${first}-${last} hold nothing`);
    return asRows(named);
  }

  const { lines, exact } = gridSection(all, wordsElsewhere);
  const sample = lines.slice(0, SAMPLE_SIZE);
  const digitsAreCells =
    countWhere(sample, ({ text }) => /^[\d\s,;|"]+$/.test(text)) > Math.max(2, sample.length / 2);
  const isSize = ({ text }: Line): boolean => !digitsAreCells && sizeOf(text) !== undefined;
  const rowsOnly = exact ? lines.filter((line) => !isSize(line)) : [];
  if (rowsOnly.length > 0) return asRows(rowsOnly);

  const separated = findSeparatedGrid(lines, isSize);
  // A lone row of spaced letters may be a title over a far larger grid.
  const isTitle =
    separated?.length === 1 && largestBlock(lines) >= GRID_OVER_TITLE * areaOf(separated);
  const shape = findShape(lines, wordsElsewhere);
  if (shape && areaOf(shape) > areaOf(separated ?? [])) return shape;
  if (separated && !isTitle) return separated;
  // What follows a heading such as `Words:` is no grid, unless there is none before it.
  const listStart = lines.findIndex(({ text }) => headingOf(text) === "words");
  const above = lines.slice(0, Math.max(listStart, 0));
  const isAbove = countWhere(above, solidRow) > 1 && /[:[]/.test(lines[listStart]?.text ?? "");
  const [part, isListless] = isAbove ? [above, true] : [lines, wordsElsewhere];
  const asRow = (line: Line): RowLine | undefined =>
    isSize(line) || headingOf(line.text) ? undefined : solidRow(line);
  const stretches = runsOfRows(part, asRow);
  if (stretches[0])
    return findSolidGrid(stretches, part, { ...search, wordsElsewhere: isListless });
  if (lines.length === 0) throw new UserError("the grid is empty: there is nothing to read");
  const cause = `no grid starts here or below; a grid is rows of equally many letters. If there is one, ${NAME_THE_GRID}`;
  throw refusal(lines[0]?.number ?? 1, cause);
}

/** A centred list looks like a shape too, so a shape must hold some of the other lines, or outweigh them. */
function findShape(lines: Lines, wordsElsewhere: boolean): Run | undefined {
  for (const paragraph of runsOf(lines, ({ gap }) => gap === "none").slice(0, SAMPLE_SIZE)) {
    // A grid and a list that touch may differ in their margins.
    const margins = runsOf(paragraph, (a, b) => a.text.search(/\S/) === b.text.search(/\S/));
    const shape = margins.length > 2 || wordsElsewhere ? solidShape(paragraph) : undefined;
    const others = shape ? linesAround(paragraph, lines) : [];
    if (shape && (wordsElsewhere ? areaOf(shape) > largestBlock(others) : wordsHeld(shape, others)))
      return shape;
  }
  return undefined;
}

/** The most characters in any block of equally long lines. */
function largestBlock(lines: Lines): number {
  const blocks = runsOf(lines, (line, above) => line.text.length === above.text.length);
  const sizes = blocks.map((block) => block.length * (block[0] as Line).text.length);
  return sizes.reduce((most, size) => Math.max(most, size), 0);
}
