// Reads the lines of a word list: one word a line or many, in columns, numbered, or in a table.
import { splitLines } from "../../common/text.ts";
import { quoted, someOf } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { quotedField, separatorOf, soleField, splitFields } from "./fields.ts";
import { headingOf, isMarked, namesList } from "./labels.ts";
import type { Line } from "./lines.ts";
import { withoutEnd } from "./list-end.ts";
import { FRONT_LINES, readFront, readLabelledTitle } from "./list-front.ts";
import { hasDigits, isNumber, withoutStrayNumbers } from "./list-numbers.ts";
import { KEEP_THE_LINE, type Notify } from "./notes.ts";
import { partsOf } from "./prose.ts";
import { type Column, isHeading, wordColumn } from "./word-table.ts";

/** `lines`: each line is one word or phrase. `spaces`: every space parts two words. */
export type Split = "lines" | "spaces";

export interface ListContext {
  /** Settles doubts where there is one: words are in it, and titles are not. */
  readonly grid: Grid | undefined;
  readonly split: Split | undefined;
  readonly column: Column | undefined;
  readonly notify: Notify;
}

export interface WordList {
  readonly title: string | undefined;
  readonly words: string[];
}

/** Letters of most alphabets, as ranges, which are much quicker to test than Unicode properties. */
const LETTERS = "A-Za-z\\u00c0-\\u060b\\u0620-\\u1fff\\u3041-\\ud7ff";
/** Nothing in such a line can be a mark, a separator or a label. Most lines are like this. */
const PLAIN = new RegExp(`^[${LETTERS}][${LETTERS}']*$`);
const BULLET = /^(?:[-*+>–—]\s+|[•◦▪▫●○■□☐☑✓·‣]\s*|\[[ xX]?\]\s*|_+\s+)+/;
const NUMBERING = /(?:^|\s)(?:\(?\d+[.):](?!\d)|\d+\s+-\s)\s*/g;
/** No word or phrase in a puzzle has this many parts. */
const SENTENCE_PARTS = 6;

