// A GIF looks like the browser's dark theme.
import { type Ink, paletteFor } from "../arcade/palette.ts";

export const PAGE = 0x12151c;
export const WELL = 0x0c0e13;
export const BORDER = 0x333b4a;
export const WHITE = 0xffffff;

const LEAST_BRIGHTNESS_OF_LIGHT = 140;

export function isLight(rgb: number): boolean {
  const brightness = 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 0xff) + 0.114 * (rgb & 0xff);
  return brightness > LEAST_BRIGHTNESS_OF_LIGHT;
}

/** The shade of a named colour that can be read on that ground. */
export function inkOn(ground: number, ink: Ink): number {
  return paletteFor(isLight(ground), false)[ink][0];
}
