// Sprites as images that a canvas can draw, and the size of cell that suits them.
import type { Cell, Facing, Sprite } from "../../../kernel/frame.ts";

const FACINGS: readonly Facing[] = ["right", "left", "up", "down"];
/** An author who paints makes a new sprite with every stroke. */
const MOST_SPRITES_KEPT = 1000;

/** By a sprite's id, and then by frame and facing. */
const images = new Map<string, HTMLCanvasElement[]>();

function makeImage(sprite: Sprite, frame: number, facing: Facing): HTMLCanvasElement {
  const { width, height, colors } = sprite;
  const isTurned = facing === "up" || facing === "down";
  const image = new ImageData(isTurned ? height : width, isTurned ? width : height);
  const bytes = new DataView(image.data.buffer);
  for (const [index, pixel] of [...(sprite.frames[frame] ?? "")].entries()) {
    const rgb = colors[Number.parseInt(pixel, 36)];
    if (rgb === undefined) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    const places = {
      right: index,
      left: y * width + (width - 1 - x),
      up: (width - 1 - x) * height + y,
      down: x * height + (height - 1 - y),
    };
    bytes.setUint32(4 * places[facing], rgb * 0x100 + 0xff);
  }
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** One pixel of the image is one of the sprite. */
export function imageOf(sprite: Sprite, frame: number, facing: Facing): HTMLCanvasElement {
  let made = images.get(sprite.id);
  if (!made) {
    if (images.size >= MOST_SPRITES_KEPT) images.clear();
    made = [];
    images.set(sprite.id, made);
  }
  const index = frame * FACINGS.length + FACINGS.indexOf(facing);
  made[index] ??= makeImage(sprite, frame, facing);
  return made[index];
}

function sideOf({ width, height }: Sprite): number {
  return Math.max(width, height);
}

/** The sides of the sprites in those cells, the commonest first. */
export function spriteSides(cells: readonly Cell[]): number[] {
  const counts: number[] = [];
  for (const { layers = [] } of cells)
    for (const { sprite } of layers)
      if (sprite) counts[sideOf(sprite)] = (counts[sideOf(sprite)] ?? 0) + 1;
  const sides = counts.flatMap((_, side) => side);
  return sides.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
}

/** A cell shrinks no further than to this share for a rarer size of sprite, which then gets a margin. */
const LEAST_SHARE = 0.75;

/** The largest cell up to `size` pixels that sprites with those sides fill at a whole-number scale. */
export function cellForSprites(size: number, sides: readonly number[]): number {
  const fitting = sides.filter((side) => side <= size);
  for (let count = fitting.length; count > 0; count--) {
    const least = count === 1 ? 1 : LEAST_SHARE * size;
    for (let cell = size; cell >= least; cell--)
      if (fitting.slice(0, count).every((side) => cell % side === 0)) return cell;
  }
  return size;
}

/** A cell's side on the canvas, and on the screen. */
export interface CellSize {
  readonly painted: number;
  readonly shown: number;
}

/** Crisp pixels are not worth a board of less than this share of the width that there is room for. */
const LEAST_SHARE_SHOWN = 2 / 3;

/** Both are the same, unless sprites fit once but nearly twice. They are then painted at twice their size, and shrunk. */
export function cellSizeFor(size: number, sides: readonly number[]): CellSize {
  const whole = cellForSprites(size, sides);
  return whole < LEAST_SHARE_SHOWN * size
    ? { painted: 2 * whole, shown: size }
    : { painted: whole, shown: whole };
}
