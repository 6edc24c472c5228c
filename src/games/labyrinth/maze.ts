// A map, and how it answers a move.
import type { Size } from "../../common/size.ts";
import {
  DIRECTIONS,
  type Direction,
  edgeOf,
  isInside,
  neighbor,
  OPPOSITE,
  type Spot,
} from "./spots.ts";

export const LAND = ".";
export const FLOWS = { up: "^", down: "v", left: "<", right: ">" } as const;
export const MOUTH = "o";
export const MIRROR = "m";
export const ARSENAL = "a";
export const TREASURE = "t";
export const FAKE = "f";
/** On an inner edge. */
export const WALL = "#";
/** On an edge of the border. */
export const EXIT = "e";

/** A pit's mark is the number of its pair. Land, open edges and the border have no mark. */
export type Marks = Readonly<Record<Spot, string>>;

export interface Maze extends Size {
  readonly marks: Marks;
}

export type Answer = "wall" | "exit" | "land" | "arsenal" | "river" | `pit ${string}`;

export interface Arrival {
  readonly answer: Answer;
  /** The cell stepped on, before a river or a pit had its way. */
  readonly entered: Spot;
  readonly to: Spot;
}

export const markAt = ({ marks }: Pick<Maze, "marks">, spot: Spot): string => marks[spot] ?? LAND;
export const isPit = (mark: string): boolean => mark >= "1" && mark <= "9";
export const isRiver = (mark: string): boolean => mark === MOUTH || flowOf(mark) !== undefined;

export function flowOf(mark: string): Direction | undefined {
  return DIRECTIONS.find((direction) => FLOWS[direction] === mark);
}

export function spotsMarked({ marks }: Maze, mark: string): Spot[] {
  return Object.keys(marks)
    .map(Number)
    .filter((spot) => marks[spot] === mark);
}

export function withoutMark(marks: Marks, spot: Spot): Marks {
  const { [spot]: _removed, ...others } = marks;
  return others;
}

function mouthOf(maze: Maze, cell: Spot): Spot {
  const flow = flowOf(markAt(maze, cell));
  return flow ? mouthOf(maze, neighbor(cell, flow)) : cell;
}

/** What happens to someone who steps on a cell, or starts there. A mirror passes for land. */
export function enter(maze: Maze, entered: Spot): Arrival {
  const mark = markAt(maze, entered);
  if (isRiver(mark)) return { answer: "river", entered, to: mouthOf(maze, entered) };
  if (isPit(mark)) {
    const otherEnd = spotsMarked(maze, mark).find((end) => end !== entered) ?? entered;
    return { answer: `pit ${mark}`, entered, to: otherEnd };
  }
  return { answer: mark === ARSENAL ? "arsenal" : "land", entered, to: entered };
}

/** At a wall or an exit the walker stays, and the cell that they stand on does nothing anew. */
export function move(maze: Maze, from: Spot, wish: Direction): Arrival {
  const direction = markAt(maze, from) === MIRROR ? OPPOSITE[wish] : wish;
  const edge = edgeOf(from, direction);
  const mark = markAt(maze, edge);
  if (mark === EXIT) return { answer: "exit", entered: from, to: from };
  if (mark === WALL || !isInside(maze, edge)) return { answer: "wall", entered: from, to: from };
  return enter(maze, neighbor(from, direction));
}
