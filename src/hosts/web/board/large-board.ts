// A board of thousands of cells as one image. A canvas call for each cell would hold up the page, so
// each kind of cell is painted once, and its pixels are copied to wherever it is.
import type { Cell } from "../../../kernel/frame.ts";
import type { Theme } from "../theme.ts";
import { Brush } from "./brush.ts";

/** Fewer are painted sooner one by one. */
export const FEWEST_CELLS = 4000;
/** Cells that look alike are usually one object. Where they are not, there is nothing to gain. */
const MOST_KINDS = 256;

/** Undefined for a board that is better painted cell by cell. `paintCell` paints at that distance from the left. */
export function imageOfLargeBoard(
  {
    cells,
    width,
    height,
  }: { readonly cells: readonly Cell[]; readonly width: number; readonly height: number },
  size: number,
  theme: Theme,
  paintCell: (brush: Brush, cell: Cell, left: number) => void,
): ImageData | undefined {
  const kinds = new Map<Cell, number>();
  for (const cell of cells) {
    if (!kinds.has(cell) && kinds.set(cell, kinds.size).size > MOST_KINDS) return undefined;
  }
  const strip = Object.assign(document.createElement("canvas"), {
    width: kinds.size * size,
    height: size,
  });
  const context = strip.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const brush = new Brush(context, size, theme);
  for (const [cell, kind] of kinds) paintCell(brush, cell, kind * size);
  const tiles = new Uint32Array(context.getImageData(0, 0, strip.width, size).data.buffer);

  const image = new ImageData(width * size, height * size);
  const pixels = new Uint32Array(image.data.buffer);
  const [tilesAcross, pixelsAcross] = [strip.width, image.width];
  for (let index = 0; index < cells.length; index++) {
    const from = (kinds.get(cells[index] as Cell) as number) * size;
    const to = (Math.floor(index / width) * pixelsAcross + (index % width)) * size;
    for (let y = 0; y < size; y++)
      for (let x = 0; x < size; x++)
        pixels[to + y * pixelsAcross + x] = tiles[from + y * tilesAcross + x] as number;
  }
  return image;
}
