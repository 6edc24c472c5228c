// The notepad and the real map as grids. Edges get cells of their own, for walls and trails.

import type { Size } from "../../common/size.ts";
import type { Cell, Color, GridPanel, Layer } from "../../kernel/frame.ts";
import type { Seat } from "../../kernel/game.ts";
import { layerOf } from "../../kernel/sprite.ts";
import { DARKNESS, pen, walker } from "./art.ts";
import {
  EXIT,
  FAKE,
  isPit,
  isRiver,
  LAND,
  type Marks,
  spotsMarked,
  TREASURE,
  WALL,
  withoutMark,
} from "./maze.ts";
import { padSize, WATER } from "./notepad.ts";
import { flowOver, sceneryAt } from "./scenery.ts";
import { columnName, isCell, isEdge, isOnBorder, type Spot, spotAt, yOf } from "./spots.ts";
import { hasStarted, type LabyrinthState, type Notepad, positionOf } from "./state.ts";

const SEAT_COLORS: readonly Color[] = [
  ...(["yellow", "pink", "lime", "orange"] as const),
  ...(["cyan", "red", "green", "purple"] as const),
];
const GAP: Cell = { shape: "none", color: "plain" };
const FLOOR: Cell = { shape: "floor", color: "plain" };
const STREAM: Cell = { shape: "block", color: "cyan", text: " " };
const STONE: Cell = { shape: "wall", color: "gray" };

export const seatColor = (seat: Seat): Color => SEAT_COLORS[seat] ?? "plain";

function markCell(mark: string): Cell {
  if (mark === WALL) return STONE;
  if (mark === LAND) return { shape: "none", color: "green", text: "+" };
  if (mark === WATER || isRiver(mark)) return { shape: "block", color: "cyan", text: mark };
  if (isPit(mark)) return { shape: "block", color: "purple", text: mark };
  const color = mark === EXIT ? "lime" : mark === TREASURE ? "yellow" : "orange";
  return { shape: "none", color, text: mark.toUpperCase() };
}

function spotCell(mapSize: Size, marks: Marks, spot: Spot): Cell {
  const mark = marks[spot];
  if (mark) return markCell(mark);
  if (isOnBorder(mapSize, spot)) return STONE;
  if (isCell(spot)) return FLOOR;
  return flowOver(marks, spot) ? STREAM : GAP;
}

function lattice(size: Size, draw: (spot: Spot) => Cell): Omit<GridPanel, "name" | "column"> {
  const width = 2 * size.width + 1;
  const height = 2 * size.height + 1;
  const ruler = (length: number, name: (index: number) => string): string[] =>
    Array.from({ length }, (_, at) => (at % 2 === 1 ? name((at - 1) / 2) : " "));
  return {
    kind: "grid",
    width,
    height,
    cells: Array.from({ length: width * height }, (_, index) =>
      draw(spotAt(index % width, Math.floor(index / width))),
    ),
    border: "solid",
    backdrop: DARKNESS,
    rulers: { columns: ruler(width, columnName), rows: ruler(height, (row) => String(row + 1)) },
  };
}

export function notepadGrid(state: LabyrinthState, pad: Notepad, title: string): GridPanel {
  const grid = lattice(padSize(state), (spot) => {
    const cell = spotCell(state.maze, pad.marks, spot);
    const layers = sceneryAt(state.maze, pad.marks, spot, false);
    if (spot !== pad.pen) return { ...cell, layers };
    layers.push(layerOf(pen(pad.tool !== null), { name: "pen" }));
    // Without colour, an empty cursor would look like two river marks.
    return { shape: "cursor", color: pad.tool ? "lime" : "yellow", text: cell.text ?? "*", layers };
  });
  const panel = { ...grid, name: "notepad", column: 0, title, takesPointer: true };
  if (pad.tool !== "wall") return panel;
  const spotOf = (index: number): Spot =>
    spotAt(index % grid.width, Math.floor(index / grid.width));
  return { ...panel, targets: [...grid.cells.keys()].filter((index) => isEdge(spotOf(index))) };
}

/** The edges that have been crossed, in the walker's colour, or plain if there were several. */
function trails({ players }: LabyrinthState): Map<Spot, Cell> {
  const crossed = new Map<Spot, Cell>();
  for (const [seat, { path }] of players.entries()) {
    for (const [index, { entered }] of path.entries()) {
      const from = path[index - 1]?.to ?? entered;
      if (from === entered) continue;
      const edge = (from + entered) / 2;
      const isShared = (crossed.get(edge)?.color ?? seatColor(seat)) !== seatColor(seat);
      const text = yOf(from) === yOf(entered) ? "-" : "|";
      crossed.set(edge, { shape: "none", color: isShared ? "plain" : seatColor(seat), text });
    }
  }
  return crossed;
}

/** A plain dot would be the faint one of a floor, so that of several walkers gets an exact colour. */
function footprint({ color }: Cell): Layer {
  return color === "plain"
    ? { shape: "floor", color: "cyan", rgb: 0xffffff }
    : { shape: "floor", color };
}

/** The map's marks with the treasures where they lie now. */
function presentMarks({ maze, treasures }: LabyrinthState): Marks {
  const hidingPlaces = [TREASURE, FAKE].flatMap((mark) => spotsMarked(maze, mark));
  const marks = { ...hidingPlaces.reduce(withoutMark, maze.marks) };
  for (const { cell, kind } of treasures) marks[cell] ??= kind === "real" ? TREASURE : FAKE;
  return marks;
}

/** The secret itself: only for practice, or at the end, when it shows where the treasures were. */
export function mapGrid(state: LabyrinthState, isOver: boolean): GridPanel {
  const { maze, players } = state;
  const marks = isOver ? maze.marks : presentMarks(state);
  const crossed = trails(state);
  const grid = lattice(maze, (spot) => {
    const ground = spotCell(maze, marks, spot);
    const trail = crossed.get(spot);
    const cell = ground === STREAM ? { ...STREAM, text: trail?.text ?? " " } : (trail ?? ground);
    const seat = players.findIndex((player) => hasStarted(player) && positionOf(player) === spot);
    const layers = sceneryAt(maze, marks, spot, true);
    if (trail) layers.push(footprint(trail));
    if (seat < 0) return { ...cell, layers };
    layers.push(layerOf(walker(seat), { name: `walker ${seat}` }));
    return { shape: "cursor", color: seatColor(seat), text: cell.text ?? "@", layers };
  });
  return { ...grid, name: "map", column: 1, title: "Map" };
}
