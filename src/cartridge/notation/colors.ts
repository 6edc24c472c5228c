// Colours as a cartridge writes them: a name, "#f80" or "#ff8800".
import { alternatives } from "../../common/text.ts";
import type { Color } from "../../kernel/frame.ts";
import { nameMeantBy } from "../../liscript/tooling.ts";
import { LIMITS } from "../limits.ts";
import { NotationError, wordsIn } from "./notation.ts";

/** What the names mean in a sprite or a backdrop, which look the same under every theme. */
export const NAMED_COLORS: ReadonlyMap<string, number> = new Map([
  ["black", 0x14161c],
  ["white", 0xffffff],
  ["gray", 0x8c95a3],
  ["brown", 0x8a5a32],
  ["red", 0xe8434d],
  ["orange", 0xff9433],
  ["yellow", 0xffd93b],
  ["lime", 0x94e05a],
  ["green", 0x36a84e],
  ["cyan", 0x3cd3e6],
  ["blue", 0x4674f0],
  ["purple", 0xa960ec],
  ["pink", 0xff8fc4],
]);

/** As 0xRRGGBB, or undefined if it is no colour. */
export function readColor(text: string): number | undefined {
  if (/^#[\da-f]{6}$/i.test(text)) return Number.parseInt(text.slice(1), 16);
  if (/^#[\da-f]{3}$/i.test(text)) return readColor(text.replace(/\w/g, "$&$&"));
  return NAMED_COLORS.get(text.toLowerCase().replace("grey", "gray"));
}

export function writeColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function adviceOnColor(text: string): string {
  if (text.startsWith("#")) return "write 3 or 6 hexadecimal digits, as in #f80 or #ff8800";
  const names = [...NAMED_COLORS.keys()];
  const meant = nameMeantBy(text, names);
  return meant
    ? `did you mean ${meant}?`
    : `choose ${alternatives([...names, "one such as #ff8800"])}`;
}

/** A sprite's colours, with spaces or commas between them. Throws a NotationError. */
export function readPalette(text: string): number[] {
  const words = wordsIn(text.replaceAll(",", " "));
  if (words.length === 0) throw new NotationError('a sprite needs colours, as in "red #ff8800"', 0);
  const surplus = words[LIMITS.spriteColors];
  if (surplus)
    throw new NotationError(`a sprite has at most ${LIMITS.spriteColors} colours`, surplus.offset);
  return words.map(({ text: word, offset }) => {
    const rgb = readColor(word);
    if (rgb !== undefined) return rgb;
    throw new NotationError(`${word} is not a colour; ${adviceOnColor(word)}`, offset);
  });
}

/** Each name, with the hue in degrees up to which it is the nearest. */
const HUES: readonly (readonly [Color, number])[] = [
  ["red", 14],
  ["orange", 42],
  ["yellow", 68],
  ["lime", 105],
  ["green", 160],
  ["cyan", 200],
  ["blue", 255],
  ["purple", 300],
  ["pink", 345],
];
const LEAST_CHROMA = 40;
const LEAST_BRIGHTNESS_OF_PLAIN = 200;

function hueOf(red: number, green: number, blue: number, chroma: number): number {
  const most = Math.max(red, green, blue);
  if (most === red) return (360 + (60 * (green - blue)) / chroma) % 360;
  return most === green ? 120 + (60 * (blue - red)) / chroma : 240 + (60 * (red - green)) / chroma;
}

/** For hosts that have only the named colours. */
export function nearestColor(rgb: number): Color {
  const [red, green, blue] = [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
  const brightness = Math.max(red, green, blue);
  const chroma = brightness - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return brightness < LEAST_BRIGHTNESS_OF_PLAIN ? "gray" : "plain";
  const hue = hueOf(red, green, blue, chroma);
  return HUES.find(([, last]) => hue <= last)?.[0] ?? "red";
}
