// Decides which lines of a text are the grid.
import { UserError } from "../../common/user-error.ts";
import { quoted } from "../excerpts.ts";
import { countWhere, SAMPLE_SIZE } from "./evidence.ts";
import { headingOf, sizeOf } from "./labels.ts";
import type { Line } from "./lines.ts";
import { NAME_THE_GRID, type Notify, refusal } from "./notes.ts";
import { loneCellRow, type RowLine, separatedRow, solidRow } from "./rows.ts";
import { areaOf, findSeparatedGrid } from "./separated-grid.ts";
import { findSolidGrid } from "./solid-grid.ts";

export interface GridSearch {
  readonly gridLines: readonly [first: number, last: number] | undefined;
  readonly wordsElsewhere: boolean;
  readonly notify: Notify;
}

function asRow(line: Line): RowLine {
  const row = separatedRow(line) ?? loneCellRow(line) ?? solidRow(line);
  if (row !== undefined) return row;
  throw refusal(
    line.number,
    `${quoted(line.text)} is inside the grid, but is not a row of single letters`,
  );
}

/** The lines under a heading such as `[puzzle]`, and whether nothing but rows can be there. */
function gridSection(
  lines: readonly Line[],
  wordsElsewhere: boolean,
): { lines: readonly Line[]; exact: boolean } {
  const start = lines.findIndex(({ text }) => headingOf(text) === "grid");
  const heading = lines[start];
  if (heading === undefined) return { lines, exact: false };
  const rest = lines.slice(start + 1);
  const end = rest.findIndex(({ text }) => headingOf(text) !== undefined);
  const section = end < 0 ? rest : rest.slice(0, end);
  if (section.length === 0) throw refusal(heading.number, "the grid under this heading is empty");
  const listed = wordsElsewhere || lines.some(({ text }) => headingOf(text) === "words");
  if (listed && heading.text.includes("[")) return { lines: section, exact: true };
  return { lines: rest, exact: false };
}

/** A grid is far larger than a title in spaced capitals. */
const GRID_OVER_TITLE = 4;

export function findGrid(all: readonly Line[], search: GridSearch): readonly RowLine[] {
  const { gridLines, wordsElsewhere, notify } = search;
  if (gridLines !== undefined) {
    const [first, last] = gridLines;
    const named = all.filter(({ number }) => number >= first && number <= last);
    if (named.length === 0)
      throw new UserError(`the grid is empty: lines ${first}-${last} hold nothing`);
    return named.map(asRow);
  }

  const { lines, exact } = gridSection(all, wordsElsewhere);
  const sample = lines.slice(0, SAMPLE_SIZE);
  const digitsAreCells =
    countWhere(sample, ({ text }) => /^[\d\s,;|"]+$/.test(text)) > Math.max(2, sample.length / 2);
  const rowsOnly = lines.filter(({ text }) => exact && (digitsAreCells || !sizeOf(text)));
  if (rowsOnly.length > 0) return rowsOnly.map(asRow);

  const separated = findSeparatedGrid(lines, digitsAreCells);
  if (separated !== undefined) {
    const block = separated.length > 1 ? 0 : largestBlock(lines);
    if (block < GRID_OVER_TITLE * areaOf(separated)) return separated;
  }
  // What follows a heading such as `Words:` is no grid, unless there is none before it.
  const listStart = lines.findIndex(({ text }) => headingOf(text) === "words");
  const above = listStart < 0 ? [] : lines.slice(0, listStart);
  const solid =
    countWhere(above, solidRow) > 1
      ? findSolidGrid(above, { digitsAreCells, wordsElsewhere: true, notify })
      : findSolidGrid(lines, { digitsAreCells, wordsElsewhere, notify });
  if (solid !== undefined) return solid;
  if (lines.length === 0) throw new UserError("the grid is empty: there is nothing to read");
  throw refusal(
    lines[0]?.number ?? 1,
    `no grid starts here or below; a grid is rows of equally many letters. If there is one, ${NAME_THE_GRID}`,
  );
}

/** The most characters in any block of equally long lines. */
function largestBlock(lines: readonly Line[]): number {
  let largest = 0;
  let current = 0;
  lines.forEach(({ text }, index) => {
    current = text.length + (text.length === lines[index - 1]?.text.length ? current : 0);
    largest = Math.max(largest, current);
  });
  return largest;
}
