// Numbers in a word list: words of a number search, or only a count or a numbering.
import { counted } from "../../common/text.ts";
import { someOf } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countsUp } from "./labels.ts";
import { KEEP_THE_LINE, type Notify } from "./notes.ts";

const NUMBER = /^\d+(?: words)?$/i;

export function hasDigits(grid: Grid | undefined): boolean {
  return grid?.alphabet.some((letter) => /\d/.test(letter)) ?? false;
}

export const isNumber = (entry: string): boolean => NUMBER.test(entry);

/** The entries without those numbers that are not to be searched for. */
export function withoutStrayNumbers(
  entries: string[],
  grid: Grid | undefined,
  notify: Notify,
): string[] {
  const numbers = hasDigits(grid) ? [] : entries.filter(isNumber);
  const [first] = numbers;
  if (first === undefined) return entries;
  const words = entries.filter((entry) => !isNumber(entry));
  const isCount = numbers.length === 1 && Number.parseInt(first, 10) === words.length;
  if (grid) {
    const among = counted(words.length, "word");
    if (!isCount) {
      notify(undefined, `skipped ${someOf(numbers)} among ${among}, since the grid has no digits`);
    }
    return words;
  }
  const countsWords = isCount && (first === entries[0] || first === entries.at(-1));
  const numbersWords = numbers.length === words.length && countsUp(numbers);
  if (!countsWords && !numbersWords) return entries;
  const reading = countsWords ? "count" : "numbering";
  notify(undefined, `read ${someOf(numbers)} as the ${reading} of the words; ${KEEP_THE_LINE}`);
  return words;
}
