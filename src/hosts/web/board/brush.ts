// Paints one layer of one cell, on whole device pixels.
import {
  type Facing,
  isFaint,
  type Layer,
  type Shape,
  type Sprite,
} from "../../../kernel/frame.ts";
import type { Theme } from "../theme.ts";
import { colorOf, cssColor, themeOn } from "./colors.ts";
import { imageOf } from "./sprite-images.ts";

/** In smaller cells no shape, letter or sprite can be made out, and a plain square is far quicker to paint. */
export const SMALLEST_SHAPED_CELL = 4;

/** In smaller cells the floor's dots cannot be seen, and a large board has a million of them. */
const SMALLEST_DOTTED_CELL = 5;

/**
 * Filling a square with a pattern takes a quarter of the script time of drawing an image. Cells
 * larger than this are few, and a pattern for each frame of each sprite would take much memory.
 */
const LARGEST_PATTERN = 80;

/** These are shares of a cell. */
const LETTER_HEIGHT = 0.62;
const NUMBER_HEIGHT = 0.52;
const WIDEST_NUMBER = 0.78;

/** For what stands on a filled cell, by the theme that suits the fill. */
const CONTRASTS: Readonly<Record<Theme, string>> = { light: "#0c0e13", dark: "#ffffff" };

/** Where the eyes look, in parts of a cell. */
const GAZES: Partial<Record<Shape, readonly [x: number, y: number]>> = {
  "face-up": [0, -1],
  "face-down": [0, 1],
  "face-left": [-1, 0],
  "face-right": [1, 0],
};

const fontOf = (pixels: number): string => `600 ${pixels}px system-ui, "DejaVu Sans", sans-serif`;

