// Which words go into a puzzle, and which of them need a place of their own.

import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Rng } from "../../kernel/rng.ts";
import { quoted, someOf } from "../excerpts.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import type { Entry, Lettering } from "./lettering.ts";

/** Letters between marks, so that a search in the text finds only whole letters. */
const keyOf = (letters: readonly string[]): string => `\0${letters.join("\0")}\0`;

/** The list without its repeats. Throws a UserError for an entry that has no letters. */
export function entriesOf(
  words: readonly string[],
  lettering: Lettering,
  tell: (note: string) => void,
): Entry[] {
  checkLimit(words.length, LIMITS.wordsToPickFrom, "words");
  const entries = new Map<string, Entry>();
  const repeats: string[] = [];
  for (const word of words) {
    checkLimit(word.length, LIMITS.wordLength, `characters in ${quoted(word)}`);
    const entry = lettering.entry(word);
    if (entry.letters.length === 0) throw new UserError(`${quoted(word)} has no letters to hide`);
    const key = keyOf(entry.letters);
    if (entries.has(key)) repeats.push(word);
    else entries.set(key, entry);
  }
  if (entries.size === 0) throw new UserError("the word list is empty");
  if (repeats.length > 0) tell(`hidden once, though listed again: ${someOf(repeats)}`);
  return [...entries.values()];
}

/**
 * Parts the words into those to place and those that lie inside one of them. Placing "cat" beside
 * "category" would make it appear twice.
 */
export function splitGuests(
  entries: readonly Entry[],
  readsBothWays: boolean,
): { hosts: Entry[]; guests: Entry[] } {
  const hosts: Entry[] = [];
  const guests: Entry[] = [];
  let hostText = "";
  for (const entry of entries.toSorted((a, b) => b.letters.length - a.letters.length)) {
    if (hostText.includes(keyOf(entry.letters))) guests.push(entry);
    else {
      hosts.push(entry);
      hostText += keyOf(entry.letters) + (readsBothWays ? keyOf(entry.letters.toReversed()) : "");
    }
  }
  return { hosts, guests };
}

/** How far down the deck to look for a word that is not inside another. */
const MOST_WORDS_PASSED_OVER = 50;

/** Deals hands of words. No word comes again until all have come. */
export class WordDeck {
  readonly #entries: readonly Entry[];
  readonly #rng: Rng;
  #pile: Entry[] = [];

  constructor(entries: readonly Entry[], rng: Rng) {
    this.#entries = entries;
    this.#rng = rng;
  }

  /** In the order of the list. */
  deal(count: number): Entry[] {
    if (count > this.#entries.length) {
      const usable = counted(this.#entries.length, "word");
      throw new UserError(`cannot pick ${count} from the list's ${usable} that can be used`);
    }
    const hand = new Map<Entry, string>();
    const clashes = ({ letters }: Entry): boolean => {
      const keys = [keyOf(letters), keyOf(letters.toReversed())];
      return [...hand.values()].some((held) =>
        keys.some((key) => held.includes(key) || key.includes(held)),
      );
    };
    while (hand.size < count) {
      if (this.#pile.length === 0) {
        this.#pile = this.#rng.shuffled(this.#entries.filter((entry) => !hand.has(entry)));
      }
      const top = this.#pile.slice(-MOST_WORDS_PASSED_OVER);
      const entry = top.findLast((each) => !clashes(each)) ?? (top.at(-1) as Entry);
      this.#pile.splice(this.#pile.lastIndexOf(entry), 1);
      hand.set(entry, keyOf(entry.letters));
    }
    return this.#entries.filter((entry) => hand.has(entry));
  }
}
