// Keeps a canvas showing a grid, and paints only the cells that have changed.

import type { Moving } from "../../../arcade/slides.ts";
import { type Cell, type GridPanel, type Layer, SPRITE_FRAME_RATE } from "../../../kernel/frame.ts";
import type { Theme } from "../theme.ts";
import { Brush, SMALLEST_SHAPED_CELL } from "./brush.ts";
import { colorOf } from "./colors.ts";
import { FEWEST_CELLS, imageOfLargeBoard } from "./large-board.ts";

export type Board = Omit<GridPanel, "kind" | "name" | "column" | "border"> &
  Partial<Pick<GridPanel, "border">>;

/** What makes one board look different from one moment to the next. */
export interface Moment {
  readonly milliseconds: number;
  /** From 0 to 1. */
  readonly shareOfTick: number;
  readonly moving: readonly Moving[];
}

const RULER_HEIGHT = 0.45;
/** Wiping a cell takes about as long as painting it. */
const MOST_CHANGED_SHARE = 0.6;

/** Rulers take one more column and one more row. */
export function marginOf({ rulers }: Pick<Board, "rulers">): number {
  return rulers ? 1 : 0;
}

function frameAt({ sprite, frame, leadsIn }: Layer, moment: Moment): number {
  const count = sprite?.frames.length ?? 1;
  if (frame === undefined)
    return Math.floor((moment.milliseconds * SPRITE_FRAME_RATE) / 1000) % count;
  return leadsIn ? Math.min(Math.floor(moment.shareOfTick * (frame + 1)), frame) : frame;
}

function animatesItself({ sprite, frame }: Layer): boolean {
  return frame === undefined && sprite !== undefined && sprite.frames.length > 1;
}

function looksTheSame(a: Layer, b: Layer | undefined): boolean {
  return (
    a.sprite?.id === b?.sprite?.id &&
    a.shape === b?.shape &&
    a.color === b.color &&
    a.rgb === b.rgb &&
    a.text === b.text &&
    a.facing === b.facing
  );
}

/** For one size of canvas, one size of cell in device pixels, and one theme. */
export class GridPainter {
  /** Whether the last board has sprites that run through their frames. */
  isAnimated = false;
  readonly #context: CanvasRenderingContext2D;
  readonly #brush: Brush;
  readonly #size: number;
  readonly #theme: Theme;
  #painted: { readonly board: Board; readonly moment: Moment } | undefined;

  constructor(canvas: HTMLCanvasElement, size: number, theme: Theme) {
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#brush = new Brush(this.#context, size, theme);
    this.#size = size;
    this.#theme = theme;
  }

  #layersOf(cell: Cell): readonly Layer[] {
    return (this.#size >= SMALLEST_SHAPED_CELL && cell.layers) || [cell];
  }

