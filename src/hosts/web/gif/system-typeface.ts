// The browser's own fonts, for what the GIF's font lacks, such as Chinese or emoji. They are drawn in one colour.
import type { Typeface } from "../../../gif/glyphs.ts";
import { FULL } from "../../../gif/raster.ts";

export const systemTypeface: Typeface = (grapheme, size) => {
  if (typeof OffscreenCanvas === "undefined") return undefined;
  const side = 2 * size;
  const [left, top] = [-Math.round(size / 4), -Math.round(size * 1.4)];
  const context = new OffscreenCanvas(side, side).getContext("2d");
  if (!context) return undefined;
  context.font = `600 ${size}px system-ui, sans-serif`;
  context.fillStyle = "#fff";
  context.fillText(grapheme, -left, -top);
  const { data } = context.getImageData(0, 0, side, side);
  // By its brightness, so that an emoji keeps its features.
  const coverage = new Uint8Array(side * side).map((_, pixel) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(4 * pixel, 4 * pixel + 4);
    return Math.round((FULL * alpha * Math.max(red, green, blue)) / 255 ** 2);
  });
  return {
    mask: { width: side, height: side, coverage },
    left,
    top,
    advance: context.measureText(grapheme).width,
  };
};
