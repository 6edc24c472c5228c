// What one layer of a cell looks like: a sprite, or a shape with its text.
import { type Facing, isFaint, type Layer, type Shape, type Sprite } from "../kernel/frame.ts";
import { inkOn, isLight, WELL, WHITE } from "./colors.ts";
import type { Lettering } from "./lettering.ts";
import { CLEAR, type Mask, maskWhere, type Picture, type Raster } from "./raster.ts";

/** In smaller cells no shape or letter can be made out. */
const SMALLEST_SHAPED_CELL = 4;
const MOST_PICTURES_KEPT = 2000;

/** These are shares of a cell. */
const LETTER_SIZE = 0.62;
const WIDEST_TEXT = 0.8;

const GAZES: Partial<Record<Shape, readonly [x: number, y: number]>> = {
  "face-up": [0, -1],
  "face-down": [0, 1],
  "face-left": [-1, 0],
  "face-right": [1, 0],
};

/** At a whole-number scale, unless it is larger than the cell. */
function pictureOf(sprite: Sprite, frame: number, facing: Facing, cell: number): Picture {
  const isTurned = facing === "up" || facing === "down";
  const [across, down] = isTurned ? [sprite.height, sprite.width] : [sprite.width, sprite.height];
  const room = cell / Math.max(across, down);
  const scale = room < 1 ? room : Math.floor(room);
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const pixels = new Int32Array(width * height).map((_, index) => {
    const x = Math.min(Math.floor(((index % width) + 0.5) / scale), across - 1);
    const y = Math.min(Math.floor((Math.floor(index / width) + 0.5) / scale), down - 1);
    const [column = 0, row = 0] = {
      right: [x, y],
      left: [across - 1 - x, y],
      up: [down - 1 - y, x],
      down: [y, across - 1 - x],
    }[facing];
    const digit = sprite.frames[frame]?.[row * sprite.width + column] ?? "";
    return sprite.colors[Number.parseInt(digit, 36)] ?? CLEAR;
  });
  return { width, height, pixels };
}

/** Paints cells of one size. Places are those of a cell's top left corner. */
export class CellPainter {
  readonly size: number;
  readonly #raster: Raster;
  readonly #lettering: Lettering;
  readonly #masks = new Map<string, Mask>();
  readonly #pictures = new Map<string, Picture>();

  constructor(raster: Raster, lettering: Lettering, size: number) {
    this.#raster = raster;
    this.#lettering = lettering;
    this.size = size;
  }

  #mask(name: string, covers: (x: number, y: number) => boolean): Mask {
    const mask = this.#masks.get(name) ?? maskWhere(this.size, covers);
    this.#masks.set(name, mask);
    return mask;
  }

  /** The radius is a share of the cell. */
  #disc(radius: number): Mask {
    return this.#mask(`disc ${radius}`, (x, y) => Math.hypot(x, y) <= radius * this.size);
  }

  /** How far a point is outside a cell's rounded tile. It is negative inside. */
  #beyondTile(x: number, y: number): number {
    const { size } = this;
    const [half, radius] = [size / 2 - Math.floor(size / 20), size / 7];
    const [across, down] = [Math.abs(x) - half + radius, Math.abs(y) - half + radius];
    return (
      Math.hypot(Math.max(across, 0), Math.max(down, 0)) +
      Math.min(Math.max(across, down), 0) -
      radius
    );
  }

  #eyes(shape: Shape, [towardX, towardY]: readonly [number, number]): Mask {
    const { size } = this;
    const isInEye = (x: number, y: number, side: number): boolean =>
      Math.hypot(
        x / size - 0.17 * towardX - side * towardY,
        y / size - 0.17 * towardY - side * towardX,
      ) <= 0.09;
    return this.#mask(shape, (x, y) => isInEye(x, y, -0.2) || isInEye(x, y, 0.2));
  }

  /** Gives whether the middle of the cell is filled. */
  #paintShape(layer: Layer, x: number, y: number, ink: number): boolean {
    const { shape, rgb } = layer;
    const { size } = this;
    const raster = this.#raster;
    const tile = (): Mask =>
      this.#mask("tile", (across, down) => this.#beyondTile(across, down) <= 0);
    switch (shape) {
      case "none":
        return false;
      case "floor":
        raster.stamp(this.#disc(isFaint(layer) ? 0.06 : 0.16), x, y, ink);
        return false;
      case "wall":
        raster.fill({ x, y, width: size, height: size }, ink, rgb === undefined ? 0.55 : 1);
        return rgb !== undefined;
      case "outline":
      case "cursor": {
        const line = Math.max(Math.round(size / 14), 1);
        const ring = this.#mask(
          "ring",
          (across, down) => Math.abs(this.#beyondTile(across, down) + line / 2) <= line / 2,
        );
        raster.stamp(tile(), x, y, ink, shape === "cursor" ? 0.35 : 0.1);
        raster.stamp(ring, x, y, ink);
        return false;
      }
      default:
        raster.stamp(shape === "disc" ? this.#disc(0.38) : tile(), x, y, ink);
        return true;
    }
  }

  /** `ground` is the colour of the board. */
  paintLook(layer: Layer, x: number, y: number, ground: number): void {
    const { shape, color, rgb, text } = layer;
    const { size } = this;
    if (shape === "none" && !text) return;
    const ink = rgb ?? inkOn(ground, isFaint(layer) ? "faint" : color);
    if (size < SMALLEST_SHAPED_CELL) {
      if (!isFaint(layer)) this.#raster.fill({ x, y, width: size, height: size }, ink);
      return;
    }
    const isFilled = this.#paintShape(layer, x, y, ink);
    const contrast = (rgb === undefined ? !isLight(ground) : isLight(rgb)) ? WELL : WHITE;
    const gaze = GAZES[shape];
    if (gaze) this.#raster.stamp(this.#eyes(shape, gaze), x, y, contrast);
    if (!text) return;
    const plain = shape === "cursor" ? inkOn(ground, "plain") : ink;
    const fitting = this.#lettering.sizeToFit(text, size * LETTER_SIZE, size * WIDEST_TEXT);
    this.#lettering.writeCentered(
      this.#raster,
      text,
      x + size / 2,
      y + size / 2,
      fitting,
      isFilled ? contrast : plain,
    );
  }

  paintSprite(sprite: Sprite, frame: number, facing: Facing, x: number, y: number): void {
    const { size } = this;
    const key = `${sprite.id} ${frame} ${facing}`;
    if (this.#pictures.size >= MOST_PICTURES_KEPT) this.#pictures.clear();
    const picture = this.#pictures.get(key) ?? pictureOf(sprite, frame, facing, size);
    this.#pictures.set(key, picture);
    this.#raster.draw(
      picture,
      x + ((size - picture.width) >> 1),
      y + ((size - picture.height) >> 1),
    );
  }
}
