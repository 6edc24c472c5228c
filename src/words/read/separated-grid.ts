// Finds a grid whose cells are parted by spaces or separators. Little else looks like one.

import { quoted } from "../excerpts.ts";
import { letterCount } from "./assemble.ts";
import { commonest } from "./evidence.ts";
import { countsUp, sizeOf } from "./labels.ts";
import type { Line } from "./lines.ts";
import { NAME_THE_GRID, refusal } from "./notes.ts";
import { lineRange, loneCellRow, type RowLine, separatedRow } from "./rows.ts";

function runsOfRows(lines: readonly Line[], digitsAreCells: boolean): RowLine[][] {
  const runs: RowLine[][] = [[]];
  for (const line of lines) {
    const row =
      separatedRow(line) ??
      (line.text.length > 1 && /[\s,;|]/.test(line.text) ? loneCellRow(line) : undefined);
    const run = runs.at(-1) as RowLine[];
    if (row !== undefined && (digitsAreCells || sizeOf(line.text) === undefined)) run.push(row);
    else if (run.length > 0) runs.push([]);
  }
  return runs.filter((run) => run.some((row) => row.flaw === undefined && letterCount(row) > 1));
}

/** Takes off a title in spaced capitals, or a phrase such as "A to Z", at either end. */
function withoutStrays(run: readonly RowLine[]): readonly RowLine[] {
  const width = commonest(run.map(letterCount));
  const isStray = (row: RowLine, gap: Line["gap"], innerGap: Line["gap"] | undefined): boolean => {
    const difference = Math.abs(letterCount(row) - width);
    const setApart = gap !== "none" && innerGap !== undefined && innerGap !== gap;
    if (row.flaw !== undefined) return setApart || difference > 2;
    return setApart && difference > 0 && !countsUp(row.cells);
  };
  const [first, second, third] = run;
  const rows =
    first && second && isStray(first, second.line.gap, third?.line.gap) ? run.slice(1) : run;
  const last = rows.at(-1) as RowLine;
  const endsAstray =
    rows.length > 1 &&
    isStray(last, last.line.gap, rows.length > 2 ? rows.at(-2)?.line.gap : undefined);
  return endsAstray ? rows.slice(0, -1) : rows;
}

export function areaOf(rows: readonly RowLine[]): number {
  return rows.reduce((area, row) => area + row.cells.length, 0);
}

function refuseSecondGrid(
  lines: readonly Line[],
  upper: readonly RowLine[],
  lower: readonly RowLine[],
): never {
  const after = lines.indexOf((upper.at(-1) as RowLine).line) + 1;
  const between = lines[after] as Line;
  const next = (lower[0] as RowLine).line;
  if (lines[after + 1] === next && between.gap === next.gap && between.gap === "none") {
    throw refusal(
      between.number,
      `${quoted(between.text)} is inside the grid, but is not a row of single letters`,
    );
  }
  throw refusal(
    next.number,
    `lines ${lineRange(upper)} and lines ${lineRange(lower)} both look like a grid; ${NAME_THE_GRID}`,
  );
}

export function findSeparatedGrid(
  lines: readonly Line[],
  digitsAreCells: boolean,
): readonly RowLine[] | undefined {
  const runs = runsOfRows(lines, digitsAreCells).map(withoutStrays);
  const [best, ...others] = runs.toSorted((a, b) => areaOf(b) - areaOf(a));
  if (best === undefined) return undefined;
  const width = commonest(best.map(letterCount));
  const rival = others.find((run) =>
    run.some((row) => row.flaw === undefined && letterCount(row) === width),
  );
  if (rival === undefined) return best;
  return runs.indexOf(best) < runs.indexOf(rival)
    ? refuseSecondGrid(lines, best, rival)
    : refuseSecondGrid(lines, rival, best);
}
