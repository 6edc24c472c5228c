// Turns a grid and its words into small numbers, equal where the letters count as the same.
import { UserError } from "../common/user-error.ts";
import type { Grid } from "./grid.ts";
import {
  type Folding,
  foldLetter,
  isPunctuation,
  isWordGap,
  looksTurkish,
  mayJoin,
  spelledOut,
  splitCells,
} from "./letters.ts";
import { LIMITS } from "./limits.ts";

/** The code of a hole, and of any letter that the grid lacks. */
export const NO_LETTER = 0;

export interface Spellings {
  /** Codes run from 1 to below this. */
  readonly codeCount: number;
  /** The code for each entry of the grid's alphabet. */
  readonly cellCodes: Uint16Array;
  /** All words end to end. Word `i` runs from `offsets[i]` to `offsets[i + 1]`. */
  readonly codes: Uint16Array;
  readonly offsets: Int32Array;
}

const NOT_ONE_CODE = -1;

class Speller {
  readonly codeOf = new Map([["", NO_LETTER]]);
  readonly cellCodes: Uint16Array;
  readonly #folding: Folding;
  readonly #byGrapheme = new Map<string, readonly number[]>();
  /** Spares most words the splitting into graphemes. */
  readonly #byUnit = new Int32Array(2 ** 16).fill(NOT_ONE_CODE);

  constructor(alphabet: readonly string[], ignoreAccents: boolean) {
    this.#folding = { ignoreAccents, turkish: looksTurkish(alphabet) };
    this.cellCodes = Uint16Array.from(alphabet, (cell) => {
      const letter = foldLetter(cell, this.#folding);
      if (!this.codeOf.has(letter)) this.codeOf.set(letter, this.codeOf.size);
      return this.codeOf.get(letter) as number;
    });
  }

  /** Writes the word's codes at `offset`, and returns where they end. */
  write(word: string, codes: Uint16Array, offset: number): number {
    for (let index = 0; index < word.length; index++) {
      const code = this.#byUnit[word.charCodeAt(index)] as number;
      if (code === NOT_ONE_CODE) return this.#writeByGrapheme(word, codes, offset);
      codes[offset + index] = code;
    }
    return offset + word.length;
  }

  #writeByGrapheme(word: string, codes: Uint16Array, offset: number): number {
    let end = offset;
    for (const grapheme of splitCells(word)) {
      for (const code of this.#byGrapheme.get(grapheme) ?? this.#learn(grapheme))
        codes[end++] = code;
    }
    return end;
  }

  #learn(grapheme: string): readonly number[] {
    const codes = this.#codesFor(grapheme);
    this.#byGrapheme.set(grapheme, codes);
    if (grapheme.length === 1 && codes.length === 1 && !mayJoin(grapheme)) {
      this.#byUnit[grapheme.charCodeAt(0)] = codes[0] as number;
    }
    return codes;
  }

  #codesFor(grapheme: string): number[] {
    if (isWordGap(grapheme)) return [];
    const letter = foldLetter(grapheme, this.#folding);
    if (this.codeOf.has(letter)) return [this.codeOf.get(letter) as number];
    if (isPunctuation(grapheme)) return [];
    return spelledOut(letter).map((part) => this.codeOf.get(part) ?? NO_LETTER);
  }
}

/** The longest that Unicode spells one character out. */
const MAX_CODES_PER_UNIT = 18;

export function spell(grid: Grid, words: readonly string[], ignoreAccents: boolean): Spellings {
  const speller = new Speller(grid.alphabet, ignoreAccents);
  const offsets = new Int32Array(words.length + 1);
  let codes = new Uint16Array(words.length * 12);
  let end = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word.length > LIMITS.wordLength) {
      throw new UserError(
        `the word "${word.slice(0, 20)}..." is longer than the limit of ${LIMITS.wordLength} characters`,
      );
    }
    const needed = end + word.length * MAX_CODES_PER_UNIT;
    if (needed > codes.length) {
      const larger = new Uint16Array(needed * 2);
      larger.set(codes);
      codes = larger;
    }
    end = speller.write(word, codes, end);
    offsets[index + 1] = end;
  }
  return { codeCount: speller.codeOf.size, cellCodes: speller.cellCodes, codes, offsets };
}

export function lengthOf({ offsets }: Spellings, word: number): number {
  return (offsets[word + 1] as number) - (offsets[word] as number);
}

export function isPalindrome({ codes, offsets }: Spellings, word: number): boolean {
  let front = offsets[word] as number;
  let back = (offsets[word + 1] as number) - 1;
  while (front < back && codes[front] === codes[back]) {
    front++;
    back--;
  }
  return front >= back;
}