/** The part of a line that holds words, without its label or its clue. */
function withoutLabels(line: Line, isFirst: boolean, notify: Notify): string {
  const skip = (what: string): void => notify(line.number, `skipped ${what}; ${KEEP_THE_LINE}`);
  const heading = headingOf(line.text);
  if (heading !== undefined) {
    if (!isPlainHeading(line, isFirst)) skip(`the heading ${quoted(line.text)}`);
    return "";
  }
  if (/^\s*#|©|https?:\/\/|www\.|_{4}/.test(line.text.replace(BULLET, ""))) {
    skip(`${quoted(line.text)}, which is not a word`);
    return "";
  }
  const text = line.text.trim().replace(BULLET, "").replace(NUMBERING, "\t");
  if (text.trim() === "") skip(`${quoted(line.text)}, which numbers no word`);
  const [, label, rest] = /^([^:,;]+):\s*(.+)$/.exec(text) ?? [];
  if (label !== undefined && rest !== undefined) {
    if (namesList(label)) return rest;
    const labelsList =
      /[,;]/.test(rest) && rest.split(/[,;]/).every((part) => partsOf(part.trim()).length <= 2);
    skip(labelsList ? `the heading ${quoted(label)}` : `the clue ${quoted(rest)}`);
    return labelsList ? rest : label;
  }
  const [, word, remark] = /^(.*?\S)\s+((?:#|\/\/)\s.*|[-–—=] \S+ .*|\([^()]*\))$/.exec(text) ?? [];
  if (word === undefined || remark === undefined) return text;
  skip(`the remark ${quoted(remark)}`);
  return word;
}

/** The list's own heading, which needs no note. Further down, "the answer" may be a phrase. */
function isPlainHeading({ text }: Line, isFirst: boolean): boolean {
  return headingOf(text) === "words" && (isFirst || isMarked(soleField(text) ?? ""));
}

/** Quotes keep a line whole. Spreadsheets quote headings too, so there the grid decides. */
function quotedWord({ text }: Line, grid: Grid | undefined): string | undefined {
  const word = quotedField(text);
  if (word === undefined || headingOf(text) === undefined) return word;
  return foundIn(grid, [word]).size > 0 ? word : undefined;
}

function entriesOf(text: string): string[] {
  const fields = text.includes('"') ? splitFields(text, separatorOf(text)) : text.split(/[\t|;,]/);
  return fields
    .flatMap((field) => field.split(/ {2,}| [•·/] |\s*[•☐□]/))
    .map((entry) => splitFields(entry.trim().replace(BULLET, ""), undefined)[0] as string)
    .filter((entry) => /[^\s\p{P}]/u.test(entry));
}

/** Mends the last entry of a list that is written as a sentence: "cat, dog and bird." */
function withoutConjunction(entries: string[], grid: Grid | undefined): string[] {
  const typed = entries.at(-1);
  if (typed === undefined || entries.length < 2) return entries;
  const last = typed.replace(/^(?:and|or|&) +/i, "").replace(/^([^.]+)\.$/, "$1");
  const parts = last.split(/ +(?:and|or|&) +/i);
  if (parts.length === 1) return [...entries.slice(0, -1), last];
  const isPhrase = grid ? foundIn(grid, [last]).size > 0 : !typed.endsWith(".");
  return [...entries.slice(0, -1), ...(isPhrase ? [last] : parts)];
}

/** Where lines hold several parts and no other separator: are they phrases, or several words? */
function splitAtSpaces(entries: string[], { grid, notify }: ListContext): string[] {
  const spaced = entries.filter((entry) => entry.includes(" ") && !isNumber(entry));
  const crowded = (entry: string): boolean => partsOf(entry).length >= SENTENCE_PARTS;
  if (spaced.length === 0) return entries;
  if (spaced.length * 2 < entries.length && !spaced.some(crowded)) return entries;

  const sample = spaced.slice(0, SAMPLE_SIZE);
  const parts = sample.flatMap((entry) => partsOf(entry).slice(0, SAMPLE_SIZE));
  const found = foundIn(grid, [...sample, ...parts]);
  const arePhrases = countWhere(sample, (entry) => found.has(entry)) * 2 >= sample.length;
  const areWords = countWhere(parts, (part) => found.has(part)) * 2 > parts.length;
  const splitWhere = (test: (entry: string) => boolean): string[] =>
    entries.flatMap((entry) => (test(entry) && !found.has(entry) ? partsOf(entry) : entry));
  if (arePhrases) return entries;
  if (spaced.length * 2 < entries.length) return areWords ? splitWhere(crowded) : entries;
  if (!areWords && !sample.every(crowded)) {
    const reading = spaced.length > 1 ? "phrases" : "a phrase";
    notify(
      undefined,
      `read ${someOf(spaced, 1)} as ${reading}; --split spaces reads separate words`,
    );
    return entries;
  }
  if (!sample.some(crowded)) {
    notify(undefined, `read ${someOf(spaced, 1)} as separate words; --split lines reads phrases`);
  }
  return splitWhere((entry) => !isNumber(entry));
}

const NOT_PLAIN = new RegExp(`[^${LETTERS}'\\r\\n]|\\n\\r?\\n.|^\\s|^'|\\n'|\\r\\r`);

/** The words of a list with nothing else in it, as dictionaries are, without a look at each line. */
export function readBareList(text: string): WordList | undefined {
  if (NOT_PLAIN.test(text)) return undefined;
  const words = text === "" ? [] : splitLines(text.trimEnd());
  return words.slice(0, FRONT_LINES).some(namesList) ? undefined : { title: undefined, words };
}

/** Each line is a word, but for the title and the list's heading. */
function readWholeLines(all: readonly Line[], { grid, notify }: ListContext): WordList {
  const { title, lines } = readLabelledTitle(all, grid, notify);
  const words = lines
    .filter((line, index) => !isPlainHeading(line, index === 0))
    .map(({ text }) => quotedField(text) ?? soleField(text) ?? text.trim());
  return { title, words };
}

/** The entries of the lines, and whether no line has several words. */
function readEntries(
  lines: readonly Line[],
  { grid, notify }: ListContext,
): { entries: string[]; isOneALine: boolean } {
  const digitsAreLetters = hasDigits(grid);
  const entries: string[] = [];
  let wordCount = 0;
  let isOneALine = true;
  for (const line of lines) {
    const whole = PLAIN.test(line.text) ? line.text : quotedWord(line, grid);
    if (whole !== undefined) {
      entries.push(whole);
      wordCount++;
      continue;
    }
    const before = wordCount;
    const own = entriesOf(withoutLabels(line, line === lines[0], notify));
    const endsSentence = line === lines.at(-1) && /, /.test(line.text);
    for (const entry of endsSentence ? withoutConjunction(own, grid) : own) {
      if (digitsAreLetters || !isNumber(entry)) wordCount++;
      const [, number, word = entry] = /^(\d+) +(\p{L}.*)/u.exec(entry) ?? [];
      const isNumbered = !digitsAreLetters && !isNumber(entry) && Number(number) === wordCount;
      entries.push(isNumbered ? word : entry);
    }
    if (wordCount > before + 1) isOneALine = false;
  }
  return { entries, isOneALine };
}

export function readListLines(all: readonly Line[], context: ListContext): WordList {
  const { grid, split, notify } = context;
  const takesColumn = context.column !== undefined && context.column !== "all";
  if (split === "lines" && !takesColumn) return readWholeLines(all, context);
  // A heading that the user has named must not be taken off beforehand.
  const readTop = isHeading(context.column) ? readLabelledTitle : readFront;
  const { title, lines: rest } = readTop(all, grid, notify);
  const lines = withoutEnd(rest, grid, notify);
  const column = wordColumn(lines, context);
  if (column) return { title, words: split === "spaces" ? column.flatMap(partsOf) : column };
  if (split === "lines") return readWholeLines(all, context);

  const { entries, isOneALine } = readEntries(lines, context);
  let parted = entries;
  if (split) parted = entries.flatMap((entry) => (isNumber(entry) ? entry : partsOf(entry)));
  else if (isOneALine) parted = splitAtSpaces(entries, context);
  return { title, words: withoutStrayNumbers(parted, grid, notify) };
}
