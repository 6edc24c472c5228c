// Cuts a line into runs that pdfkit draws correctly, in their order on the page.
//
// pdfkit knows nothing of direction, and fontkit under it reverses any text whose script is Hebrew
// or Arabic, digits included. So only the letters of one right-to-left word go to it together,
// which is all that joining needs, and what lies between such words goes a character at a time.
import bidiModule, { type Bidi } from "bidi-js";
import { graphemes } from "../../common/text.ts";
import { readsRightToLeft } from "../../words/sheet/paragraph.ts";
import { type Face, faceFor, INVISIBLE } from "./fonts.ts";

// The package's types describe its ES module, but its manifest makes TypeScript expect CommonJS.
const bidi = (bidiModule as unknown as () => Bidi)();

const REVERSED_BY_FONTKIT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Nko}]/u;

export interface Run {
  /** In reading order. */
  readonly text: string;
  readonly face: Face;
}

interface Piece extends Run {
  /** Where it starts in the line. */
  readonly index: number;
  /** Odd where the text runs right to left. */
  readonly level: number;
  readonly joins: boolean;
}

function piecesOf(line: string, levels: Uint8Array, faces: readonly Face[]): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const grapheme of graphemes(line)) {
    const index = end;
    end += grapheme.length;
    if (grapheme.replace(INVISIBLE, "") === "") continue;
    const level = levels[index] as number;
    const isReversed = level % 2 === 1;
    const text = (isReversed && bidi.getMirroredCharacter(grapheme)) || grapheme;
    const face = faceFor(text, faces) ?? (faces[0] as Face);
    const joins = isReversed ? readsRightToLeft(text) : !REVERSED_BY_FONTKIT.test(text);
    const last = pieces.at(-1);
    if (joins && last?.joins && last.level === level && last.face === face) {
      pieces[pieces.length - 1] = { ...last, text: last.text + text };
    } else {
      pieces.push({ text, face, index, level, joins });
    }
  }
  return pieces;
}

/** From left to right. */
export function runsOf(text: string, rightToLeft: boolean, faces: readonly Face[]): Run[] {
  const line = text.normalize("NFC");
  const embedding = bidi.getEmbeddingLevels(line, rightToLeft ? "rtl" : "ltr");
  const pieces = piecesOf(line, embedding.levels, faces);
  const byIndex = new Map(pieces.map((piece) => [piece.index, piece]));
  return bidi.getReorderedIndices(line, embedding).flatMap((index) => byIndex.get(index) ?? []);
}
