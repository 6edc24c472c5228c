// A grid while it is being made. It knows which words lie where, and what a new letter would spell.
import { type Direction, STEPS } from "../directions.ts";
import type { Position } from "../grid.ts";
import { bare } from "./blocklist.ts";
import type { Entry } from "./lettering.ts";
import type { Patterns } from "./patterns.ts";
import type { Mask } from "./shapes.ts";

/** Letters are numbered from 1. */
export const EMPTY = 0;
const HOLE = -1;

export interface Placement {
  readonly entry: Entry;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

export interface Bans {
  /** The list's own words, which may appear only inside a placed word. */
  readonly words: Patterns;
  /** Whether those are in `bare` letters, for a solver that will take Ñ for N. */
  readonly areWordsBare: boolean;
  readonly blocked: Patterns;
}

export class Draft {
  /** Row by row, inside a border of holes that stops every walk. */
  readonly codes: Int32Array;
  /** The cells of the shape, in reading order. */
  readonly cells: readonly number[];
  /** Sets of cells, one bit each. */
  readonly inside: Int32Array;
  readonly empty: Int32Array;
  readonly placements = new Set<Placement>();
  /** How many cells of the shape no word uses. */
  unused: number;
  readonly #stride: number;
  readonly #bans: Bans;
  readonly #owners: (readonly Placement[])[];
  readonly #cellsByCode: Int32Array[];
  readonly #letters = [""];
  readonly #bareLetters = [""];
  readonly #codeOfLetter = new Map<string, number>();
  readonly #codesOfEntry = new Map<Entry, Int32Array>();

  constructor(mask: Mask, bans: Bans) {
    const stride = Math.max(2, mask[0]?.length ?? 0) + 1;
    this.#stride = stride;
    this.#bans = bans;
    this.cells = mask.flatMap((row, y) =>
      row.flatMap((isOpen, x) => (isOpen ? (y + 1) * stride + x + 1 : [])),
    );
    this.unused = this.cells.length;
    this.codes = new Int32Array((mask.length + 2) * stride + 1).fill(HOLE);
    this.#owners = Array.from(this.codes, () => []);
    // Bits are read 32 at a time from any cell, so a set runs on a little past the last.
    this.empty = new Int32Array(Math.ceil(this.codes.length / 32) + 2);
    this.#cellsByCode = [this.empty];
    this.clearFiller();
    this.inside = this.empty.slice();
  }

  cellsWith(code: number): Int32Array {
    return this.#cellsByCode[code] as Int32Array;
  }

  #set(cell: number, code: number): void {
    const flip = (set: Int32Array): void => {
      set[cell >> 5] = (set[cell >> 5] as number) ^ (1 << (cell & 31));
    };
    if (this.codes[cell] !== HOLE) flip(this.cellsWith(this.codes[cell] as number));
    flip(this.cellsWith(code));
    this.codes[cell] = code;
  }

  #codeOf(letter: string): number {
    if (!this.#codeOfLetter.has(letter)) {
      this.#codeOfLetter.set(letter, this.#letters.push(letter) - 1);
      this.#bareLetters.push(bare(letter));
      this.#cellsByCode.push(new Int32Array(this.empty.length));
    }
    return this.#codeOfLetter.get(letter) as number;
  }

  codesOf(entry: Entry): Int32Array {
    const codes =
      this.#codesOfEntry.get(entry) ??
      Int32Array.from(entry.letters, (letter) => this.#codeOf(letter));
    this.#codesOfEntry.set(entry, codes);
    return codes;
  }

  letterAt(cell: number): string {
    return this.#letters[this.codes[cell] as number] ?? "";
  }

  write(cell: number, letter: string): void {
    this.#set(cell, this.#codeOf(letter));
  }

  stepOf(direction: Direction): number {
    return STEPS[direction][0] * this.#stride + STEPS[direction][1];
  }

  positionOf(cell: number): Position {
    return { row: Math.floor((cell - 1) / this.#stride) - 1, col: (cell - 1) % this.#stride };
  }

  ownersOf(cell: number): readonly Placement[] {
    return this.#owners[cell] ?? [];
  }

  add(placement: Placement): void {
    this.placements.add(placement);
    const codes = this.codesOf(placement.entry);
    for (const [index, cell] of placement.cells.entries()) {
      const others = this.ownersOf(cell);
      if (others.length === 0) this.unused--;
      this.#owners[cell] = [...others, placement];
      this.#set(cell, codes[index] as number);
    }
  }

  remove(placement: Placement): void {
    this.placements.delete(placement);
    for (const cell of placement.cells) {
      const others = this.ownersOf(cell).filter((owner) => owner !== placement);
      this.#owners[cell] = others;
      if (others.length > 0) continue;
      this.unused++;
      this.#set(cell, EMPTY);
    }
  }

  clearFiller(cells = this.cells): void {
    for (const cell of cells) if (this.ownersOf(cell).length === 0) this.#set(cell, EMPTY);
  }

  /** Whether the cell's letter is part of a second copy of a listed word. */
  repeatsWordAt(cell: number): boolean {
    const { words, areWordsBare } = this.#bans;
    return this.#spells(words, areWordsBare ? this.#bareLetters : this.#letters, cell, 1);
  }

  /** Whether it is part of a blocked word of at least that length. */
  offendsAt(cell: number, minLength = 1): boolean {
    return this.#spells(this.#bans.blocked, this.#bareLetters, cell, minLength);
  }

  #isLetter(cell: number): boolean {
    return (this.codes[cell] as number) > EMPTY;
  }

  /** What lies within one placed word is the list's own doing, as "cat" is in "category". */
  isInsideOneWord(first: number, last: number): boolean {
    return this.ownersOf(first).some((owner) => this.ownersOf(last).includes(owner));
  }

  #spells(
    patterns: Patterns,
    letters: readonly string[],
    cell: number,
    minLength: number,
  ): boolean {
    for (const step of [1, this.#stride - 1, this.#stride, this.#stride + 1]) {
      for (let back = 0; back < patterns.longest && this.#isLetter(cell - back * step); back++) {
        const first = cell - back * step;
        let node: Patterns | undefined = patterns;
        for (let last = first, length = 1; node && this.#isLetter(last); last += step, length++) {
          node = node.next.get(letters[this.codes[last] as number] as string);
          const counts = node?.isWhole && length > back && length >= minLength;
          if (counts && !this.isInsideOneWord(first, last)) return true;
        }
      }
    }
    return false;
  }
}
