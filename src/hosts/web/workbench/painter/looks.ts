// How the painter's cells look: a pixel has a colour, and a level's character has the sprites of the legend.
import { writeColor } from "../../../../cartridge/notation/colors.ts";
import { TRANSPARENT } from "../../../../cartridge/notation/sprite.ts";
import { graphemes } from "../../../../common/text.ts";
import { flippedAcross, type Grid, turned } from "./grid.ts";
import { type Expression, headOf, type Outline, paintableAt } from "./literals.ts";
import { digitOf, indexOfDigit, rgbOf, type SpriteSketch, spriteSketch } from "./sketches.ts";

/** Rows of CSS colours, where an empty one is transparent. */
export type Bitmap = Grid;

/** Bitmaps lie from the bottom up. */
export type Look =
  | { readonly color: string }
  | { readonly bitmaps: readonly Bitmap[] }
  | { readonly letter: string };

export type Looks = ReadonlyMap<string, Look>;

export function looksOfColors({ colors }: SpriteSketch): Looks {
  return new Map(
    colors.map((color, index) => [digitOf(index), { color: writeColor(rgbOf(color)) }]),
  );
}

export function bitmapOf({ colors, frames }: SpriteSketch, frame = 0): Bitmap {
  const palette = colors.map((color) => writeColor(rgbOf(color)));
  const pixels = frames.at(frame % frames.length) ?? [];
  return pixels.map((row) =>
    row.map((pixel) => (pixel === TRANSPARENT ? "" : (palette[indexOfDigit(pixel)] ?? ""))),
  );
}

const FACINGS: ReadonlyMap<string, (bitmap: Bitmap) => Bitmap> = new Map([
  ["left", flippedAcross],
  ["down", turned],
  ["up", (bitmap) => turned(turned(turned(bitmap)))],
]);

/** Names may stand for each other in a circle, or for lists that grow without end. */
const MOST_STEPS = 64;

/** What an expression in the legend draws, as far as that can be told without running it. */
function bitmapsOf(root: Expression, definitions: Outline["definitions"]): Bitmap[] {
  let steps = 0;
  const follow = (expression: Expression | undefined, frame: number): Bitmap[] => {
    if (!expression || ++steps > MOST_STEPS) return [];
    if (expression.kind === "symbol") return follow(definitions.get(expression.text), frame);
    const literal = paintableAt(expression);
    if (literal?.kind === "sprite") return [bitmapOf(spriteSketch(literal), frame)];
    const [, first, second] = expression.items;
    switch (headOf(expression)) {
      case "list":
        return expression.items.slice(1).flatMap((item) => follow(item, frame));
      case "frame":
        return follow(second, Number(first?.text) || 0);
      case "facing":
        return follow(second, frame).map(
          (bitmap) => FACINGS.get(first?.text ?? "")?.(bitmap) ?? bitmap,
        );
      default:
        return [];
    }
  };
  return follow(root, 0);
}

export interface Legend {
  readonly looks: Looks;
  /** For each character that the legend has, the source of its sprites. */
  readonly names: ReadonlyMap<string, string>;
  /** The file has written its legend out, so no other character will do. */
  readonly isClosed: boolean;
}

function namesIn({ kind, text, items }: Expression): string[] {
  return kind === "symbol"
    ? [text]
    : items
        .slice(1)
        .filter((item) => item.kind === "symbol")
        .map((item) => item.text);
}

/** Without a legend, the characters are those of all the levels, and each shows as itself. */
export function legendOf(outlines: readonly Outline[]): Legend {
  const definitions = new Map(outlines.toReversed().flatMap((outline) => [...outline.definitions]));
  const written = definitions.get("legend");
  const items = written && headOf(written) === "list" ? written.items.slice(1) : [];
  const [looks, names] = [new Map<string, Look>(), new Map<string, string>()];
  for (let index = 0; index + 1 < items.length; index += 2) {
    const [character, sprites] = items.slice(index, index + 2) as [Expression, Expression];
    if (character.kind !== "string" || graphemes(character.text).length !== 1) continue;
    const bitmaps = bitmapsOf(sprites, definitions);
    looks.set(character.text, bitmaps.length > 0 ? { bitmaps } : { letter: character.text });
    names.set(character.text, namesIn(sprites).join(" and "));
  }
  if (looks.size > 0) return { looks, names, isClosed: true };
  for (const expression of outlines.flatMap((outline) => outline.expressions)) {
    const literal = paintableAt(expression);
    if (literal?.kind !== "level") continue;
    for (const letter of graphemes(literal.map.text))
      if (letter.trim() !== "") looks.set(letter, { letter });
  }
  return { looks, names, isClosed: false };
}
