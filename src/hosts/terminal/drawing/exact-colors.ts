// Any colour, as nearly as a terminal can show it.
import type { ColorDepth } from "../device/appearance.ts";

export function channelsOf(rgb: number): [red: number, green: number, blue: number] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

export function rgbOf([red = 0, green = 0, blue = 0]: readonly number[]): number {
  return (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
}

/** From 0 to 255. */
function brightnessOf(rgb: number): number {
  const [red, green, blue] = channelsOf(rgb);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Black or white, whichever can be read on that ground. */
export function contrastTo(ground: number): number {
  return brightnessOf(ground) > 128 ? 0x000000 : 0xffffff;
}

/** The eye tells greens apart best, and blues worst. */
export function distance(a: number, b: number): number {
  const [one, other] = [channelsOf(a), channelsOf(b)];
  return 3 * (one[0] - other[0]) ** 2 + 4 * (one[1] - other[1]) ** 2 + 2 * (one[2] - other[2]) ** 2;
}

function nearestIndex(candidates: readonly number[], away: (candidate: number) => number): number {
  const distances = candidates.map(away);
  return distances.indexOf(Math.min(...distances));
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;
const GREYS = Array.from({ length: 24 }, (_, index) => 0x010101 * (8 + 10 * index));
const FIRST_GREY = 232;

/** xterm has a 6x6x6 cube of colours, and 24 greys. */
function nearestOf256(rgb: number): number {
  const levels = channelsOf(rgb).map((value) =>
    nearestIndex(CUBE_LEVELS, (level) => Math.abs(level - value)),
  );
  const inCube = rgbOf(levels.map((level) => CUBE_LEVELS[level] as number));
  const grey = nearestIndex(GREYS, (candidate) => distance(candidate, rgb));
  if (distance(GREYS[grey] as number, rgb) < distance(inCube, rgb)) return FIRST_GREY + grey;
  return FIRST_OF_CUBE + levels.reduce((index, level) => index * CUBE_LEVELS.length + level);
}

/** Every terminal has shades of its own. These lie between the common ones. */
const BASIC_COLORS = [
  0x000000, 0xb42828, 0x32a032, 0xb48228, 0x2846c8, 0xaa3caa, 0x28aaaa, 0xbebebe, 0x606060,
  0xff5555, 0x6ee65a, 0xffe650, 0x6e8cff, 0xff78e6, 0x64ebf0, 0xffffff,
];
const FIRST_DARK_CODE = 30;
const FIRST_BRIGHT_CODE = 90;

function basicCode(rgb: number): number {
  const index = nearestIndex(BASIC_COLORS, (candidate) => distance(candidate, rgb));
  return (index < 8 ? FIRST_DARK_CODE : FIRST_BRIGHT_CODE) + (index % 8);
}

/** The SGR parameters that set it. */
export function exactCode(
  rgb: number,
  layer: "foreground" | "background",
  depth: ColorDepth,
): string {
  const offset = layer === "background" ? 10 : 0;
  if (depth === "none") return "";
  if (depth === "16") return String(basicCode(rgb) + offset);
  if (depth === "256") return `${38 + offset};5;${nearestOf256(rgb)}`;
  return `${38 + offset};2;${channelsOf(rgb).join(";")}`;
}
