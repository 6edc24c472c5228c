// A cell's layers as a square of pixels, of any size.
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

export function averageOf(pixels: readonly Pixel[]): Pixel {
  const colors = pixels.filter((pixel) => pixel !== undefined).map(channelsOf);
  if (2 * colors.length < pixels.length || colors.length === 0) return undefined;
  const total = (channel: 0 | 1 | 2): number =>
    colors.reduce((sum, color) => sum + color[channel], 0);
  return rgbOf([total(0), total(1), total(2)].map((sum) => sum / colors.length));
}

/** With few colours a mixture would turn grey, so one of the samples stands for them all. */
function merged(samples: readonly Pixel[], { appearance }: Theme): Pixel {
  const average = averageOf(samples);
  if (average === undefined || appearance.color !== "16") return average;
  return samples
    .filter((sample) => sample !== undefined)
    .reduce((a, b) => (distance(b, average) < distance(a, average) ? b : a));
}

export function pixelsOf(cell: Cell, style: PixelStyle): CellPixels {
  const { size, backdrop, theme } = style;
  const layers = layersIn(cell);
  /** The topmost first. */
  const painters: Painter[] = [];
  let label: CellPixels["label"];
  for (const layer of layers) {
    const isDigit = givesWayToDigit(layer, size);
    const painter = painterOf(layer, style);
    if (!isDigit) painters.unshift(painter);
    if (isDigit || (!layer.sprite && layer.text)) label = labelOf(layer, style);
    else if (painter(0.5, 0.5) !== undefined) label = undefined;
  }
  const colorAt: Painter = (x, y) => {
    for (const painter of painters) {
      const color = painter(x, y);
      if (color !== undefined) return color;
    }
    return backdrop;
  };
  const finest = Math.max(size, ...layers.map(({ sprite }) => (sprite ? sideOf(sprite) : 0)));
  const samplesAcross = Math.ceil(finest / size);
  const offsets = Array.from(
    { length: samplesAcross },
    (_, index) => (index + 0.5) / samplesAcross,
  );
  const pixels = Array.from({ length: size * size }, (_, index) => {
    const [column, row] = [index % size, Math.floor(index / size)];
    const samples = offsets.flatMap((down) =>
      offsets.map((across) => colorAt((column + across) / size, (row + down) / size)),
    );
    return merged(samples, theme);
  });
  return { pixels, label };
}
