// Cutting a text to a platform's size.
import { graphemes } from "../../common/text.ts";

/** Each gives parts that join to the whole again. */
const CUTS: readonly ((text: string) => string[])[] = [
  (text) => text.split(/(?<=\n)/),
  (text) => text.split(/(?<= )/),
  graphemes,
  (text) => [...text],
];

function atoms(text: string, fits: (text: string) => boolean, level = 0): string[] {
  const cut = CUTS[level];
  return fits(text) || !cut ? [text] : cut(text).flatMap((part) => atoms(part, fits, level + 1));
}

/**
 * Cuts between lines if it can, or else between words, and inside a word only if it must.
 * `sizeOf` measures as the platform does, such as in bytes after escaping, and must be additive.
 */
export function splitText(text: string, most: number, sizeOf: (text: string) => number): string[] {
  const pieces = [""];
  let size = 0;
  for (const atom of atoms(text, (part) => sizeOf(part) <= most)) {
    size += sizeOf(atom);
    if (size <= most) pieces[pieces.length - 1] += atom;
    else {
      pieces.push(atom);
      size = sizeOf(atom);
    }
  }
  return pieces.map((piece) => piece.replace(/\n$/, "")).filter((piece) => piece.trim() !== "");
}
