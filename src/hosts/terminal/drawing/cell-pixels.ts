// A cell's layers as a square of pixels, of any size.
import { clamp } from "../../../common/clamp.ts";
import type { Cell, Layer, Shape, Sprite } from "../../../kernel/frame.ts";
import { channelsOf, distance, rgbOf } from "./exact-colors.ts";
import type { Theme } from "./theme.ts";

/** As 0xRRGGBB. It is undefined where the terminal's own background shows. */
export type Pixel = number | undefined;

export interface CellPixels {
  /** Row by row. */
  readonly pixels: readonly Pixel[];
  /** The topmost text that nothing hides. Without a colour, it takes one that stands out. */
  readonly label?: { readonly text: string; readonly color: Pixel };
}

export interface PixelStyle {
  /** Of a cell's side, in pixels. */
  readonly size: number;
  readonly backdrop: Pixel;
  /** Which frame the sprites that animate by themselves have reached. */
  readonly phase: number;
  readonly theme: Theme;
}

/** `x` and `y` run from 0 to 1 across the cell. */
type Painter = (x: number, y: number) => Pixel;

export function sideOf({ width, height }: Sprite): number {
  return Math.max(width, height);
}

export function layersIn(cell: Cell): readonly Layer[] {
  return cell.layers ?? [cell];
}

/** Where a place in the cell lies in a sprite that faces right. */
function turned(x: number, y: number, facing: Layer["facing"]): [x: number, y: number] {
  if (facing === "left") return [1 - x, y];
  if (facing === "up") return [1 - y, x];
  return facing === "down" ? [y, 1 - x] : [x, y];
}

function spritePainter(sprite: Sprite, { frame, facing }: Layer, phase: number): Painter {
  const { width, height, colors, frames } = sprite;
  const digits = frames[(frame ?? phase) % frames.length] ?? "";
  const side = sideOf(sprite);
  return (cellX, cellY) => {
    const [x, y] = turned(cellX, cellY, facing);
    const column = Math.floor(x * side) - ((side - width) >> 1);
    const row = Math.floor(y * side) - ((side - height) >> 1);
    if (column < 0 || column >= width || row < 0 || row >= height) return undefined;
    return colors[Number.parseInt(digits[row * width + column] ?? "", 36)];
  };
}

const fromMiddle = (x: number, y: number): number => Math.hypot(x - 0.5, y - 0.5);
const toEdge = (x: number, y: number): number => Math.min(x, y, 1 - x, 1 - y);

/** Whether a shape covers that place. Those that are not listed fill the cell. */
const OUTLINES: Partial<Record<Shape, (x: number, y: number) => boolean>> = {
  none: () => false,
  floor: (x, y) => fromMiddle(x, y) < 0.18,
  disc: (x, y) => fromMiddle(x, y) < 0.45,
  outline: (x, y) => toEdge(x, y) < 0.17,
  wall: (x, y) => Math.floor(x * 4) % 2 === Math.floor(y * 4) % 2,
};

function painterOf(layer: Layer, { phase, theme }: PixelStyle): Painter {
  if (layer.sprite) return spritePainter(layer.sprite, layer, phase);
  const color = layer.rgb ?? theme.rgbOf(layer.color);
  const covers = OUTLINES[layer.shape] ?? (() => true);
  return (x, y) => (covers(x, y) ? color : undefined);
}

/** A picture of a number, such as a die's face, cannot be counted once it has shrunk. */
function givesWayToDigit({ sprite, text = "" }: Layer, size: number): boolean {
  return sprite !== undefined && size < sideOf(sprite) && /^\d$/.test(text);
}

function labelOf(layer: Layer, { theme }: PixelStyle): CellPixels["label"] {
  const { sprite, text, shape, color, rgb } = layer;
  if (!text) return undefined;
  if (sprite) return { text, color: sprite.colors[0] };
  const isInked = shape === "none" && (rgb !== undefined || color !== "plain");
  return { text, color: isInked ? (rgb ?? theme.rgbOf(color)) : undefined };
}

/** Of those that have a colour. */
export function averageOf(pixels: readonly Pixel[]): Pixel {
  const colors = pixels.filter((pixel) => pixel !== undefined).map(channelsOf);
  if (colors.length === 0) return undefined;
  const total = (channel: 0 | 1 | 2): number =>
    colors.reduce((sum, color) => sum + color[channel], 0);
  return rgbOf([total(0), total(1), total(2)].map((sum) => sum / colors.length));
}

/**
 * A layer that covers less of a pixel than the one does not show in it, and from the other on it hides
 * all beneath.
 */
const LEAST_COVER = 0.3;
const FULL_COVER = 0.7;
/** A thin sprite is thickened until it covers this much of some pixel, so that it cannot vanish. */
const LEAST_BEST_COVER = 2 / 3;

/** One pixel of a layer that may have shrunk, laid over what is there. Plain averages would blur its edges. */
function laidOver(
  under: Pixel,
  colors: readonly number[],
  cover: number,
  { appearance }: Theme,
): Pixel {
  const opacity = clamp((cover - LEAST_COVER) / (FULL_COVER - LEAST_COVER), 0, 1);
  const color = averageOf(colors);
  if (color === undefined) return under;
  // With few colours a mixture would turn grey, so one of the samples stands for them all.
  if (appearance.color === "16" && cover > 0.5)
    return colors.reduce((a, b) => (distance(b, color) < distance(a, color) ? b : a));
  if (appearance.color === "16" || under === undefined) return cover > 0.5 ? color : under;
  const beneath = channelsOf(under);
  return rgbOf(
    channelsOf(color).map((value, at) => value * opacity + (beneath[at] as number) * (1 - opacity)),
  );
}

/** The places at which a pixel is looked at, as fractions of its side. */
function sampleOffsets({ sprite }: Layer, size: number): number[] {
  const count = sprite ? Math.ceil(sideOf(sprite) / size) : 1;
  return Array.from({ length: count }, (_, index) => (index + 0.5) / count);
}

export function pixelsOf(cell: Cell, style: PixelStyle): CellPixels {
  const { size, backdrop, theme } = style;
  let pixels = new Array<Pixel>(size * size).fill(backdrop);
  let label: CellPixels["label"];
  for (const layer of layersIn(cell)) {
    const isDigit = givesWayToDigit(layer, size);
    const painter = painterOf(layer, style);
    if (isDigit || (!layer.sprite && layer.text)) label = labelOf(layer, style);
    else if (painter(0.5, 0.5) !== undefined) label = undefined;
    if (isDigit) continue;
    const offsets = sampleOffsets(layer, size);
    const samples = pixels.map((_, index) => {
      const [column, row] = [index % size, Math.floor(index / size)];
      return offsets.flatMap((down) =>
        offsets.flatMap((across) => painter((column + across) / size, (row + down) / size) ?? []),
      );
    });
    const most = Math.max(1, ...samples.map(({ length }) => length));
    const whole = Math.min(offsets.length ** 2, most / LEAST_BEST_COVER);
    pixels = samples.map((colors, index) =>
      laidOver(pixels[index], colors, colors.length / whole, theme),
    );
  }
  return { pixels, label };
}
