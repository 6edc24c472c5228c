// What the painter's tools do. A cell is a character of the source: a pixel's digit, or a level's letter.

export type Grid = readonly (readonly string[])[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function widthOf(grid: Grid): number {
  return grid[0]?.length ?? 0;
}

export function gridOf(width: number, height: number, cellAt: (at: Point) => string): Grid {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cellAt({ x, y })),
  );
}

export function cellAt(grid: Grid, { x, y }: Point): string | undefined {
  return grid[y]?.[x];
}

/** Points outside the grid are passed over. */
function painted(grid: Grid, points: readonly Point[], cell: string): Grid {
  const rows = grid.map((row) => [...row]);
  for (const { x, y } of points) if (rows[y]?.[x] !== undefined) rows[y][x] = cell;
  return rows;
}

/** Without gaps, however fast the pointer has moved. */
function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function boxBetween(from: Point, to: Point): Point[] {
  const corners = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ];
  return corners.flatMap((corner) => [...lineBetween(from, corner), ...lineBetween(corner, to)]);
}

/** The cells that are like the first, and are joined to it by their sides. */
function areaAround(grid: Grid, start: Point): Point[] {
  const cell = cellAt(grid, start);
  const area = cell === undefined ? [] : [start];
  const width = widthOf(grid);
  const seen = new Set([start.y * width + start.x]);
  for (const { x, y } of area) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (cellAt(grid, next) !== cell || seen.has(next.y * width + next.x)) continue;
      seen.add(next.y * width + next.x);
      area.push(next);
    }
  }
  return area;
}

function withMirrorImages(grid: Grid, points: readonly Point[]): Point[] {
  return points.flatMap((point) => [point, { x: widthOf(grid) - 1 - point.x, y: point.y }]);
}

/** What leaves on one side comes in on the other, so nothing is lost. */
function shifted(grid: Grid, by: Point): Grid {
  const [width, height] = [widthOf(grid), grid.length];
  const wrapped = (value: number, size: number): number => ((value % size) + size) % size;
  return gridOf(
    width,
    height,
    ({ x, y }) =>
      cellAt(grid, { x: wrapped(x - by.x, width), y: wrapped(y - by.y, height) }) as string,
  );
}

export function flippedAcross(grid: Grid): Grid {
  return grid.map((row) => row.toReversed());
}

export function flippedDown(grid: Grid): Grid {
  return grid.toReversed();
}

/** A quarter turn, clockwise. */
export function turned(grid: Grid): Grid {
  return gridOf(
    grid.length,
    widthOf(grid),
    ({ x, y }) => cellAt(grid, { x: y, y: grid.length - 1 - x }) as string,
  );
}

/** It grows and shrinks at the right and at the bottom. */
export function resized(grid: Grid, width: number, height: number, blank: string): Grid {
  return gridOf(width, height, (at) => cellAt(grid, at) ?? blank);
}

export const TOOLS = ["pencil", "eraser", "fill", "line", "box", "pick", "move"] as const;

export type Tool = (typeof TOOLS)[number];

/** From a press to its release. */
export interface Stroke {
  readonly tool: Exclude<Tool, "pick">;
  readonly cell: string;
  readonly isMirrored: boolean;
  /** Where the pointer has been, in order. There is at least one. */
  readonly path: readonly Point[];
}

export function afterStroke(grid: Grid, { tool, cell, isMirrored, path }: Stroke): Grid {
  const [first, last] = [path[0] as Point, path.at(-1) as Point];
  if (tool === "move") return shifted(grid, { x: last.x - first.x, y: last.y - first.y });
  const pointsOf = (): Point[] => {
    if (tool === "fill") return areaAround(grid, first);
    if (tool === "line") return lineBetween(first, last);
    if (tool === "box") return boxBetween(first, last);
    return path.flatMap((point, index) => lineBetween(path[index - 1] ?? point, point));
  };
  return painted(grid, isMirrored ? withMirrorImages(grid, pointsOf()) : pointsOf(), cell);
}
