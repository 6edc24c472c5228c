// Reads the lines of a word list: takes off what stands around it, then reads a table or cuts the lines.
import { splitLines } from "../../common/text.ts";
import { quoted, someOf } from "../excerpts.ts";
import { isIn, isMostly, partsOf } from "./evidence.ts";
import { quotedField, soleField, unmarked, wholeText } from "./fields.ts";
import { headingOf, isMarked, namesList } from "./labels.ts";
import type { Entries, Entry, Line, Lines } from "./lines.ts";
import { cutAtSeparators, cutThroughout, spaces } from "./list-cuts.ts";
import { bodyOf, EDGE_LINES, withoutLabelledTitle } from "./list-edges.ts";
import { labelledParts, withoutCounts, withoutLabels } from "./list-numbers.ts";
import type { Reading } from "./notes.ts";
import { isHeading, wordColumn } from "./word-table.ts";

/** `lines`: each line is one word or phrase. `spaces`: every space parts two words. */
export type Split = "lines" | "spaces";

export interface WordList {
  readonly title: string | undefined;
  readonly words: string[];
  /** The line of each word, counted from 1. JSON has none. */
  readonly lines?: readonly number[];
}

/** Letters of most alphabets, as ranges, which are much quicker to test than Unicode properties. */
const NOT_BARE = /[^A-Za-z\u00c0-\u060b\u0620-\u1fff\u3041-\ud7ff'\r\n]|\n\r?\n.|^\s|^'|\n'|\r\r/;

/** The words of a list with nothing else in it, as dictionaries are, without a look at each line. */
export function readBareList(text: string): WordList | undefined {
  if (NOT_BARE.test(text)) return undefined;
  const words = text === "" ? [] : splitLines(text.trimEnd());
  if (words.slice(0, EDGE_LINES).some(namesList)) return undefined;
  return { title: undefined, words, lines: words.map((_, index) => index + 1) };
}

/** Mends the last entry of a list that is written as a sentence: "cat, dog and bird." */
function withoutConjunction(entries: Entries, { grid, notify }: Reading): Entries {
  const [before, typed] = entries.slice(-2);
  if (!typed || typed.isQuoted || typed.number !== before?.number) return entries;
  const last = typed.text.replace(/^(?:and|or|&) +/i, "").replace(/^([^.]+)\.$/, "$1");
  const isPhrase = grid ? isIn(grid, last) : !typed.text.endsWith(".");
  const parts = isPhrase ? [last] : last.split(/ +(?:and|or|&) +/i);
  if (parts[0] !== typed.text)
    notify(typed.number, `read ${quoted(typed.text)} as ${someOf(parts)}`);
  return [...entries.slice(0, -1), ...parts.map((text) => ({ ...typed, text }))];
}

function cutLines(lines: Entries, context: Reading): Entries {
  const uncut = lines.map(({ number, text }) => {
    const whole = quotedField(text);
    return { number, text: whole ?? unmarked(text), isQuoted: whole !== undefined };
  });
  const parted = cutAtSeparators(uncut, context.column === "all", context);
  const isSentence = lines.at(-1)?.text.includes(", ");
  const entries = withoutCounts(isSentence ? withoutConjunction(parted, context) : parted, context);
  return context.split ? entries : cutThroughout(entries, spaces(entries), context);
}

function wholeLines(lines: Lines): Entry[] {
  const isListHeading = ({ text }: Line, index: number): boolean =>
    headingOf(text) === "words" && (index === 0 || isMarked(soleField(text) ?? ""));
  const words = lines.filter((line, index) => !isListHeading(line, index));
  return words.map((line) => ({ ...line, text: quotedField(line.text) ?? wholeText(line) }));
}

function listOf(title: string | undefined, entries: Entries): WordList {
  const lines = entries.map(({ number }) => number);
  return { title, words: entries.map(({ text }) => text), lines };
}

export function readListLines(all: Lines, context: Reading): WordList {
  const { split, column = "all" } = context;
  const titled = withoutLabelledTitle(all, context);
  if (split === "lines" && column === "all") return listOf(titled.title, wholeLines(titled.lines));
  const { title, lines: rows } = bodyOf(titled, isHeading(column), context);
  const bare = split === "lines" ? rows : withoutLabels(rows, context);
  // Columns that are all numbered are all words, and so is what was cut from behind a label.
  const areNumbered = isMostly(rows, ({ text }) => labelledParts(text).length > 1);
  const isTable = context.column || (!areNumbered && all.includes(rows[0] as Line));
  const cells = isTable ? wordColumn(rows, bare, context) : undefined;
  const entries =
    split === "lines"
      ? (cells ?? wholeLines(rows))
      : withoutLabels(cells ?? cutLines(bare, context), context);
  const parted = (entry: Entry): Entry[] => partsOf(entry.text).map((text) => ({ ...entry, text }));
  return listOf(title, split === "spaces" ? entries.flatMap(parted) : entries);
}
