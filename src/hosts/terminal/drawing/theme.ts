// Pens and characters for one appearance, so that drawing code never asks what the terminal can do.

import { type Ink, paletteFor } from "../../../arcade/palette.ts";
import type { Appearance } from "../device/appearance.ts";
import { contrastTo, exactCode } from "./exact-colors.ts";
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
  /** Colours as 0xRRGGBB. One that is undefined is the terminal's own. */
  exact(foreground: number | undefined, background: number | undefined): Pen;
  /** Bold text in that colour, or in black or white where it could not be told from its ground. */
  lettering(color: number | undefined, ground: number | undefined): Pen;
  rgbOf(color: Ink): number;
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
  const code = (rgb: number | undefined, layer: "foreground" | "background"): string =>
    rgb === undefined ? "" : exactCode(rgb, layer, appearance.color);
  const exact: Theme["exact"] = (foreground, background) => ({
    foreground: code(foreground, "foreground"),
    background: code(background, "background"),
    attributes: "",
  });
  const lettering: Theme["lettering"] = (color, ground) => {
    const isLost = color === undefined || code(color, "foreground") === code(ground, "foreground");
    const shown = ground !== undefined && isLost ? contrastTo(ground) : color;
    // Bold turns a basic colour into its bright twin on many terminals.
    return { ...exact(shown, ground), attributes: appearance.color === "16" ? "" : BOLD };
  };
  const palette = paletteFor(
    appearance.background === "light",
    appearance.palette === "colorblind",
  );
  return {
    appearance,
    exact,
    lettering,
    rgbOf: (color) => palette[color][0],
    ink: (color) => pen(color, ""),
    bold: (color = "plain") => pen(color, BOLD),
    underlined: (color = "plain") => pen(color, `${BOLD};${UNDERLINE}`),
    fill,
    glyph: (unicode, ascii) => (appearance.ascii ? ascii : unicode),
  };
}
