// How typed words become the letters of a grid.
import { graphemes } from "../../common/text.ts";
import { type Folding, foldLetter, isPunctuation, isWordGap, looksTurkish } from "../letters.ts";

/** A word or a message, with its letters folded so that equal letters are equal strings. */
export interface Entry {
  readonly typed: string;
  readonly letters: readonly string[];
}

export interface LetteringOptions {
  readonly lowerCase?: boolean | undefined;
  readonly ignoreAccents?: boolean | undefined;
}

// Georgian has capitals only for headings, and few fonts have them.
const HAS_NO_CAPITALS = /\p{Script=Georgian}/u;

// To all who write them these are no accented letters, and "año" without its tilde is a rude word.
const OWN_LETTERS = /^[ñйїў]$/i;

export class Lettering {
  readonly #folding: Folding;
  readonly #lowerCase: boolean;
  readonly #known = new Map<string, readonly string[]>();

  constructor(texts: readonly string[], { lowerCase, ignoreAccents }: LetteringOptions) {
    this.#lowerCase = lowerCase ?? false;
    this.#folding = {
      ignoreAccents: ignoreAccents ?? false,
      turkish: !ignoreAccents && looksTurkish(texts),
    };
  }

  entry(typed: string): Entry {
    const letters = graphemes(typed.normalize("NFC")).flatMap((grapheme) => {
      const known = this.#known.get(grapheme) ?? this.#lettersOf(grapheme);
      this.#known.set(grapheme, known);
      return known;
    });
    return { typed, letters };
  }

  #fold(grapheme: string): string {
    return OWN_LETTERS.test(grapheme)
      ? grapheme.toLowerCase()
      : foldLetter(grapheme, this.#folding);
  }

  #lettersOf(grapheme: string): string[] {
    if (isWordGap(grapheme) || isPunctuation(grapheme)) return [];
    const letter = this.#fold(grapheme);
    // In capitals, ß is written SS.
    return letter === "ß" && !this.#lowerCase ? ["s", "s"] : graphemes(letter);
  }

  /** What a folded letter looks like in the grid. */
  shown(letter: string): string {
    if (this.#lowerCase || HAS_NO_CAPITALS.test(letter)) return letter;
    if (this.#folding.turkish && letter === "i") return "İ";
    const capital = letter.toUpperCase().normalize("NFC");
    return this.#fold(capital) === letter ? capital : letter;
  }
}
