// A player's sketch: a sheet the size of the map, and spare columns beside it for loose pieces.

import type { Size } from "../../common/size.ts";
import { UserError } from "../../common/user-error.ts";
import type { PointerPhase } from "../../kernel/game.ts";
import {
  ARSENAL,
  EXIT,
  FLOWS,
  isRiver,
  LAND,
  type Maze,
  MIRROR,
  MOUTH,
  TREASURE,
  WALL,
  withoutMark,
} from "./maze.ts";
import { checkMaze } from "./notation.ts";
import {
  cellName,
  cellsOf,
  type Direction,
  directionToward,
  edgeOf,
  isCell,
  isEdge,
  isInside,
  isOnBorder,
  MAX_SIDE,
  neighbor,
  OPPOSITE,
  type Spot,
} from "./spots.ts";
import { isHunt, type LabyrinthState, type Notepad } from "./state.ts";

/** A river whose flow is not known yet. */
export const WATER = "~";

export function padSize({ maze }: LabyrinthState): Size {
  return { width: MAX_SIDE, height: maze.height };
}

/** Null erases. */
export function marked(pad: Notepad, spot: Spot, mark: string | null): Notepad {
  const marks = mark === null ? withoutMark(pad.marks, spot) : { ...pad.marks, [spot]: mark };
  return { ...pad, marks };
}

/** The cell's next mark, of those that this game has; after the last, none. */
export function withNextMark(state: LabyrinthState, pad: Notepad, cell: Spot): Notepad {
  const pits = Array.from({ length: state.options.pits }, (_, index) => String(index + 1));
  const hunt = isHunt(state) ? [TREASURE, ARSENAL, MIRROR] : [];
  const cycle = [LAND, WATER, MOUTH, ...pits, ...hunt];
  const next = cycle[cycle.indexOf(pad.marks[cell] ?? "") + 1];
  return { ...marked(pad, cell, next ?? null), pen: cell, tool: null };
}

/** Puts up or takes down a wall. The map's border is a wall already, so there it is an exit. */
export function withEdgeToggled(state: LabyrinthState, pad: Notepad, edge: Spot): Notepad {
  const mark = isOnBorder(state.maze, edge) ? EXIT : WALL;
  const isOnMap = mark === EXIT || isInside(state.maze, edge);
  if (isOnMap && !isHunt(state)) return pad;
  return marked(pad, edge, pad.marks[edge] ? null : mark);
}

/** Draws a river on by one cell. It ends in a mouth, unless it joins one drawn before. */
function withRiver(pad: Notepad, direction: Direction): Notepad {
  const pen = neighbor(pad.pen, direction);
  const flowing = { ...marked(pad, pad.pen, FLOWS[direction]), pen };
  const ahead = pad.marks[pen] ?? LAND;
  const isDownstream = isRiver(ahead) && ahead !== FLOWS[OPPOSITE[direction]];
  return isDownstream ? flowing : marked(flowing, pen, MOUTH);
}

export function withPenMoved(state: LabyrinthState, pad: Notepad, direction: Direction): Notepad {
  if (pad.tool === "wall") {
    return { ...withEdgeToggled(state, pad, edgeOf(pad.pen, direction)), tool: null };
  }
  const pen = neighbor(pad.pen, direction);
  if (!isInside(padSize(state), pen)) return pad;
  return pad.tool === "river" ? withRiver(pad, direction) : { ...pad, pen };
}

/** A quick drag skips cells, so the river goes straight on until it has caught up. */
function draggedTo(pad: Notepad, cell: Spot): Notepad {
  const direction = directionToward(pad.pen, cell);
  return direction ? draggedTo({ ...withRiver(pad, direction), pressed: null }, cell) : pad;
}

/** A click marks a cell or an edge, and a drag draws a river. */
export function pointedAt(
  state: LabyrinthState,
  pad: Notepad,
  phase: PointerPhase,
  spot: Spot,
): Notepad {
  if (phase === "down") {
    if (!isCell(spot)) return { ...pad, pressed: spot, tool: null };
    return { ...pad, pressed: spot, pen: spot, tool: "river" };
  }
  if (phase === "drag") return pad.tool === "river" && isCell(spot) ? draggedTo(pad, spot) : pad;
  const lifted = { ...pad, pressed: null, tool: null };
  if (pad.pressed !== spot) return lifted;
  if (isCell(spot)) return withNextMark(state, lifted, spot);
  return isEdge(spot) ? withEdgeToggled(state, lifted, spot) : lifted;
}

/** The sheet as a map, with blank cells for land. Throws a UserError if it is not a whole one. */
export function sketchedMap({ maze }: LabyrinthState, pad: Notepad): Maze {
  const marks: Record<Spot, string> = {};
  for (const cell of cellsOf(maze)) {
    const mark = pad.marks[cell] ?? LAND;
    if (mark === WATER) throw new UserError(`Which way does the river at ${cellName(cell)} flow?`);
    if (mark !== LAND) marks[cell] = mark;
  }
  const sketch = { width: maze.width, height: maze.height, marks };
  checkMaze(sketch);
  return sketch;
}
