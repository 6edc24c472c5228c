// A map that is only partly known. Cells count in reading order, so that a chart is one small array.
import { CELLS_PER_WALL } from "../generate.ts";
import type { Answer } from "../maze.ts";
import { type LabyrinthOptions, sizeOf } from "../options.ts";
import { Effort } from "./effort.ts";
import type { Way } from "./knowledge.ts";

/** A mark for each cell and then, in a treasure hunt, one for each of its four sides. Never changed once shared. */
export type Chart = Uint8Array;

export const UNKNOWN = 0;
export const CELL = {
  /** Land that nobody has left yet, which may be the mirror. */
  landOrMirror: 1,
  land: 2,
  mirror: 3,
  arsenal: 4,
  /** Plus the pair's number. */
  pit: 10,
  /** Plus the cell of its mouth. */
  river: 100,
} as const;
export const SIDE = { open: 1, wall: 2, fallenWall: 3, border: 4, exit: 5 } as const;

export const OUTSIDE = -1;
export const WAYS: readonly Way[] = [0, 1, 2, 3];
const STEPS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

const opposite = (way: Way): Way => way ^ 1;
const isRiver = (mark: number): boolean => mark >= CELL.river;
export const isPit = (mark: number): boolean => mark > CELL.pit && mark < CELL.river;

/** What a chart says of a move. */
export interface Forecast {
  /** Undefined if the cell that it enters is unknown. */
  readonly answer: Answer | undefined;
  readonly to: number;
  /** It goes through a side which nobody has tried. The answer is then the likelier one. */
  readonly isUntried: boolean;
}

/** What everybody is told of the map, and how charts of it are read. */
export class Terrain {
  readonly options: LabyrinthOptions;
  readonly width: number;
  readonly height: number;
  readonly cells: number;
  readonly isHunt: boolean;
  readonly walls: number;
  readonly effort = new Effort();
  readonly #neighbors: number[] = [];
  /** Between each two cells. */
  readonly #distances: Uint8Array;

  constructor(options: LabyrinthOptions) {
    const { width, height } = sizeOf(options.size);
    this.options = options;
    this.width = width;
    this.height = height;
    this.cells = width * height;
    this.isHunt = options.preset === "treasure";
    this.walls = this.isHunt ? Math.round(this.cells / CELLS_PER_WALL) : 0;
    this.#distances = new Uint8Array(this.cells ** 2);
    for (let cell = 0; cell < this.cells; cell++) {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      for (const [dx, dy] of STEPS) {
        const [x, y] = [column + dx, row + dy];
        this.#neighbors.push(x >= 0 && x < width && y >= 0 && y < height ? y * width + x : OUTSIDE);
      }
      for (let other = 0; other < this.cells; other++)
        this.#distances[cell * this.cells + other] =
          Math.abs(column - (other % width)) + Math.abs(row - Math.floor(other / width));
    }
  }

  blankChart(): Chart {
    return new Uint8Array(this.isHunt ? 5 * this.cells : this.cells);
  }

  neighbor(cell: number, way: Way): number {
    return this.#neighbors[4 * cell + way] as number;
  }

  distance(a: number, b: number): number {
    return this.#distances[a * this.cells + b] as number;
  }

  sideOf(chart: Chart, cell: number, way: Way): number {
    if (this.isHunt) return chart[this.cells + 4 * cell + way] as number;
    return this.neighbor(cell, way) === OUTSIDE ? SIDE.border : SIDE.open;
  }

  withSide(chart: Chart, cell: number, way: Way, mark: number): Chart {
    const copy = chart.with(this.cells + 4 * cell + way, mark);
    const beyond = this.neighbor(cell, way);
    if (beyond !== OUTSIDE) copy[this.cells + 4 * beyond + opposite(way)] = mark;
    return copy;
  }

  count(chart: Chart, mark: number): number {
    let count = 0;
    for (let cell = 0; cell < this.cells; cell++) if (chart[cell] === mark) count++;
    return count;
  }

  /** An inner side is counted from both of its cells. */
  countSides(chart: Chart, mark: number): number {
    let count = 0;
    for (let index = this.cells; index < chart.length; index++) if (chart[index] === mark) count++;
    return count;
  }

  mouthsOn(chart: Chart): number[] {
    const mouths: number[] = [];
    for (let cell = 0; cell < this.cells; cell++)
      if (chart[cell] === CELL.river + cell) mouths.push(cell);
    return mouths;
  }

  answerAt(chart: Chart, cell: number): Answer | undefined {
    const mark = chart[cell] as number;
    if (mark === UNKNOWN) return undefined;
    if (isRiver(mark)) return "river";
    if (isPit(mark)) return `pit ${mark - CELL.pit}`;
    return mark === CELL.arsenal ? "arsenal" : "land";
  }

  /** Where somebody ends up who steps on a cell. */
  restFrom(chart: Chart, cell: number): number {
    const mark = chart[cell] as number;
    if (isRiver(mark)) return mark - CELL.river;
    if (!isPit(mark)) return cell;
    const first = chart.indexOf(mark);
    return first === cell ? chart.indexOf(mark, first + 1) : first;
  }

  /** The way that somebody really goes. */
  turned(chart: Chart, cell: number, wish: Way): Way {
    return chart[cell] === CELL.mirror ? opposite(wish) : wish;
  }

  forecast(chart: Chart, from: number, wish: Way): Forecast {
    const way = this.turned(chart, from, wish);
    const side = this.sideOf(chart, from, way);
    const entered = this.neighbor(from, way);
    const isUntried = side === UNKNOWN;
    if (side === SIDE.wall || entered === OUTSIDE)
      return { answer: side === SIDE.exit ? "exit" : "wall", to: from, isUntried };
    return { answer: this.answerAt(chart, entered), to: this.restFrom(chart, entered), isUntried };
  }
}
