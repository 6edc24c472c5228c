// Where the lines of a list are cut into entries. Each kind of cut is decided once, for the whole
// list: by the grid if it confirms one reading, and otherwise by how most of the list is written.
import { grouped } from "../../common/text.ts";
import { quoted, someOf } from "../excerpts.ts";
import { countWhere, foundIn, isMostly, partsOf, SAMPLE_SIZE } from "./evidence.ts";
import { CLUE_MARK, isBare, separatorOf, splitFields, unmarked, usesCommas } from "./fields.ts";
import type { Entries, Entry } from "./lines.ts";
import { KEEP_THE_LINE, type Reading } from "./notes.ts";

export interface Cut {
  /** What is kept of the text. */
  parts(text: string): string[];
  /** Whether the list is written so, given the texts that would be cut. By default it is. */
  isHabit?(cut: readonly string[], all: Entries): boolean;
  /** A separator needs no note where the grid confirms it. */
  readonly isSeparator?: boolean;
  /** The advice for a reading that leaves the text whole, if that needs a note. */
  readonly toCut?: string | undefined;
}

const cellsIn = (fields: readonly string[]): string[] =>
  fields.map(unmarked).filter((field) => /[^\s\p{P}]/u.test(field) && !/^\d+[.)]$/.test(field));

/** A long entry may leave only one space before the next column. */
function tightColumns(lines: Entries): Cut {
  const sample = lines.slice(0, SAMPLE_SIZE);
  const gutters = new Set(
    sample.flatMap(({ text }) => [...text.matchAll(/(?<= {2}) (?=\S)/g)].map(({ index }) => index)),
  );
  const hasColumns = countWhere(sample, ({ text }) => text.includes("  ")) * 2 >= sample.length;
  const widen = (space: string, at: number): string =>
    hasColumns && gutters.has(at) ? "\n" : space;
  return { parts: (text) => text.replace(/(?<=\S) (?=\S)/g, widen).split("\n") };
}

