// The kernel's colours as CSS.
import { type Ink, paletteFor } from "../../../arcade/palette.ts";
import type { Theme } from "../theme.ts";

export function cssColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function rgbOf(ink: Ink, theme: Theme): number {
  return paletteFor(theme === "light", false)[ink][0];
}

export function colorOf(ink: Ink, theme: Theme): string {
  return cssColor(rgbOf(ink, theme));
}

/** The theme whose named colours can be read on that ground. */
export function themeOn(ground: number): Theme {
  const [red, green, blue] = [ground >> 16, (ground >> 8) & 0xff, ground & 0xff];
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "light" : "dark";
}
