// A cell as half-block pixels: a character is two of them, one above the other.
import type { Cell, Layer } from "../../../kernel/frame.ts";
import { averageOf, layersIn, type Pixel, type PixelStyle, pixelsOf } from "./cell-pixels.ts";
import { type Glyph, text } from "./picture.ts";
import type { Theme } from "./theme.ts";

type Rows = readonly (readonly Glyph[])[];

const CURSOR_COLOR = "yellow";
/** A smaller cell would be all frame, and gets brackets. */
const LEAST_SIZE_FOR_A_FRAME = 8;

function halfBlock(upper: Pixel, lower: Pixel, theme: Theme): Glyph {
  const ground = averageOf([upper, lower]);
  if (upper === lower) return { text: " ", pen: theme.exact(undefined, lower), ground };
  if (upper === undefined) return { text: "▄", pen: theme.exact(lower, undefined) };
  return { text: "▀", pen: theme.exact(upper, lower), ground };
}

function framed(pixels: readonly Pixel[], size: number, color: number): Pixel[] {
  const isEdge = (at: number): boolean => at === 0 || at === size - 1;
  return pixels.map((pixel, index) =>
    isEdge(index % size) || isEdge(Math.floor(index / size)) ? color : pixel,
  );
}

function draw(cell: Cell, style: PixelStyle, hasCursor: boolean): Rows {
  const { size, theme } = style;
  const { pixels: own, label } = pixelsOf(cell, style);
  const hasFrame = hasCursor && size >= LEAST_SIZE_FOR_A_FRAME;
  const pixels = hasFrame ? framed(own, size, theme.rgbOf(CURSOR_COLOR)) : own;
  const rows = Array.from({ length: size / 2 }, (_, row) =>
    Array.from({ length: size }, (_, x) =>
      halfBlock(pixels[2 * row * size + x], pixels[(2 * row + 1) * size + x], theme),
    ),
  );
  const middle = rows[(rows.length - 1) >> 1] as Glyph[];
  if (label) {
    const ground = averageOf(middle.slice(1, -1).map((glyph) => glyph.ground));
    const letters = text(label.text, theme.lettering(label.color, ground)).rows.flat();
    const shown = letters.slice(0, size);
    middle.splice((size - shown.length) >> 1, shown.length, ...shown);
  }
  if (hasCursor && !hasFrame) {
    const pen = theme.fill(CURSOR_COLOR);
    for (const row of rows)
      [row[0], row[size - 1]] = [
        { text: "[", pen },
        { text: "]", pen },
      ];
  }
  return rows;
}

function keyOf({ sprite, frame, facing, shape, color, rgb, text }: Layer, phase: number): string {
  const picture = sprite && `${sprite.id} ${(frame ?? phase) % sprite.frames.length} ${facing}`;
  return `${picture} ${shape} ${color} ${rgb} ${text}`;
}

/** A board has few cells that differ, and they hardly change from frame to frame. */
const MOST_KEPT = 2000;
const kept = new WeakMap<Theme, Map<string, Rows>>();

/** The size must be even. */
export function drawPixels(cell: Cell, style: PixelStyle, hasCursor: boolean): Rows {
  const { size, backdrop, phase, theme } = style;
  const known = kept.get(theme) ?? new Map<string, Rows>();
  kept.set(theme, known);
  const key = [
    size,
    backdrop,
    hasCursor,
    ...layersIn(cell).map((layer) => keyOf(layer, phase)),
  ].join("\n");
  const rows = known.get(key) ?? draw(cell, style, hasCursor);
  if (known.size === MOST_KEPT) known.clear();
  known.set(key, rows);
  return rows;
}