const REMARKS: Cut = {
  parts: (text) => [text.replace(/(?<=\S) +(?:(?:#|\/\/)\s.*|\([^()]*\)(?=$|[\t,;|]| {2}))/g, "")],
};

const COLUMNS: Cut = {
  parts(text) {
    const separator = text.includes('"') ? separatorOf(text) : undefined;
    if (separator) return separator === "," ? [text] : cellsIn(splitFields(text, separator));
    return cellsIn(text.split(/[\t|;]| {2,}| [•·/] |[•☐□]/));
  },
  // A second space may be a slip, and a slash or a semicolon may be punctuation.
  isHabit: (cut, all) =>
    cut.length * 2 >= all.length || cut.some((text) => /[\t|•☐□]|;\S| {3}/.test(text)),
  isSeparator: true,
  toCut: "--column all splits it",
};

const COMMAS: Cut = {
  ...COLUMNS,
  parts: (text) => cellsIn(splitFields(text, ",")),
  isHabit: (_, all) => usesCommas(all),
};

export const CLUES: Cut = {
  parts: (text) => [text.split(CLUE_MARK)[0] || text],
  // Where few entries have one, a clue is told from a subtitle by reading like a sentence.
  isHabit: (cut, all) =>
    cut.length * 2 > all.length ||
    cut.every((text) => / \p{Ll}\S*$/u.test(text.split(CLUE_MARK).at(-1) ?? "")),
  toCut: "if it has a clue, put that in brackets",
};

/** `perro-dog` may be a word with its clue, and `well-known` is not. Only a grid can tell. */
const HYPHENS: Cut = {
  parts: (text) => [text.split("-")[0] || text],
  isHabit: () => false,
  toCut: "if it has a clue, put spaces round the dash",
};

/** No phrase among single words has this many parts. */
const CROWDED = 6;
/** Phrases are held together by little words, which a bank of words hardly has. */
const LITTLE_WORD = /(?:^| )(?:\p{LC}{1,2}|the|and|you|for|l[aeo]s|der|die|das|und|que) |[.!?]$/iu;

const isCrowded = (text: string): boolean => partsOf(text).length >= CROWDED;

/** Whether one line is many words, and no sentence. */
export const isBank = (text: string): boolean =>
  isCrowded(text) && !LITTLE_WORD.test(text.replaceAll(",", ""));

/** Among single words, a short phrase is in no doubt. Between separators, only the grid can split one. */
export function spaces(entries: Entries): Cut {
  const isOneALine = entries.every(({ number }, index) => number !== entries[index - 1]?.number);
  const isAmongWords = isOneALine && isMostly(entries, ({ text }) => !text.includes(" "));
  const areBanks = ([first = "", ...rest]: readonly string[]): boolean =>
    [first, ...rest.slice(0, -1)].every(isCrowded) &&
    (entries.length === 1 ||
      countWhere(entries, ({ text }) => LITTLE_WORD.test(text)) * 3 < entries.length);
  return {
    parts: (text) => (isAmongWords && !isCrowded(text) ? [text] : partsOf(text)),
    isHabit: (cut) => isOneALine && !isAmongWords && areBanks(cut),
    toCut: isOneALine ? "--split spaces reads separate words" : undefined,
  };
}

/** Makes the cut in the whole list or nowhere, and tells which in one note, unless that is plain. */
export function cutThroughout(entries: Entries, cut: Cut, { grid, notify }: Reading): Entries {
  const changes = new Map<Entry, string[]>();
  for (const entry of entries) {
    const parts = entry.isQuoted || isBare(entry.text) ? undefined : cut.parts(entry.text);
    if (parts && parts[0] !== entry.text) changes.set(entry, parts);
  }
  // Padding comes off in any case.
  const choices = [...changes].filter(([, parts]) => parts.length > 1 || !cut.isSeparator);
  const texts = choices.map(([{ text }]) => text);
  const parts = choices.slice(0, SAMPLE_SIZE).flatMap(([, each]) => each.slice(0, SAMPLE_SIZE));
  const found = foundIn(grid, [...texts.slice(0, SAMPLE_SIZE), ...parts]);
  const wholes = countWhere(texts, (text) => found.has(text));
  const isHabit = cut.isHabit?.(texts, entries) ?? true;
  // Two words of a list may well lie end to end in a small grid.
  const isWhole =
    wholes * 2 >= Math.min(texts.length, SAMPLE_SIZE) &&
    wholes > (cut.isSeparator && isHabit ? 1 : 0);
  const isConfirmed = isMostly(parts, (part) => found.has(part));
  const isCut = !isWhole && (isConfirmed || isHabit);
  for (const [entry] of choices)
    if (!isCut || (found.has(entry.text) && !cut.isSeparator)) changes.delete(entry);

  const [doubt, ...alike] = choices.filter(([{ text }]) => !found.has(text));
  if (doubt && (isCut ? !(cut.isSeparator && isConfirmed) : cut.toCut && !isWhole)) {
    const [{ number, text }, parts] = doubt;
    const more = alike.length > 0 ? `, and ${grouped(alike.length)} more alike` : "";
    const fact = `read ${quoted(text)} as ${isCut ? someOf(parts, 3) : "one entry"}${more}`;
    notify(number || undefined, fact, isCut ? KEEP_THE_LINE : cut.toCut);
  }
  if (changes.size === 0) return entries;
  return entries.flatMap((entry) => {
    const parts = changes.get(entry);
    const inQuotes = new Set(parts && entry.text.match(/"[^"]*"/g));
    const { number } = entry;
    return parts?.map((text) => ({ number, text, isQuoted: inQuotes.has(`"${text}"`) })) ?? entry;
  });
}

/** With `splitsAll`, every separator is one, as the user has said. */
export function cutAtSeparators(lines: Entries, splitsAll: boolean, reading: Reading): Entries {
  const unasked = { notify: (): void => {} };
  const arePairs = lines.length > 2 && isMostly(lines, ({ text }) => /^\p{L}+-\p{L}/u.test(text));
  const clues = arePairs ? [CLUES, HYPHENS] : [CLUES];
  return [tightColumns(lines), REMARKS, COLUMNS, COMMAS, ...clues].reduce((entries, cut) => {
    if (!splitsAll || !cut.isSeparator) return cutThroughout(entries, cut, reading);
    return cutThroughout(entries, { ...cut, isHabit: () => true }, unasked);
  }, lines);
}
