// Arranges a frame's panels, and finds the largest cell at which they fit. Sizes are in CSS pixels.
import type { GridPanel, Panel } from "../../../kernel/frame.ts";
import { marginOf } from "./paint-grid.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A miniature is drawn with smaller cells than the other grids. */
export type Placed = Panel & { readonly isMiniature?: boolean };

export interface Arrangement {
  readonly columns: readonly (readonly Placed[])[];
  /** What has no room beside the grids on a narrow screen. */
  readonly below: readonly Panel[];
  readonly cell: number;
  readonly isNarrow: boolean;
}

const NARROW = 620;
const LARGEST_CELL = 40;
/** Grids shrink no further for the text in their column, which can be scrolled to. */
const SMALLEST_CELL_FOR_TEXT = 10;
/** These agree with frame.css. */
const GAP = 8;
const BORDER = 4;
const LINE = 21;
const CHARACTER = 8;
const LOWEST_LOG = 50;
const VALUES_WIDTH = { wide: 150, narrow: 92 };
const WIDEST_BESIDE_ON_NARROW = 100;
/** The share of a narrow screen that the grids may take when text follows them. */
const GRIDS_SHARE = 0.75;
/** Below this cell, a rival's board becomes a miniature, with a share of the cell. */
const SMALLEST_CELL_FOR_RIVAL = 12;
const MINIATURE_SHARE = 0.4;

export function cellOf({ isMiniature }: Placed, cell: number): number {
  return isMiniature ? Math.max(Math.floor(cell * MINIATURE_SHARE), 1) : cell;
}

function sizeOf(panel: Placed, cell: number, isNarrow: boolean): Size {
  const title = panel.title ? LINE : 0;
  switch (panel.kind) {
    case "grid": {
      const side = (cells: number): number =>
        (cells + marginOf(panel)) * cellOf(panel, cell) + BORDER;
      return { width: side(panel.width), height: side(panel.height) + title };
    }
    case "values": {
      const width = VALUES_WIDTH[isNarrow ? "narrow" : "wide"];
      return { width, height: panel.values.length * LINE + title + 2 * GAP };
    }
    case "text": {
      const longest = Math.max(0, ...panel.lines.map(({ text }) => text.length));
      return { width: (longest + 2) * CHARACTER, height: panel.lines.length * LINE + title };
    }
    case "log":
      return { width: (panel.width + 3) * CHARACTER, height: 4 * LINE + title };
  }
}

function fits(
  columns: Arrangement["columns"],
  cell: number,
  isNarrow: boolean,
  room: Size,
): boolean {
  const total = (lengths: readonly number[]): number =>
    lengths.reduce((sum, each) => sum + each + GAP, -GAP);
  const widthOf = (column: readonly Panel[]): number =>
    Math.max(...column.map((panel) => sizeOf(panel, cell, isNarrow).width));
  const isLowEnough = (column: readonly Panel[]): boolean => {
    const grids = column.filter(({ kind }) => kind === "grid");
    const counted = grids.length > 0 && cell > SMALLEST_CELL_FOR_TEXT ? column : grids;
    return total(counted.map((panel) => sizeOf(panel, cell, isNarrow).height)) <= room.height;
  };
  return total(columns.map(widthOf)) <= room.width && columns.every(isLowEnough);
}

function arrangeWith(panels: readonly Placed[], room: Size, mayGoBelow: boolean): Arrangement {
  const isNarrow = room.width < NARROW;
  const grids = panels.filter(({ kind }) => kind === "grid");
  // Among several grids, as in Tetris, text is a passing remark that has room under one of them.
  const isTextLasting = grids.length < 3;
  const goesBelow = (panel: Panel): boolean => {
    if (!isNarrow || !mayGoBelow || panel.kind === "grid") return false;
    const isBesideGrid = grids.some(({ column }) => column === panel.column);
    const isWide =
      panel.kind !== "values" && sizeOf(panel, 0, true).width > WIDEST_BESIDE_ON_NARROW;
    return !isBesideGrid || (isWide && isTextLasting);
  };
  const beside = panels.filter((panel) => !goesBelow(panel));
  const below = panels.filter(goesBelow);
  const numbers = [...new Set(beside.map(({ column }) => column))].sort((a, b) => a - b);
  const columns = numbers.map((number) => beside.filter(({ column }) => column === number));
  const shared = below.length > 0 ? room.height * GRIDS_SHARE : room.height;
  const hasLogBelow = below.some(({ kind }) => kind === "log");
  const height = hasLogBelow ? Math.min(shared, room.height - LOWEST_LOG - GAP) : shared;
  // Text comes and goes as a game runs, and the board must not change its size with it.
  const lasting = columns
    .map((column) => column.filter(({ kind }) => kind !== "text" || isTextLasting))
    .filter((column) => column.length > 0);
  let cell = LARGEST_CELL;
  while (cell > 1 && !fits(lasting, cell, isNarrow, { width: room.width, height })) cell--;
  return { columns, below, cell, isNarrow };
}

/**
 * A last grid of the same size as an earlier one is taken for a rival's board. It goes under the
 * panels between the two, if there are any. One with rulers is there to be read, and stays.
 */
function withMiniature(panels: readonly Panel[]): readonly Placed[] {
  const grids = panels.filter((panel): panel is GridPanel => panel.kind === "grid");
  const rival = grids.at(-1);
  if (!rival || rival.rulers || rival.takesPointer) return panels;
  const own = grids.find(({ width, height }) => width === rival.width && height === rival.height);
  const column = Math.max(...panels.map(({ column }) => column).filter((n) => n < rival.column));
  if (!own || column <= own.column) return panels;
  return [...panels.filter((panel) => panel !== rival), { ...rival, column, isMiniature: true }];
}

function larger(first: Arrangement, second: Arrangement): Arrangement {
  return second.cell > first.cell ? second : first;
}

export function arrange(panels: readonly Panel[], room: Size): Arrangement {
  const stacked = arrangeWith(panels, room, true);
  // A narrow room that is lower still may have more to spare beside the grids than below them.
  const isLow = stacked.below.length > 0 && room.height < room.width;
  const whole = isLow ? larger(stacked, arrangeWith(panels, room, false)) : stacked;
  if (whole.cell >= SMALLEST_CELL_FOR_RIVAL) return whole;
  return larger(whole, arrangeWith(withMiniature(panels), room, true));
}
