// Where the panels go. A GIF has one size, so the layout makes room for every frame that it has seen.
import { clamp } from "../common/clamp.ts";
import type { Frame, GridPanel, Panel } from "../kernel/frame.ts";
import { BORDER_WIDTH, marginOf } from "./board.ts";
import { GAP, LINE_HEIGHT, type Notes } from "./notes.ts";

/** Lengths here are in pixels at a scale of 1. The cells shrink until the picture is no larger than this. */
const WANTED = { width: 960, height: 600 };
const LARGEST_CELL = 48;
/** For the sake of text, cells shrink only this far. */
const SMALL_CELL = 12;
/** Larger than this, they would look like icons where a game has no sprites. */
const LARGEST_PLAIN_CELL = 32;
/** A board of few cells has larger ones, to come near this. */
const SHORTEST_BOARD = 320;
const WIDEST_TITLE = 300;
const NARROWEST = 240;
const MOST_STATUS_LINES = 3;

/** A length of so many cells and so many pixels. */
type Length = readonly [cells: number, pixels: number];

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** By the panels' `column`. */
  readonly columns: ReadonlyMap<number, { readonly x: number; readonly width: number }>;
  readonly status: { readonly y: number; readonly lines: number };
}

export const titleHeightOf = ({ title }: Panel): number => (title ? LINE_HEIGHT : 0);

/** The sum of a column's panels, or one panel's width. Only the longest for each number of cells is kept. */
class Lengths {
  readonly #pixelsByCells = new Map<number, number>();

  add([cells, pixels]: Length): void {
    this.#pixelsByCells.set(cells, Math.max(this.#pixelsByCells.get(cells) ?? 0, pixels));
  }

  longest(cell: number): number {
    return Math.max(
      0,
      ...Array.from(this.#pixelsByCells, ([cells, pixels]) => cells * cell + pixels),
    );
  }
}

export class LayoutMaker {
  readonly #notes: Notes;
  readonly #columns = new Map<number, { readonly widths: Lengths; readonly heights: Lengths }>();
  readonly #statuses = new Set<string>();
  /** How often sprites with each length of side were seen. */
  readonly #spriteSides = new Map<number, number>();
  #longestGridSide = 1;

  constructor(notes: Notes) {
    this.#notes = notes;
  }

  #sizeOf(panel: Panel): [width: Length, height: Length] {
    if (panel.kind !== "grid") {
      const { width, height } = this.#notes.noteOf(panel);
      return [
        [0, width],
        [0, height],
      ];
    }
    this.#seeCells(panel);
    const side = (cells: number): Length => [cells + marginOf(panel), 2 * BORDER_WIDTH];
    return [side(panel.width), side(panel.height)];
  }

  #seeCells({ cells, width, height }: GridPanel): void {
    this.#longestGridSide = Math.max(this.#longestGridSide, width, height);
    for (const { layers = [] } of cells) {
      for (const { sprite } of layers) {
        const side = sprite && Math.max(sprite.width, sprite.height);
        if (side) this.#spriteSides.set(side, (this.#spriteSides.get(side) ?? 0) + 1);
      }
    }
  }

  see({ panels, status }: Frame): void {
    if (status) this.#statuses.add(status);
    const stacked = new Map<number, Length>();
    for (const panel of panels) {
      const column = this.#columns.get(panel.column) ?? {
        widths: new Lengths(),
        heights: new Lengths(),
      };
      this.#columns.set(panel.column, column);
      const [width, [cells, pixels]] = this.#sizeOf(panel);
      column.widths.add(width);
      column.widths.add([
        0,
        Math.min(this.#notes.widthOf(panel.title?.trim() ?? ""), WIDEST_TITLE),
      ]);
      const [cellsAbove, pixelsAbove] = stacked.get(panel.column) ?? [0, 0];
      const total: Length = [cellsAbove + cells, pixelsAbove + titleHeightOf(panel) + pixels + GAP];
      stacked.set(panel.column, total);
      column.heights.add(total);
    }
  }

  #layoutFor(cell: number): Layout {
    const inOrder = [...this.#columns].sort(([left], [right]) => left - right);
    const used = inOrder.reduce((sum, [, { widths }]) => sum + widths.longest(cell) + GAP, GAP);
    const width = Math.max(used, NARROWEST);
    let x = GAP + ((width - used) >> 1);
    const columns = new Map<number, { x: number; width: number }>();
    for (const [number, { widths }] of inOrder) {
      columns.set(number, { x, width: widths.longest(cell) });
      x += widths.longest(cell) + GAP;
    }
    const y = GAP + Math.max(0, ...inOrder.map(([, { heights }]) => heights.longest(cell)));
    return { width, height: y, cell, columns, status: { y, lines: 0 } };
  }

  #cell(): number {
    const [[side = 0] = []] = [...this.#spriteSides].sort(([, left], [, right]) => right - left);
    const fits = (cell: number): boolean => {
      const { width, height } = this.#layoutFor(cell);
      const isSmall = cell <= SMALL_CELL && cell * this.#longestGridSide <= WANTED.height;
      return isSmall || (width <= WANTED.width && height <= WANTED.height);
    };
    const usual = side > 0 ? LARGEST_CELL : LARGEST_PLAIN_CELL;
    let cell = clamp(Math.floor(SHORTEST_BOARD / this.#longestGridSide), usual, 2 * usual);
    while (cell > 1 && !fits(cell)) cell--;
    if (side === 0) return cell;
    // Sprites are drawn at a whole-number scale, and every pixel of them is worth a somewhat larger picture.
    if (cell < side) return side * this.#longestGridSide <= 2 * WANTED.height ? side : cell;
    return cell - (cell % side);
  }

  layout(): Layout {
    const layout = this.#layoutFor(this.#cell());
    let lines = 0;
    for (const status of this.#statuses)
      lines = Math.max(lines, this.#notes.wrapped(status, layout.width - 2 * GAP).length);
    lines = Math.min(lines, MOST_STATUS_LINES);
    const height = layout.height + (lines > 0 ? lines * LINE_HEIGHT + GAP : 0);
    return { ...layout, height, status: { ...layout.status, lines } };
  }
}
