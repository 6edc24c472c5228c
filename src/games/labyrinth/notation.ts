// Maps as text: "..>v/1..o/...1" is three rows. A treasure hunt adds lines for walls and exits.

import type { Size } from "../../common/size.ts";
import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import {
  ARSENAL,
  EXIT,
  FAKE,
  FLOWS,
  flowOf,
  isPit,
  isRiver,
  LAND,
  type Maze,
  MIRROR,
  MOUTH,
  markAt,
  spotsMarked,
  TREASURE,
  WALL,
} from "./maze.ts";
import {
  cellAt,
  cellName,
  cellsOf,
  DIRECTIONS,
  edgeOf,
  isInside,
  neighbor,
  type Spot,
} from "./spots.ts";

const NOTATION = "Write . for land, < > ^ v for a river, o for its mouth, digits for pits.";

const HUNT_MARKS: readonly string[] = [MIRROR, ARSENAL, TREASURE, FAKE];
const LOOKALIKES: Readonly<Record<string, string>> = {
  ...{ "·": LAND, _: LAND, "-": LAND, "+": LAND, "?": LAND, "0": MOUTH },
  ...{ "↑": FLOWS.up, "↓": FLOWS.down, "←": FLOWS.left, "→": FLOWS.right },
};
const ROW_BREAKS = /[\r\n/\\|;]+/;
/** Includes what a chat puts around code. */
const SPACING = /[\s,`"'“”()[\]]+/;

export const plainMark = (typed: string): string => LOOKALIKES[typed] ?? typed;
export const isClassicMark = (mark: string): boolean =>
  mark === LAND || isRiver(mark) || isPit(mark);
export const isHuntMark = (mark: string): boolean => HUNT_MARKS.includes(mark);

/** The marks of each row. Without row breaks, spaces part the rows. */
function rowsIn(text: string): string[][] {
  // Phones turn three dots into an ellipsis.
  const plain = text.toLowerCase().replaceAll("…", "...").trim();
  return plain
    .split(ROW_BREAKS.test(plain) ? ROW_BREAKS : SPACING)
    .map((row) => [...row].filter((typed) => !SPACING.test(typed)).map(plainMark))
    .filter((row) => row.length > 0);
}

/** Whether the text is more likely a map than a mistyped move. */
export function looksLikeMap(text: string, { width }: Size): boolean {
  const marks = rowsIn(text).flat();
  return marks.length > width && marks.filter(isClassicMark).length > 0.75 * marks.length;
}

function checkCellCount(rows: readonly string[][], { width, height }: Size): void {
  const odd = rows.findIndex((row) => row.length !== width);
  if (rows.length === height && odd >= 0) {
    const found = counted(rows[odd]?.length ?? 0, "cell");
    throw new UserError(`Row ${odd + 1} has ${found}, but needs ${width}.`);
  }
  const count = rows.flat().length;
  if (count === width * height) return;
  const found = odd < 0 ? counted(rows.length, "row") : counted(count, "cell");
  throw new UserError(`That map has ${found}, but needs ${height} rows of ${width}.`);
}

function checkRiverFrom(maze: Maze, source: Spot): void {
  const passed = new Set<Spot>();
  let cell = source;
  for (let flow = flowOf(markAt(maze, cell)); flow; flow = flowOf(markAt(maze, cell))) {
    const river = `The river at ${cellName(cell)}`;
    if (passed.has(cell)) throw new UserError(`${river} flows in a circle.`);
    passed.add(cell);
    cell = neighbor(cell, flow);
    if (!isInside(maze, cell)) throw new UserError(`${river} flows off the map.`);
    if (!isRiver(markAt(maze, cell))) {
      throw new UserError(`${river} flows into ${cellName(cell)}, which is no river or mouth (o).`);
    }
  }
}

/** Throws a UserError unless every move on the map has an answer. */
export function checkMaze(maze: Maze): void {
  for (const cell of cellsOf(maze)) {
    checkRiverFrom(maze, cell);
    const mark = markAt(maze, cell);
    const ends = isPit(mark) ? spotsMarked(maze, mark) : null;
    if (ends && ends.length !== 2) {
      const places = ends.map(cellName).join(", ");
      throw new UserError(`Pit ${mark} has ${counted(ends.length, "end")} (${places}), not two.`);
    }
  }
}

function readCells(text: string, size: Size, isMark: (mark: string) => boolean): Maze {
  const rows = rowsIn(text);
  const stranger = rows.flat().find((mark) => !isMark(mark));
  if (stranger) throw new UserError(`"${stranger}" is not a mark. ${NOTATION}`);
  checkCellCount(rows, size);
  const cells = cellsOf(size);
  const marks = rows.flat().flatMap((mark, index) => (mark === LAND ? [] : [[cells[index], mark]]));
  const maze = { width: size.width, height: size.height, marks: Object.fromEntries(marks) };
  checkMaze(maze);
  return maze;
}

/** Reads what a player submits. Throws a UserError that names the fault. */
export function readClassicMap(text: string, size: Size): Maze {
  return readCells(text, size, isClassicMark);
}

const EDGE_LISTS = { walls: WALL, exits: EXIT } as const;

/** A name such as "B2-right" for each edge that could have the mark. Inner edges have two. */
function edgeNames(size: Size, mark: string): Map<string, Spot> {
  const edges = cellsOf(size).flatMap((cell) =>
    DIRECTIONS.map((side) => [`${cellName(cell)}-${side}`, edgeOf(cell, side)] as const),
  );
  return new Map(edges.filter(([, edge]) => isInside(size, edge) === (mark === WALL)));
}

/** Reads what `writeMaze` wrote. */
export function readMaze(text: string, size: Size): Maze {
  const [cells = "", ...lists] = text.trim().split(/\s+(?=walls|exits)/);
  const maze = readCells(cells, size, (mark) => isClassicMark(mark) || isHuntMark(mark));
  const marks = { ...maze.marks };
  for (const list of lists) {
    const [heading, ...names] = list.split(/\s+/);
    const mark = heading === "walls" ? WALL : EXIT;
    const edges = edgeNames(size, mark);
    for (const name of names) {
      const edge = edges.get(name);
      if (edge === undefined) {
        throw new UserError(`"${name}" is no place for ${heading}.`);
      }
      marks[edge] = mark;
    }
  }
  return { ...maze, marks };
}

export function writeMaze(maze: Maze): string {
  const rows = Array.from({ length: maze.height }, (_, row) =>
    Array.from({ length: maze.width }, (_, column) => markAt(maze, cellAt(column, row))).join(""),
  );
  const lists = Object.entries(EDGE_LISTS).flatMap(([heading, mark]) => {
    const edges = spotsMarked(maze, mark);
    if (edges.length === 0) return [];
    const names = [...edgeNames(maze, mark)];
    const named = edges.map((edge) => names.find(([, spot]) => spot === edge)?.[0]);
    return [`${heading} ${named.join(" ")}`];
  });
  return [rows.join("/"), ...lists].join("\n");
}
