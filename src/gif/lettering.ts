// Lines of text: their widths, where they break, and their pixels.
import { graphemes } from "../common/text.ts";
import type { Glyph, Typeface } from "./glyphs.ts";
import type { Raster } from "./raster.ts";

/** The height of a capital letter, as a share of the size. */
const CAPITALS = 0.73;
const STAND_IN = "□";
/** A game can show ever new texts. */
const MOST_LINES_KEPT = 5000;

interface Line {
  readonly glyphs: readonly { readonly glyph: Glyph; readonly x: number }[];
  readonly width: number;
}

export class Lettering {
  /** The characters that no typeface has. */
  readonly missing = new Set<string>();
  readonly #typefaces: readonly Typeface[];
  readonly #glyphs = new Map<string, Glyph | undefined>();
  readonly #lines = new Map<string, Line>();

  /** The first typeface that has a character draws it. */
  constructor(typefaces: readonly Typeface[]) {
    this.#typefaces = typefaces;
  }

  #find(grapheme: string, size: number): Glyph | undefined {
    for (const typeface of this.#typefaces) {
      const glyph = typeface(grapheme, size);
      if (glyph) return glyph;
    }
    return undefined;
  }

  #glyphOf(grapheme: string, size: number): Glyph | undefined {
    const key = `${size} ${grapheme}`;
    if (!this.#glyphs.has(key)) {
      const glyph = this.#find(grapheme, size);
      if (!glyph) this.missing.add(grapheme);
      this.#glyphs.set(key, glyph ?? this.#find(STAND_IN, size));
    }
    return this.#glyphs.get(key);
  }

  #lineOf(text: string, size: number): Line {
    const key = `${size} ${text}`;
    const known = this.#lines.get(key);
    if (known) return known;
    let pen = 0;
    const glyphs = graphemes(text.replace(/[\s\p{Cc}]/gu, " ")).flatMap((grapheme) => {
      const glyph = this.#glyphOf(grapheme, size);
      if (!glyph) return [];
      const x = pen;
      // Whole steps keep the spacing between two letters the same wherever they stand.
      pen += Math.round(glyph.advance);
      return [{ glyph, x }];
    });
    if (this.#lines.size >= MOST_LINES_KEPT) this.#lines.clear();
    const line = { glyphs, width: pen };
    this.#lines.set(key, line);
    return line;
  }

  widthOf(text: string, size: number): number {
    return this.#lineOf(text, size).width;
  }

  /** The largest size, up to that one, at which the text is no wider than the room. */
  sizeToFit(text: string, size: number, room: number): number {
    let fitting = Math.max(Math.round(size), 1);
    while (fitting > 1 && this.widthOf(text, fitting) > room)
      fitting = Math.max(
        Math.min(fitting - 1, Math.ceil((fitting * room) / this.widthOf(text, fitting))),
        1,
      );
    return fitting;
  }

  /** It breaks at spaces, and inside a word only if that is longer than a line. */
  wrapped(text: string, size: number, room: number): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trimEnd(), size) <= room;
    return text.split("\n").flatMap((paragraph) => {
      if (fits(paragraph)) return [paragraph];
      const pieces = paragraph
        .split(/(?<= )/)
        .flatMap((word) => (fits(word) ? word : graphemes(word)));
      const lines = [""];
      for (const piece of pieces) {
        const longer = lines.at(-1) + piece;
        if (fits(longer) || longer === piece) lines[lines.length - 1] = longer;
        else lines.push(piece);
      }
      return lines.map((line) => line.trimEnd());
    });
  }

  /** `middle` is half way up its capital letters. */
  write(
    raster: Raster,
    text: string,
    left: number,
    middle: number,
    size: number,
    color: number,
  ): void {
    const baseline = Math.round(middle + (size * CAPITALS) / 2);
    for (const { glyph, x } of this.#lineOf(text, size).glyphs)
      raster.stamp(glyph.mask, Math.round(left) + x + glyph.left, baseline + glyph.top, color);
  }

  writeCentered(
    raster: Raster,
    text: string,
    center: number,
    middle: number,
    size: number,
    color: number,
  ): void {
    this.write(raster, text, center - this.widthOf(text, size) / 2, middle, size, color);
  }
}
