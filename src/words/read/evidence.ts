// Where the layout leaves doubt whether some text is a word, the grid can tell: words are in it.
import type { Grid } from "../grid.ts";
import { LIMITS } from "../limits.ts";
import { solve } from "../solve.ts";

/** Enough to judge a list by, however long it is. */
export const SAMPLE_SIZE = 200;

/** Those of the texts that occur in the grid. Each call searches it once. */
export function foundIn(grid: Grid | undefined, texts: readonly string[]): Set<string> {
  const words = texts.filter((text) => text.length <= LIMITS.wordLength);
  if (grid === undefined || words.length === 0) return new Set();
  const { found, repeated } = solve({ grid, words }, { ignoreAccents: true });
  const lowered = new Set(found.map((word) => word.toLowerCase()));
  return new Set([...found, ...repeated.filter((word) => lowered.has(word.toLowerCase()))]);
}

export const isIn = (grid: Grid | undefined, text: string): boolean =>
  foundIn(grid, [text]).size > 0;

export function countWhere<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.reduce((count, item) => (test(item) ? count + 1 : count), 0);
}

/** Judges by the first items, however many there are. */
export function isMostly<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  const sample = items.slice(0, SAMPLE_SIZE);
  return countWhere(sample, test) * 2 > sample.length;
}

export const partsOf = (text: string): string[] => text.split(/ +/);

/** The commonest of the values, and the earliest among equals. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
