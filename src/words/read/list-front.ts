// What stands above the first word of a list: a title, instructions, a heading.

import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { separatorOf, soleField, splitFields } from "./fields.ts";
import { headingOf, isMarked, labelledTitle, looksLikeTitle, namesList } from "./labels.ts";
import type { Line } from "./lines.ts";
import { KEEP_THE_LINE, type Notify } from "./notes.ts";
import { areMostlySentences, isSentence, partsOf } from "./prose.ts";

/** How far down a title or a heading is looked for. */
export const FRONT_LINES = 6;

interface Front {
  readonly title: string | undefined;
  /** The lines that are left to read. */
  readonly lines: readonly Line[];
}

/** Takes out a line such as `Title: Pets`. */
export function readLabelledTitle(
  lines: readonly Line[],
  grid: Grid | undefined,
  notify: Notify,
): Front {
  const index = lines.findIndex(({ text }) => labelledTitle(text) !== undefined);
  const line = lines[index];
  if (line === undefined || foundIn(grid, [line.text]).size > 0) return { title: undefined, lines };
  const rest = lines.toSpliced(index, 1);
  const sample = rest.slice(0, SAMPLE_SIZE);
  // Among words with clues, "title: the name of a book" is one more of them.
  if (countWhere(sample, ({ text }) => /\S: +\S/.test(text)) * 2 > sample.length) {
    if (index > 0) return { title: undefined, lines };
    notify(line.number, `read ${quoted(line.text)} as the title; if it is a word, move it down`);
  }
  return { title: labelledTitle(line.text), lines: rest };
}

/** Whether the line is so surely the list's heading that nothing above it is a word. */
function startsList({ text }: Line, index: number, grid: Grid | undefined): boolean {
  const fields = splitFields(text, separatorOf(text)).filter(Boolean);
  const [name = ""] = fields;
  if (!namesList(name)) return false;
  if (isMarked(name)) return true;
  if (grid) return foundIn(grid, [name]).size === 0;
  // "answer" may be a word like any other. `Word list` or `word,clue` under one title is not.
  return index <= 1 && (fields.length > 1 || name.includes(" "));
}

/** For each of the first lines, whether it is no word, provided that none above it is one. */
function suspectsIn(lines: readonly Line[], grid: Grid | undefined): boolean[] {
  const front = lines.slice(0, FRONT_LINES);
  const headed = front.findIndex((line, index) => startsList(line, index, grid));
  const sentencesAreWords = !grid && areMostlySentences(lines.slice(1));
  return front.map((line, index) => {
    const text = soleField(line.text);
    const [next, afterNext] = [lines[index + 1], lines[index + 2]];
    if (next === undefined || !text) return false;
    const setApart =
      index === 0 &&
      next.gap !== "none" &&
      (afterNext?.gap === "none" || (afterNext === undefined && !soleField(next.text)));
    const isInstruction = isSentence(text) && !sentencesAreWords;
    // Under a heading, "answer" or "word" is the first word.
    const isHeading = namesList(text) && !front.slice(0, index).some(({ text }) => namesList(text));
    return index <= headed || setApart || isHeading || looksLikeTitle(text) || isInstruction;
  });
}

/** A lone phrase over single words may be a title, and with no grid nothing can tell. */
function doubtFirstPhrase(lines: readonly Line[], notify: Notify): void {
  const [first, ...rest] = lines.slice(0, SAMPLE_SIZE).map(({ text }) => soleField(text) ?? "");
  if (!first?.includes(" ") || !/^\p{L}[^:]*$/u.test(first) || rest.length < 2) return;
  if (countWhere(rest, (text) => text.includes(" ")) * 4 > rest.length) return;
  notify(
    lines[0]?.number,
    `read ${quoted(first)} as a word; if it is the title, put "Title:" before it`,
  );
}

export function readFront(all: readonly Line[], grid: Grid | undefined, notify: Notify): Front {
  const labelled = readLabelledTitle(all, grid, notify);
  const { lines } = labelled;
  let { title } = labelled;
  const suspects = suspectsIn(lines, grid);
  if (!suspects[0]) {
    if (!grid && title === undefined) doubtFirstPhrase(lines, notify);
    return labelled;
  }

  const texts = lines.slice(0, FRONT_LINES).map(({ text }) => soleField(text) ?? "");
  // The parts of a line count too, in case it is several words.
  const found = foundIn(
    grid,
    texts.flatMap((text) => [text, ...partsOf(text)]),
  );
  const holdsWords = (text: string): boolean =>
    !isMarked(text) && (found.has(text) || partsOf(text).every((part) => found.has(part)));
  // A number is a count or a word, which only the whole list can tell.
  const numbers: Line[] = [];
  let start = 0;
  for (; suspects[start] && !holdsWords(texts[start] as string); start++) {
    const [line, text] = [lines[start] as Line, texts[start] as string];
    if (/^\d+$/.test(text)) numbers.push(line);
    if (/^\d+$/.test(text) || headingOf(text) === "words") continue;
    const isName = !namesList(text) && !isSentence(text) && !isMarked(text) && /\p{L}/u.test(text);
    const isTitle = title === undefined && isName;
    if (isTitle) title = text;
    const reading = isTitle ? "a title" : "a heading";
    notify(line.number, `read ${quoted(text)} as ${reading}, not as a word; ${KEEP_THE_LINE}`);
  }
  return { title, lines: numbers.concat(lines.slice(start)) };
}
