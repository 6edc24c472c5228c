// Java's fonts in a browser, and text on an image.
import { clamp } from "../../../../common/clamp.ts";
import { expectString } from "../../../../liscript/extending.ts";
import type { HostObject } from "../../../../liscript/values.ts";
import type { Point, Raster } from "./raster.ts";

const BOLD = 1;
const ITALIC = 2;
const LARGEST_SIZE = 500;

export const DEFAULT_FONT = "12px sans-serif";

/** A program's text only chooses among the generic families, so none of it reaches a style. */
function familyFor(name: string): string {
  if (/mono|courier|consol|dialoginput/i.test(name)) return "monospace";
  return /^serif|times|georgia/i.test(name) ? "serif" : "sans-serif";
}

export function cssFont({ fields }: HostObject): string {
  const style = fields[1] as number;
  const size = clamp(fields[2] as number, 0, LARGEST_SIZE);
  const slant = style & ITALIC ? "italic" : "normal";
  const weight = style & BOLD ? "bold" : "normal";
  return `${slant} ${weight} ${size}px ${familyFor(expectString(fields[0]).slice(0, 100))}`;
}

let scratch: OffscreenCanvasRenderingContext2D | undefined;

function scratchOf(width: number, height: number, font: string): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  scratch.canvas.width = width;
  scratch.canvas.height = height;
  scratch.font = font;
  return scratch;
}

/** The point is the left end of the baseline. Gives the number of pixels that were looked at. */
export function drawText(raster: Raster, text: string, font: string, [x, y]: Point): number {
  const extent = scratchOf(1, 1, font).measureText(text);
  const left = Math.max(Math.floor(x - extent.actualBoundingBoxLeft) - 1, 0);
  const top = Math.max(Math.floor(y - extent.actualBoundingBoxAscent) - 1, 0);
  const width = Math.min(Math.ceil(x + extent.actualBoundingBoxRight) + 1, raster.width) - left;
  const height = Math.min(Math.ceil(y + extent.actualBoundingBoxDescent) + 1, raster.height) - top;
  if (width <= 0 || height <= 0) return 0;
  const context = scratchOf(width, height, font);
  context.fillText(text, x - left, y - top);
  raster.stencil(context.getImageData(0, 0, width, height), [left, top]);
  return width * height;
}