/** Places are those of a cell's top left corner, in device pixels. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #size: number;
  readonly #theme: Theme;
  /** Setting a context's font is slow, even to the one that it has. */
  #fontPixels = 0;
  /** Each repeats a sprite's image in every cell. */
  readonly #patterns = new WeakMap<HTMLCanvasElement, CanvasPattern>();

  constructor(context: CanvasRenderingContext2D, size: number, theme: Theme) {
    this.#context = context;
    this.#size = size;
    this.#theme = theme;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineWidth = Math.max(Math.round(size / 14), 1);
    context.imageSmoothingEnabled = false;
  }

  #tile(left: number, top: number, margin: number): void {
    const side = this.#size - 2 * margin;
    this.#context.beginPath();
    this.#context.roundRect(left + margin, top + margin, side, side, this.#size / 7);
  }

  #dot(left: number, top: number, radius: number): void {
    const size = this.#size;
    this.#context.beginPath();
    this.#context.arc(left + size / 2, top + size / 2, radius * size, 0, 2 * Math.PI);
    this.#context.fill();
  }

  #useFont(pixels: number): void {
    if (pixels !== this.#fontPixels) this.#context.font = fontOf(pixels);
    this.#fontPixels = pixels;
  }

  /** Several characters are made smaller until they fit. */
  write(text: string, left: number, top: number, color: string, height?: number): void {
    const size = this.#size;
    const isSeveral = height === undefined && /^[ -~]{2}|\d.*\d/.test(text);
    const pixels = Math.round(size * (height ?? (isSeveral ? NUMBER_HEIGHT : LETTER_HEIGHT)));
    this.#useFont(pixels);
    if (text.length > 1 && height === undefined) {
      const share = (WIDEST_NUMBER * size) / this.#context.measureText(text).width;
      if (share < 1) this.#useFont(Math.max(Math.floor(pixels * share), 1));
    }
    this.#context.fillStyle = color;
    this.#context.fillText(text, left + size / 2, top + size / 2 + this.#fontPixels / 15, size);
  }

  /** Gives whether the middle of the cell is filled. */
  #shape(look: Layer, left: number, top: number): boolean {
    const { shape } = look;
    const context = this.#context;
    const gap = Math.floor(this.#size / 20);
    if (shape === "none") return false;
    if (shape === "floor") this.#dot(left, top, isFaint(look) ? 0.06 : 0.16);
    else if (shape === "wall") {
      context.globalAlpha = look.rgb === undefined ? 0.55 : 1;
      context.fillRect(left, top, this.#size, this.#size);
      context.globalAlpha = 1;
      return look.rgb !== undefined;
    } else if (shape === "outline" || shape === "cursor") {
      this.#tile(left, top, gap + context.lineWidth / 2);
      context.stroke();
      context.globalAlpha = shape === "cursor" ? 0.35 : 0.1;
      context.fill();
      context.globalAlpha = 1;
    } else if (shape === "disc") {
      this.#dot(left, top, 0.38);
      return true;
    } else {
      this.#tile(left, top, gap);
      context.fill();
      return true;
    }
    return false;
  }

  /** Its shape and its text. */
  paintLook(look: Layer, left: number, top: number): void {
    const { shape, color, rgb, text } = look;
    const [context, size] = [this.#context, this.#size];
    const isBlank = shape === "none" || (isFaint(look) && size < SMALLEST_DOTTED_CELL);
    if (isBlank && !text) return;
    const ink =
      rgb === undefined ? colorOf(isFaint(look) ? "faint" : color, this.#theme) : cssColor(rgb);
    context.fillStyle = ink;
    if (size < SMALLEST_SHAPED_CELL && shape !== "wall") {
      context.fillRect(left, top, size, size);
      return;
    }
    context.strokeStyle = ink;
    const isFilled = this.#shape(look, left, top);
    // A dark theme's named colours are light.
    const namedFill = this.#theme === "dark" ? "light" : "dark";
    const contrast = CONTRASTS[rgb === undefined ? namedFill : themeOn(rgb)];
    const plain = shape === "cursor" ? colorOf("plain", this.#theme) : ink;
    if (text) this.write(text, left, top, isFilled ? contrast : plain);
    const [x, y] = GAZES[shape] ?? [];
    if (x === undefined || y === undefined) return;
    context.fillStyle = contrast;
    for (const side of [-0.2, 0.2])
      this.#dot(left + (0.17 * x + side * y) * size, top + (0.17 * y + side * x) * size, 0.09);
  }

  /** In the middle of the cell, at a whole-number scale. Only one that is larger than the cell is blurred. */
  #drawImage(
    context: CanvasRenderingContext2D,
    image: HTMLCanvasElement,
    left: number,
    top: number,
  ): void {
    const size = this.#size;
    const room = size / Math.max(image.width, image.height);
    const scale = room < 1 ? room : Math.floor(room);
    const [width, height] = [image.width * scale, image.height * scale];
    const [x, y] = [left + Math.floor((size - width) / 2), top + Math.floor((size - height) / 2)];
    context.imageSmoothingEnabled = room < 1;
    context.drawImage(image, x, y, width, height);
  }

  #makePattern(image: HTMLCanvasElement): CanvasPattern {
    const tile = document.createElement("canvas");
    tile.width = this.#size;
    tile.height = this.#size;
    this.#drawImage(tile.getContext("2d") as CanvasRenderingContext2D, image, 0, 0);
    const pattern = this.#context.createPattern(tile, "repeat") as CanvasPattern;
    this.#patterns.set(image, pattern);
    return pattern;
  }

  paintSprite(sprite: Sprite, frame: number, facing: Facing, left: number, top: number): void {
    const context = this.#context;
    const size = this.#size;
    const image = imageOf(sprite, frame, facing);
    if (size > LARGEST_PATTERN) {
      this.#drawImage(context, image, left, top);
      return;
    }
    context.fillStyle = this.#patterns.get(image) ?? this.#makePattern(image);
    const isBetweenCells = left % size !== 0 || top % size !== 0;
    if (isBetweenCells) {
      context.translate(left, top);
      context.fillRect(0, 0, size, size);
      context.translate(-left, -top);
    } else context.fillRect(left, top, size, size);
  }
}
