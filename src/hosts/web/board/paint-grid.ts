// Paints a grid's cells on a canvas, on whole device pixels.

import { type Ink, paletteFor } from "../../../arcade/palette.ts";
import { type Cell, type GridPanel, isFaint, type Shape } from "../../../kernel/frame.ts";
import type { Theme } from "../theme.ts";

export type Board = Pick<GridPanel, "width" | "height" | "cells" | "rulers" | "targets">;

export function colorOf(ink: Ink, theme: Theme): string {
  const [rgb] = paletteFor(theme === "light", false)[ink];
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** In smaller cells the floor's dots cannot be seen, and a large board has a million of them. */
const SMALLEST_DOTTED_CELL = 5;

/** In smaller cells no shape or letter can be made out, and a plain square is far quicker to paint. */
const SMALLEST_SHAPED_CELL = 4;

/** Where the eyes look, in parts of a cell. */
const GAZES: Partial<Record<Shape, readonly [x: number, y: number]>> = {
  "face-up": [0, -1],
  "face-down": [0, 1],
  "face-left": [-1, 0],
  "face-right": [1, 0],
};

/** Its origin is at the top left of the cell being painted. */
class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #size: number;
  readonly #theme: Theme;
  /** For what stands on a filled cell. */
  readonly #contrast: string;

  constructor(context: CanvasRenderingContext2D, size: number, theme: Theme) {
    this.#context = context;
    this.#size = size;
    this.#theme = theme;
    this.#contrast = theme === "dark" ? "#0c0e13" : "#ffffff";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineWidth = Math.max(Math.round(size / 14), 1);
  }

  #tile(margin: number): void {
    const side = this.#size - 2 * margin;
    this.#context.beginPath();
    this.#context.roundRect(margin, margin, side, side, this.#size / 7);
  }

  #dot(x: number, y: number, radius: number): void {
    const size = this.#size;
    this.#context.beginPath();
    this.#context.arc((0.5 + x) * size, (0.5 + y) * size, radius * size, 0, 2 * Math.PI);
    this.#context.fill();
  }

  write(text: string, color: string, scale = 0.62): void {
    const size = this.#size;
    this.#context.font = `600 ${Math.round(size * scale)}px system-ui, "DejaVu Sans", sans-serif`;
    this.#context.fillStyle = color;
    this.#context.fillText(text, size / 2, size * 0.54, size);
  }

  /** Gives whether the cell is filled. */
  #shape(cell: Cell): boolean {
    const { shape } = cell;
    const context = this.#context;
    const gap = Math.floor(this.#size / 20);
    if (shape === "none") return false;
    if (shape === "disc") this.#dot(0, 0, 0.38);
    else if (shape === "floor") this.#dot(0, 0, isFaint(cell) ? 0.06 : 0.16);
    else if (shape === "wall") {
      context.globalAlpha = 0.55;
      context.fillRect(0, 0, this.#size, this.#size);
      context.globalAlpha = 1;
    } else if (shape === "outline" || shape === "cursor") {
      this.#tile(gap + context.lineWidth / 2);
      context.stroke();
      context.globalAlpha = shape === "cursor" ? 0.35 : 0.1;
      context.fill();
      context.globalAlpha = 1;
    } else {
      this.#tile(gap);
      context.fill();
      return true;
    }
    return false;
  }

  paint(cell: Cell): void {
    const { shape, color, text } = cell;
    const ink = colorOf(isFaint(cell) ? "faint" : color, this.#theme);
    this.#context.fillStyle = ink;
    if (this.#size < SMALLEST_SHAPED_CELL && shape !== "wall") {
      this.#context.fillRect(0, 0, this.#size, this.#size);
      return;
    }
    this.#context.strokeStyle = ink;
    const isFilled = this.#shape(cell);
    const plain = shape === "cursor" ? colorOf("plain", this.#theme) : ink;
    if (text) this.write(text, isFilled ? this.#contrast : plain);
    const [x, y] = GAZES[shape] ?? [];
    if (x === undefined || y === undefined) return;
    this.#context.fillStyle = this.#contrast;
    for (const side of [-1, 1])
      this.#dot(0.17 * x + 0.2 * side * y, 0.17 * y + 0.2 * side * x, 0.09);
  }
}

/** Rulers take one more column and one more row. */
export function marginOf({ rulers }: Pick<Board, "rulers">): number {
  return rulers ? 1 : 0;
}

/** `size` is a cell's side in device pixels. */
export function paintGrid(
  canvas: HTMLCanvasElement,
  board: Board,
  size: number,
  theme: Theme,
): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const margin = marginOf(board);
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  const brush = new Brush(context, size, theme);
  const goTo = (x: number, y: number): void =>
    context.setTransform(1, 0, 0, 1, (x + margin) * size, (y + margin) * size);
  for (const [index, cell] of board.cells.entries()) {
    const isBlank = cell.shape === "none" || (isFaint(cell) && size < SMALLEST_DOTTED_CELL);
    if (isBlank && !cell.text) continue;
    goTo(index % board.width, Math.floor(index / board.width));
    brush.paint(cell);
  }
  const label = (name: string, x: number, y: number): void => {
    goTo(x, y);
    brush.write(name, colorOf("gray", theme), 0.45);
  };
  for (const [x, name] of board.rulers?.columns.entries() ?? []) label(name, x, -1);
  for (const [y, name] of board.rulers?.rows.entries() ?? []) label(name, -1, y);
}