  #paintLayer(layer: Layer, left: number, top: number, moment: Moment, brush = this.#brush): void {
    const { sprite, facing = "right" } = layer;
    if (sprite) brush.paintSprite(sprite, frameAt(layer, moment), facing, left, top);
    else brush.paintLook(layer, left, top);
  }

  /** Gives whether it has. */
  #paintAtOnce(board: Board, moment: Moment): boolean {
    const image = imageOfLargeBoard(board, this.#size, this.#theme, (brush, cell, left) => {
      for (const layer of this.#layersOf(cell)) this.#paintLayer(layer, left, 0, moment, brush);
    });
    const margin = marginOf(board) * this.#size;
    if (image) this.#context.putImageData(image, margin, margin);
    return image !== undefined;
  }

  /** Wipes the canvas, and moves its origin to the first cell. */
  #begin(board: Board): void {
    const [context, size] = [this.#context, this.#size];
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.translate(marginOf(board) * size, marginOf(board) * size);
    const label = (name: string, x: number, y: number): void =>
      this.#brush.write(name, x * size, y * size, colorOf("gray", this.#theme), RULER_HEIGHT);
    for (const [x, name] of board.rulers?.columns.entries() ?? []) label(name, x, -1);
    for (const [y, name] of board.rulers?.rows.entries() ?? []) label(name, -1, y);
  }

  #isAsPainted(cell: Cell, old: Cell, moment: Moment, then: Moment): boolean {
    if (cell === old && (!cell.layers || this.#size < SMALLEST_SHAPED_CELL)) return true;
    const [layers, before] = [this.#layersOf(cell), this.#layersOf(old)];
    return (
      layers.length === before.length &&
      layers.every((layer, depth) => {
        const was = before[depth] as Layer;
        return looksTheSame(layer, was) && frameAt(layer, moment) === frameAt(was, then);
      })
    );
  }

  /** The cells that must be painted again, by index. Undefined if it is quicker to paint them all. */
  #changes(board: Board, moment: Moment): number[] | undefined {
    const { cells, width, rulers } = board;
    const painted = this.#painted;
    if (!painted || JSON.stringify(rulers) !== JSON.stringify(painted.board.rulers))
      return undefined;
    const isCrossed = new Uint8Array(cells.length);
    for (const { index, x, y } of [...painted.moment.moving, ...moment.moving]) {
      isCrossed[index] = 1;
      for (let row = Math.floor(y); row < y + 1; row++)
        isCrossed.fill(1, row * width + Math.floor(x), row * width + Math.ceil(x) + 1);
    }
    const changed: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const [cell, old] = [cells[index] as Cell, painted.board.cells[index] as Cell];
      if (!isCrossed[index] && this.#isAsPainted(cell, old, moment, painted.moment)) continue;
      if (changed.push(index) > MOST_CHANGED_SHARE * cells.length) return undefined;
    }
    return changed;
  }

  #paintMoving({ name, index, x, y, scale }: Moving, board: Board, moment: Moment): void {
    const [context, size] = [this.#context, this.#size];
    const [left, top] = [Math.round(x * size), Math.round(y * size)];
    const paintLayers = (): void => {
      for (const layer of board.cells[index]?.layers ?? [])
        if (layer.name === name) this.#paintLayer(layer, left, top, moment);
    };
    if (scale === 1) {
      paintLayers();
      return;
    }
    const unscaled = context.getTransform();
    const shift = (edge: number): number => (edge + size / 2) * (1 - scale);
    context.transform(scale, 0, 0, scale, shift(left), shift(top));
    paintLayers();
    context.setTransform(unscaled);
  }

  paint(board: Board, moment: Moment): void {
    const size = this.#size;
    const changed = this.#changes(board, moment);
    if (!changed) this.#begin(board);
    if (board !== this.#painted?.board)
      this.isAnimated = board.cells.some(({ layers }) => layers?.some(animatesItself));
    this.#painted = { board, moment };
    const isLargeChange = (changed ?? board.cells).length >= FEWEST_CELLS;
    if (isLargeChange && moment.moving.length === 0 && this.#paintAtOnce(board, moment)) return;

    const movingNames = new Map<number, string[]>();
    for (const { index, name } of moment.moving)
      movingNames.set(index, movingNames.get(index)?.concat(name) ?? [name]);
    const inFront = foreground(board, moment.moving);
    const later: [layer: Layer, left: number, top: number][] = [];
    for (const index of changed ?? board.cells.keys()) {
      const left = (index % board.width) * size;
      const top = Math.floor(index / board.width) * size;
      if (changed) this.#context.clearRect(left, top, size, size);
      const names = movingNames.get(index);
      let isInFront = false;
      for (const layer of this.#layersOf(board.cells[index] as Cell)) {
        if (layer.name !== undefined && names?.includes(layer.name)) continue;
        isInFront ||= inFront.length > 0 && inFront.some((other) => looksTheSame(layer, other));
        if (isInFront) later.push([layer, left, top]);
        else this.#paintLayer(layer, left, top, moment);
      }
    }
    for (const thing of moment.moving) this.#paintMoving(thing, board, moment);
    for (const [layer, left, top] of later) this.#paintLayer(layer, left, top, moment);
  }
}

/** A thing slides over all else, except what looks like something that covers it where it is going. */
function foreground({ cells }: Board, moving: readonly Moving[]): Layer[] {
  const found: Layer[] = [];
  for (const { index, name } of moving) {
    const layers = cells[index]?.layers ?? [];
    if (layers.at(-1)?.name === name) continue;
    for (const layer of layers.slice(layers.findLastIndex((each) => each.name === name) + 1))
      if (layer.name === undefined && !found.some((other) => looksTheSame(layer, other)))
        found.push(layer);
  }
  return found;
}
