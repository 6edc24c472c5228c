// The sprites in the game data, as device/numworks/runtime/format.h lays them out.
import { TRANSPARENT } from "../../cartridge/notation/sprite.ts";
import type { Sprite } from "../../kernel/frame.ts";
import { KEYBOARD_KEYS, MOST_ENTRIES, screenColour, WORD_BYTES } from "./format.ts";
import { type Origin, OutsideSubset } from "./subset.ts";

const TRANSPARENT_BYTE = 0xff;
const MOST_BYTES = MOST_ENTRIES * WORD_BYTES - KEYBOARD_KEYS;

/** Each pixel of each frame as its colour's index, or else undefined. */
export function pixelsOf({ frames }: Sprite): (number | undefined)[] {
  return Array.from(frames.join(""), (pixel) =>
    pixel === TRANSPARENT ? undefined : Number.parseInt(pixel, 36),
  );
}

function bytesOf(sprite: Sprite): number[] {
  const { width, height, frames, colors } = sprite;
  return [
    ...[width, height, frames.length, colors.length],
    ...colors.map(screenColour).flatMap((shade) => [shade & 0xff, shade >> 8]),
    ...pixelsOf(sprite).map((pixel) => pixel ?? TRANSPARENT_BYTE),
  ];
}

export class SpriteSheet {
  /** They follow the bindings of the keys. */
  readonly bytes: number[] = [];
  /** The longest side of any sprite, or 0 if there is none. */
  longestSide = 0;

  /** Gives the sprite's number. Throws an OutsideSubset if there is no room. */
  add(sprite: Sprite, origin: Origin): number {
    const number = (KEYBOARD_KEYS + this.bytes.length) / WORD_BYTES;
    this.bytes.push(...bytesOf(sprite));
    while (this.bytes.length % WORD_BYTES !== 0) this.bytes.push(0);
    if (this.bytes.length > MOST_BYTES)
      throw new OutsideSubset("the sprites take over 256 KB, at a byte for each pixel", origin);
    this.longestSide = Math.max(this.longestSide, sprite.width, sprite.height);
    return number;
  }
}
