// Sprites for games that are written in TypeScript.
import type { Layer, Sprite } from "./frame.ts";

/** Each drawing is a frame, whose rows are parted by white space. */
export function drawnSprite(id: string, colors: readonly number[], ...drawings: string[]): Sprite {
  const frames = drawings.map((drawing) => drawing.trim().split(/\s+/));
  const [rows = []] = frames;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return { id, width, height, colors, frames: frames.map((each) => each.join("")) };
}

/** For a cell that has its own stand-in. */
export function layerOf(sprite: Sprite, more?: Partial<Layer>): Layer {
  return { shape: "none", color: "plain", sprite, ...more };
}
