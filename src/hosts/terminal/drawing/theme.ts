// Pens and characters for one appearance, so that drawing code never asks what the terminal can do.

import { type Ink, paletteFor } from "../../../arcade/palette.ts";
import type { Appearance } from "../device/appearance.ts";
import { type Pen, PLAIN_PEN } from "./pen.ts";

/** The nearest of xterm's 256 colours: a 6x6x6 cube from 16, and 24 greys from 232. */
function nearestOf256(channels: readonly number[]): number {
  const brightest = Math.max(...channels);
  const darkest = Math.min(...channels);
  if (brightest - darkest < 32) {
    return 232 + Math.min(23, Math.round(((brightest + darkest) / 2 - 8) / 10));
  }
  // The cube's levels are 0, 95, 135, 175, 215 and 255.
  const level = (value: number): number =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
  return 16 + channels.reduce((index, value) => index * 6 + level(value), 0);
}

/** The SGR parameters that set `ink` as the foreground or the background. */
function colorCode(ink: Ink, layer: "foreground" | "background", look: Appearance): string {
  const isBackground = layer === "background";
  if (look.color === "none" || (ink === "plain" && !isBackground)) return "";
  const [rgb, basic] = paletteFor(look.background === "light", look.palette === "colorblind")[ink];
  if (look.color === "16") return String(isBackground ? basic + 10 : basic);
  const channels = [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
  const selector = isBackground ? 48 : 38;
  if (look.color === "256") return `${selector};5;${nearestOf256(channels)}`;
  return `${selector};2;${channels.join(";")}`;
}

const BOLD = "1";
const UNDERLINE = "4";
const REVERSE = "7";

export interface Theme {
  readonly appearance: Appearance;
  /** Coloured text. */
  ink(color: Ink): Pen;
  bold(color?: Ink): Pen;
  underlined(color?: Ink): Pen;
  /** Readable text on a coloured ground; reverse video where there is no colour. */
  fill(color: Ink): Pen;
  /** The first of the two where the terminal can show it. */
  glyph(unicode: string, ascii: string): string;
}

export function createTheme(appearance: Appearance): Theme {
  const pen = (color: Ink, attributes: string): Pen => {
    if (!appearance.styled) return PLAIN_PEN;
    return { foreground: colorCode(color, "foreground", appearance), background: "", attributes };
  };
  const fill = (color: Ink): Pen => {
    if (appearance.color === "none") return pen("plain", REVERSE);
    return {
      foreground: appearance.background === "light" ? "97" : "30",
      background: colorCode(color, "background", appearance),
      attributes: "",
    };
  };
  return {
    appearance,
    ink: (color) => pen(color, ""),
    bold: (color = "plain") => pen(color, BOLD),
    underlined: (color = "plain") => pen(color, `${BOLD};${UNDERLINE}`),
    fill,
    glyph: (unicode, ascii) => (appearance.ascii ? ascii : unicode),
  };
}
