// A grid at one moment: its border, its rulers, its cells, what is sliding, and the text over it.
import type { Moving } from "../arcade/slides.ts";
import { clamp } from "../common/clamp.ts";
import { type GridPanel, type GridText, type Layer, SPRITE_FRAME_RATE } from "../kernel/frame.ts";
import type { CellPainter } from "./cells.ts";
import { BORDER, inkOn, PAGE, WELL } from "./colors.ts";
import type { Lettering } from "./lettering.ts";
import type { Box, Raster } from "./raster.ts";

/** What makes one grid look different from one moment to the next. */
export interface Moment {
  readonly seconds: number;
  /** From 0 to 1. */
  readonly shareOfTick: number;
  readonly moving: readonly Moving[];
}

export interface Studio {
  readonly raster: Raster;
  readonly lettering: Lettering;
  readonly cells: CellPainter;
  /** How many pixels stand for one in lengths that are not cells. */
  readonly scale: number;
}

export const BORDER_WIDTH = 2;
const DASH = 6;
const RULER_SIZE = 0.45;

function frameAt({ sprite, frame, leadsIn }: Layer, { seconds, shareOfTick }: Moment): number {
  if (frame === undefined)
    return Math.floor(seconds * SPRITE_FRAME_RATE) % (sprite?.frames.length ?? 1);
  return leadsIn ? Math.min(Math.floor(shareOfTick * (frame + 1)), frame) : frame;
}

/** An edge that can be crossed is dashed. */
function paintBorder({ raster, scale }: Studio, { border }: GridPanel, box: Box): void {
  if (border === "none") return;
  raster.fill(box, BORDER);
  const dash = DASH * scale;
  if (border !== "open") return;
  for (let x = dash; x < box.width - dash; x += 2 * dash)
    raster.fill({ ...box, x: box.x + x, width: dash }, PAGE);
  for (let y = dash; y < box.height - dash; y += 2 * dash)
    raster.fill({ ...box, y: box.y + y, height: dash }, PAGE);
}

function paintRulers(
  { raster, lettering, cells: { size } }: Studio,
  { rulers }: GridPanel,
  board: Box,
  ground: number,
): void {
  const label = (name: string, column: number, row: number): void => {
    const fitting = lettering.sizeToFit(name, size * RULER_SIZE, size);
    lettering.writeCentered(
      raster,
      name,
      board.x + (column + 0.5) * size,
      board.y + (row + 0.5) * size,
      fitting,
      inkOn(ground, "gray"),
    );
  };
  for (const [column, name] of rulers?.columns.entries() ?? []) label(name, column, -1);
  for (const [row, name] of rulers?.rows.entries() ?? []) label(name, -1, row);
}

function paintCells(
  { cells: painter }: Studio,
  grid: GridPanel,
  board: Box,
  ground: number,
  moment: Moment,
): void {
  const { cells, width } = grid;
  const paint = (layer: Layer, column: number, row: number): void => {
    const [x, y] = [
      board.x + Math.round(column * painter.size),
      board.y + Math.round(row * painter.size),
    ];
    if (layer.sprite)
      painter.paintSprite(layer.sprite, frameAt(layer, moment), layer.facing ?? "right", x, y);
    else painter.paintLook(layer, x, y, ground);
  };
  const layersAt = (index: number): readonly Layer[] => cells[index]?.layers ?? [];
  const away = new Set(moment.moving.map(({ index, name }) => `${index} ${name}`));
  // A thing slides over all else, except sprites like those that will cover it where it is going.
  const covers = new Set(
    moment.moving.flatMap(({ index, name }) => {
      const layers = layersAt(index);
      return layers
        .slice(layers.findLastIndex((layer) => layer.name === name) + 1)
        .flatMap(({ sprite }) => sprite?.id ?? []);
    }),
  );
  const inFront: Parameters<typeof paint>[] = [];
  for (const [index, cell] of cells.entries()) {
    const [column, row] = [index % width, Math.floor(index / width)];
    let isInFront = false;
    for (const layer of cell.layers ?? [cell as Layer]) {
      if (layer.name !== undefined && away.has(`${index} ${layer.name}`)) continue;
      isInFront ||= layer.sprite !== undefined && covers.has(layer.sprite.id);
      if (isInFront) inFront.push([layer, column, row]);
      else paint(layer, column, row);
    }
  }
  // A new thing does not grow, but appears once it would be half grown.
  for (const { index, name, x, y } of moment.moving.filter(({ scale }) => scale >= 0.5))
    for (const layer of layersAt(index)) if (layer.name === name) paint(layer, x, y);
  for (const [layer, column, row] of inFront) paint(layer, column, row);
}

function paintBanners(
  { raster, lettering, cells, scale }: Studio,
  banners: readonly GridText[],
  board: Box,
): void {
  const size = Math.round(clamp(0.7 * cells.size, 14 * scale, 26 * scale));
  const lines = banners.flatMap(({ text }) => lettering.wrapped(text, size, board.width - size));
  if (lines.length === 0) return;
  const step = Math.round(size * 1.4);
  const height = lines.length * step + size;
  const top = board.y + ((board.height - height) >> 1);
  raster.fill({ ...board, y: top, height }, WELL, 0.85);
  for (const [index, line] of lines.entries())
    lettering.writeCentered(
      raster,
      line,
      board.x + board.width / 2,
      top + size / 2 + (index + 0.5) * step,
      size,
      inkOn(WELL, "plain"),
    );
}

function paintTexts(studio: Studio, { texts = [] }: GridPanel, board: Box, ground: number): void {
  const { raster, lettering, cells, scale } = studio;
  for (const { text, color, rgb, at } of texts) {
    if (!at) continue;
    const left = at.x * cells.size;
    const size = lettering.sizeToFit(
      text,
      clamp(0.6 * cells.size, 12 * scale, 30 * scale),
      board.width - left,
    );
    lettering.write(
      raster,
      text,
      board.x + left,
      board.y + (at.y + 0.5) * cells.size,
      size,
      rgb ?? inkOn(ground, color),
    );
  }
  paintBanners(
    studio,
    texts.filter(({ at }) => !at),
    board,
  );
}

/** Rulers take one more column and one more row. */
export function marginOf({ rulers }: GridPanel): number {
  return rulers ? 1 : 0;
}

/** `x` and `y` are the corner of its border. */
export function paintBoard(
  studio: Studio,
  grid: GridPanel,
  x: number,
  y: number,
  moment: Moment,
): void {
  const { raster, cells, scale } = studio;
  const [edge, margin] = [BORDER_WIDTH * scale, marginOf(grid) * cells.size];
  const board = {
    x: x + edge + margin,
    y: y + edge + margin,
    width: grid.width * cells.size,
    height: grid.height * cells.size,
  };
  const inside = {
    x: x + edge,
    y: y + edge,
    width: board.width + margin,
    height: board.height + margin,
  };
  const ground = grid.backdrop ?? (grid.border === "none" ? PAGE : WELL);
  paintBorder(studio, grid, {
    x,
    y,
    width: inside.width + 2 * edge,
    height: inside.height + 2 * edge,
  });
  raster.fill(inside, ground);
  paintRulers(studio, grid, board, ground);
  raster.within(board, () => {
    paintCells(studio, grid, board, ground, moment);
    paintTexts(studio, grid, board, ground);
  });
}
