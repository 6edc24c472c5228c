// A sprite's pixels. A line is a row, and frames stand side by side:
//
//   .00. .00.
//   0110 0..0
import { fingerprint } from "../../common/fingerprint.ts";
import { counted } from "../../common/text.ts";
import type { Sprite } from "../../kernel/frame.ts";
import { LIMITS } from "../limits.ts";
import { linesIn, NotationError, type Piece, wordsIn } from "./notation.ts";

export const TRANSPARENT = ".";
const RADIX = 36;
const ID_LENGTH = 16;

function checkPixels({ text, offset }: Piece, colorCount: number): void {
  for (let index = 0; index < text.length; index++) {
    const pixel = text.charAt(index);
    if (pixel === TRANSPARENT || Number.parseInt(pixel, RADIX) < colorCount) continue;
    const last = (colorCount - 1).toString(RADIX);
    const known =
      colorCount === 1 ? "1 colour, so use 0" : `${colorCount} colours, so use 0 to ${last}`;
    const shown = String.fromCodePoint(text.codePointAt(index) as number);
    throw new NotationError(
      `"${shown}" is not a pixel: this sprite has ${known}, or ${TRANSPARENT} for none`,
      offset + index,
    );
  }
}

function checkSize(rows: readonly Piece[][], first: Piece): void {
  const { spriteSide, spriteFrames } = LIMITS;
  const tooLarge = `a sprite has at most ${spriteSide}x${spriteSide} pixels`;
  if (first.text.length > spriteSide) throw new NotationError(tooLarge, first.offset + spriteSide);
  const surplusRow = rows[spriteSide]?.[0];
  if (surplusRow) throw new NotationError(tooLarge, surplusRow.offset);
  const surplusFrame = rows[0]?.[spriteFrames];
  if (surplusFrame)
    throw new NotationError(`a sprite has at most ${spriteFrames} frames`, surplusFrame.offset);
}

function checkRow(row: readonly Piece[], width: number, frameCount: number): void {
  const { offset } = row[frameCount] ?? (row[0] as Piece);
  if (row.length !== frameCount) {
    const advice = `a space parts two frames, and ${TRANSPARENT} is a transparent pixel`;
    const found = `this row has ${counted(row.length, "frame")}, but the first has ${frameCount}`;
    throw new NotationError(`${found}; ${advice}`, offset);
  }
  const odd = row.find(({ text }) => text.length !== width);
  if (!odd) return;
  const found = `this row has ${counted(odd.text.length, "pixel")}, but the first has ${width}`;
  throw new NotationError(found, odd.offset + Math.min(width, odd.text.length));
}

/** Throws a NotationError. */
export function readSprite(pixels: string, colors: readonly number[]): Sprite {
  const rows = linesIn(pixels)
    .map(({ text, offset }) => wordsIn(text, offset))
    .filter((row) => row.length > 0);
  const [firstRow = []] = rows;
  const [first] = firstRow;
  if (!first) throw new NotationError("a sprite needs pixels: a line of digits for each row", 0);
  const width = first.text.length;
  checkSize(rows, first);
  for (const row of rows) {
    for (const part of row) checkPixels(part, colors.length);
    checkRow(row, width, firstRow.length);
  }
  const frames = firstRow.map((_, frame) =>
    rows
      .map((row) => (row[frame] as Piece).text)
      .join("")
      .toLowerCase(),
  );
  const id = fingerprint([width, colors, frames]).slice(0, ID_LENGTH);
  return { id, width, height: rows.length, colors, frames };
}
