// Numbers in a word list: part of an entry, words of a number search, or only a count or a numbering.
import { quoted, someOf } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { isMostly, SAMPLE_SIZE } from "./evidence.ts";
import { BULLET } from "./fields.ts";
import { countsUp, runsThroughAlphabet } from "./labels.ts";
import type { Entries, Entry } from "./lines.ts";
import { KEEP_THE_LINE, type Reading } from "./notes.ts";

/** Before an entry: `1.`, `(2)`, `3 -` or `D.`. Further on in its line, `F.` is an initial. */
const LABEL = /^\(?(\d+|[a-z](?![.:]\S))([.):](?!\d)|\s*-\s)\s*/i;
const FURTHER_LABEL = /(?<=[\s,;|])\(?(?:\d+|[a-z](?=\)))([.):](?!\d)|\s*-\s)\s*(?=\S)/gi;

const isNumber = (text: string): boolean => /^\d+(?: words)?$/i.test(text);
const hasDigits = (grid: Grid): boolean => grid.alphabet.some((letter) => /\d/.test(letter));
const labelOf = (text: string): string[] => LABEL.exec(text.trim().replace(BULLET, "")) ?? [];

/** What follows each label of a line. Only a label that is written like the first is one. */
export function labelledParts(text: string): string[] {
  const [label, , mark = ""] = labelOf(text);
  if (label === undefined) return [text];
  const parting = (whole: string, own: string): string =>
    own.trim() === mark.trim() ? "\n" : whole;
  const rest = text.slice(text.indexOf(label) + label.length).replace(FURTHER_LABEL, parting);
  return rest.split("\n").map((part) => part.trim());
}

/** Tells the lines whose labels only count them. Among plain entries, "1. Mai" and "E. coli" have none. */
export function numberedIn(lines: Entries, grid?: Grid): (line: Entry) => boolean {
  const sample = lines.slice(0, SAMPLE_SIZE);
  const labels = sample.flatMap(({ text }) => labelOf(text)[1] ?? []);
  const isHabit = labels.length * 2 >= sample.length;
  const isLettered = isHabit && runsThroughAlphabet(labels.slice(0, 3));
  const isNumbered = isHabit || (grid !== undefined && !hasDigits(grid));
  return ({ text, isQuoted }) => {
    const [, label, mark] = isQuoted ? [] : labelOf(text);
    return label !== undefined && (isNumber(label) ? isNumbered : isLettered || mark === ")");
  };
}

/** A further label in a line parts two columns, and becomes a tab. */
export function withoutLabels(lines: Entries, { grid, notify }: Reading): Entries {
  const isNumbered = numberedIn(lines, grid);
  const numbered = lines.slice(0, SAMPLE_SIZE).filter(isNumbered);
  const values = numbered.map(({ text }) => Number.parseInt(labelOf(text)[1] as string, 10));
  const steps = values.slice(1).map((value, index) => value - (values[index] as number));
  const isEven = (step: number): boolean => !(step > 1) || step === steps[0];
  if (numbered[0] && steps.length > 0 && !grid && !isMostly(steps, isEven))
    notify(numbered[0].number, "left out the entries' numbers, which have gaps", KEEP_THE_LINE);
  return lines.map((line) =>
    isNumbered(line) ? { ...line, text: labelledParts(line.text).join("\t") } : line,
  );
}

/** The entries without those numbers that are not to be searched for. */
export function withoutCounts(entries: Entries, { grid, notify }: Reading): Entries {
  if (grid && hasDigits(grid)) return entries;
  const stray = entries.find(({ text, isQuoted }) => !isQuoted && /^\d+[.)] /.test(text));
  if (stray)
    notify(stray.number, `kept the number of ${quoted(stray.text)}, since few entries have one`);
  const numbers = entries.filter(({ text }) => isNumber(text));
  let words = entries.filter(({ text }) => !isNumber(text));
  // "1 cat" over "2 dog" is numbered, and "3 little pigs" in third place is not.
  if (words.length > 1 && words.every(({ text }, index) => text.startsWith(`${index + 1} `)))
    words = words.map((entry) => ({ ...entry, text: entry.text.replace(/^\d+ +/, "") }));
  const [first] = numbers;
  if (first === undefined) return words;
  const texts = numbers.map(({ text }) => text);
  const isCount = numbers.length === 1 && Number.parseInt(first.text, 10) === words.length;
  if (grid) {
    if (!isCount) notify(first.number, `skipped ${someOf(texts)}, since the grid has no digits`);
    return words;
  }
  const countsWords = isCount && (first === entries[0] || first === entries.at(-1));
  if (!countsWords && !(numbers.length === words.length && countsUp(texts))) return entries;
  const fact = `read ${someOf(texts)} as the ${countsWords ? "count" : "numbering"} of the words`;
  notify(first.number, fact, KEEP_THE_LINE, countsWords ? first.text : undefined);
  return words;
}
