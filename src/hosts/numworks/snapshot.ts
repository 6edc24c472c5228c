// All that can be seen of a match, as the fields that device/numworks/probe/probe.c writes.
import type { LoadedCartridge } from "../../cartridge/cartridge.ts";
import { paint } from "../../cartridge/paint.ts";
import type { Canvas, Picture } from "../../cartridge/picture.ts";
import { picturesOf } from "../../cartridge/position.ts";
import { spotAt } from "../../cartridge/spots.ts";
import { type CartridgeState, positionOf } from "../../cartridge/state.ts";
import {
  type Cell,
  COLORS,
  type GridText,
  type Layer,
  type Shape,
  type Sprite,
} from "../../kernel/frame.ts";
import type { Match } from "../../kernel/match.ts";
import { screenColour } from "./format.ts";
import { pixelsOf } from "./sprites.ts";

/**
 * A fault is "error", "limit" or "damage", then its handler, line and message. A match is "playing",
 * "won" or "lost", then its reason, score, speed, generator, moves, caption, labels and grids.
 */
export type Snapshot = readonly string[];

const MARKS: Partial<Record<Shape, string>> = {
  none: ".",
  block: "#",
  disc: "o",
  outline: ":",
  wall: "X",
  floor: ",",
};

/** A letter for a named colour, which is a capital for text; or the screen's 16 bits in brackets. */
function colourText({ color, rgb }: Pick<Layer, "color" | "rgb">, isOfText: boolean): string {
  if (rgb !== undefined) return isOfText ? `{${screenColour(rgb)}}` : `(${screenColour(rgb)})`;
  return String.fromCharCode((isOfText ? "A" : "a").charCodeAt(0) + COLORS.indexOf(color));
}

const checksums = new WeakMap<Sprite, number>();

function checksumOf(sprite: Sprite): number {
  const shades = sprite.colors.map(screenColour);
  const add = (sum: number, pixel = -1): number => (Math.imul(sum, 31) + (shades[pixel] ?? -1)) | 0;
  const checksum = checksums.get(sprite) ?? pixelsOf(sprite).reduce(add, sprite.width);
  checksums.set(sprite, checksum);
  return checksum;
}

function layerText(layer: Layer): string {
  const { sprite, facing = "right", frame = -1, text, shape } = layer;
  if (sprite) return `<${checksumOf(sprite)}${facing.charAt(0)}${frame + 1}>`;
  return colourText(layer, text !== undefined) + (text ?? MARKS[shape]);
}

function cellText(cell: Cell): string {
  const layers = (cell.layers ?? [cell]).map(layerText);
  return layers.length > 1 ? `[${layers.join("")}]` : layers.join("");
}

function gridText(text: GridText): string {
  const { at } = text;
  return `|${at ? spotAt(at.x, at.y) + colourText(text, true) : ""}${text.text}`;
}

function gridFields(title: string, canvas: Canvas): string[] {
  const { cells, backdrop, texts = [] } = paint(canvas);
  const ground = backdrop === undefined ? "" : colourText({ color: "plain", rgb: backdrop }, false);
  const parts = [...cells.map(cellText), ground, ...texts.map(gridText)];
  return [title, String(canvas.width), parts.join("")];
}

/** The engine and the player word their errors differently, so an error has only its first field. */
export function snapshotOf({ game, state, rngState }: Match<CartridgeState>): Snapshot {
  if (state.outcome?.error) return ["error"];
  const { outcome, scores, speed, moves } = state;
  const pictures = picturesOf(positionOf(state), (game as LoadedCartridge).program);
  const { board, labels, insets, caption } = pictures[0] as Picture;
  const ending = outcome?.winners.length ? "won" : "lost";
  return [
    outcome ? ending : "playing",
    outcome?.reason ?? "",
    ...[scores[0] ?? 0, speed, rngState | 0, moves].map(String),
    caption,
    ...labels.flatMap(({ label, value }) => [label, value]),
    ...gridFields("", board),
    ...insets.flatMap((inset) => gridFields(inset.title, inset)),
  ];
}

export function readSnapshot(text: string): Snapshot {
  return text.split("\t").slice(0, -1);
}
