// Reads a board that someone has drawn in a text editor or a spreadsheet, one mark a cell.
import {
  drawnLines,
  EMPTY_MARK,
  type Legend,
  type Line,
  markFor,
  SPACING,
} from "./sketch-lines.ts";
import { UserError } from "./user-error.ts";

export { EMPTY_MARK, type Legend };

const SEPARATORS = [",", ";", "\t"];
const FRAME_SIDE = /[|│┃║]/g;

/** One character a cell, less the frame, the indentation and any space between the cells. */
function cellsByColumn(lines: readonly Line[], { minWidth, maxWidth }: Legend): string[][] {
  const isFramed = lines.every(({ text }) => text.trim() === "" || text.search(FRAME_SIDE) >= 0);
  const texts = lines.map(({ text }) =>
    isFramed
      ? text
          .slice(text.search(FRAME_SIDE) + 1)
          .trimEnd()
          .replace(FRAME_SIDE, "")
      : text.trimEnd(),
  );
  const drawn = texts.filter((text) => text.trim() !== "");
  const end = Math.max(...drawn.map((text) => text.trimEnd().length));
  const margin = Math.min(...drawn.map((text) => text.search(/\S/)));
  // On a board of fixed width a margin is empty cells, unless there is no room for it.
  const isIndented = !isFramed && (minWidth < maxWidth || end > maxWidth);
  const rows = texts.map((text) => [...text.slice(isIndented ? margin : 0)]);
  const width = Math.max(...rows.map((row) => row.length));
  const isSpaced =
    (width > maxWidth || width > 2 * minWidth - 2) &&
    rows.every((row) => row.every((character, x) => x % 2 === 0 || character.trim() === ""));
  return isSpaced ? rows.map((row) => row.filter((_, x) => x % 2 === 0)) : rows;
}

/** Where empty cells are left blank, spacing is part of the drawing. */
function cellsByPosition(
  lines: readonly Line[],
  separator: string | undefined,
  legend: Legend,
): string[][] {
  const rows = separator
    ? lines.map(({ text }) => text.split(separator))
    : cellsByColumn(lines, legend);
  const width = rows.reduce((most, row) => Math.max(most, row.length), legend.minWidth);
  checkSize(width, rows.length, legend);
  return rows.map((row) =>
    Array.from({ length: width }, (_, x) => row[x]?.replace(SPACING, "") ?? ""),
  );
}

function checkSize(width: number, height: number, { maxWidth, maxHeight }: Legend): void {
  if (width > maxWidth) throw new UserError(`it is ${width} cells wide; the limit is ${maxWidth}`);
  if (height > maxHeight) throw new UserError(`it has ${height} rows; the limit is ${maxHeight}`);
}

/** Gives rows of equal length in the legend's marks, or throws a UserError that names the line. */
export function readSketch(source: string, legend: Legend): string[] {
  const drawing = drawnLines(source, legend);
  if (drawing.length === 0) throw new UserError(`there is no drawing in it. ${legend.advice}`);

  const marksEmptyCells = drawing.some(({ visible }) =>
    visible.some((character) => markFor(character, legend) === EMPTY_MARK),
  );
  const separator = SEPARATORS.find((candidate) =>
    drawing.some(({ text }) => text.trim().includes(candidate)),
  );
  // A line with nothing to see is a row of empty cells only where such a row would look like that.
  const isRow = ({ text, visible }: Line): boolean =>
    visible.length > 0 || (!marksEmptyCells && text.includes(separator ?? ""));
  const lines = drawing.filter(isRow);
  checkSize(0, lines.length, legend);
  const rows = marksEmptyCells
    ? lines.map((line) => line.visible)
    : cellsByPosition(lines, separator, legend);
  const width = rows[0]?.length ?? 0;
  checkSize(width, rows.length, legend);
  if (width < legend.minWidth) {
    throw new UserError(
      `line ${lines[0]?.number} has ${width} cells, but a row needs ${legend.minWidth}`,
    );
  }

  return rows.map((cells, y) => {
    const place = `line ${lines[y]?.number}`;
    const marks = cells.map((cell) => {
      const mark = cell === "" ? EMPTY_MARK : [...cell].length === 1 && markFor(cell, legend);
      if (!mark) throw new UserError(`${place}: "${cell}" is not a mark. ${legend.advice}`);
      return mark;
    });
    if (marks.length !== width) {
      throw new UserError(`${place} has ${marks.length} cells, but the first row has ${width}`);
    }
    return marks.join("");
  });
}
