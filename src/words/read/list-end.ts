// What follows the last word of a list: an answer key, a total, a closing remark.

import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn } from "./evidence.ts";
import { separatorOf, splitFields } from "./fields.ts";
import type { Line } from "./lines.ts";
import { KEEP_THE_LINE, type Notify } from "./notes.ts";
import { areMostlySentences, isSentence, partsOf } from "./prose.ts";

const ANSWER_KEY = /^\s*(?:answer key\b|(?:solutions?|answers):\s*$|\[(?:solutions?|answers)\])/i;
const TOTAL =
  /^(?:(?:grand )?totals?(?: words)?|word count|number of words)([\s:=]+\d[\d\s.]*(?:words)?|:)?$/i;
/** How far up a footer is looked for. */
const END_LINES = 6;
/** A line that is set apart and has so many parts is a remark, even without a full stop. */
const REMARK_PARTS = 4;

/** An answer key under the list repeats the words, among positions that are not words. */
function withoutAnswerKey(lines: readonly Line[], notify: Notify): readonly Line[] {
  const key = lines.findIndex(({ text }, index) => index > 0 && ANSWER_KEY.test(text));
  if (key < 0) return lines;
  notify(
    lines[key]?.number,
    `skipped the answer key, from here to the end of the list; ${KEEP_THE_LINE}`,
  );
  return lines.slice(0, key);
}

/** With no grid to ask, only a figure beside it tells a total from the word "total". */
function isTotal(text: string, grid: Grid | undefined): boolean {
  const match = TOTAL.exec(text);
  return match !== null && (grid !== undefined || match[1] !== undefined);
}

function isRemark(text: string, isSetApart: boolean, grid: Grid | undefined): boolean {
  if (!isSetApart) return grid !== undefined && isSentence(text);
  const isExclaimed = text.endsWith("!") && text.includes(" ");
  return isSentence(text) || isExclaimed || (!!grid && partsOf(text).length >= REMARK_PARTS);
}

/** Whether the grid has the line, the word before its clue, or most of its parts. */
function holdsWords(text: string, grid: Grid | undefined): boolean {
  const head = text.replace(/^[\P{L}]+/u, "").split(/[,;:\t|(]| [-–—=] /)[0] as string;
  // The shortest words are in any grid.
  const parts = text.split(/[\s,;|]+/).filter((part) => part.length > 2);
  const found = foundIn(grid, [text, head, ...parts]);
  const mostParts = countWhere(parts, (part) => found.has(part)) * 2 > parts.length;
  return found.has(text) || found.has(head) || mostParts;
}

function withoutFooter(
  lines: readonly Line[],
  grid: Grid | undefined,
  notify: Notify,
): readonly Line[] {
  const first = Math.max(1, lines.length - END_LINES);
  // In a list that is double-spaced, a gap sets nothing apart.
  const gap = lines.findIndex(
    (line, index) =>
      index >= Math.max(first, 2) && line.gap !== "none" && lines[index - 1]?.gap === "none",
  );
  const sentencesAreWords = areMostlySentences(lines.slice(0, -1));
  const isFooter = (index: number): boolean => {
    const { text } = lines[index] as Line;
    const fields = splitFields(text, separatorOf(text)).filter(Boolean);
    const joined = fields.join(" ");
    if (isTotal(joined, grid)) return !holdsWords(text, grid);
    const mayBeEntries = !grid && (fields.length > 2 || /:| [-–—=] /.test(joined));
    if (sentencesAreWords || mayBeEntries) return false;
    return isRemark(joined, gap >= 0 && index >= gap, grid) && !holdsWords(text, grid);
  };
  let end = lines.length;
  while (end > first && isFooter(end - 1)) end--;
  for (const { number, text } of lines.slice(end)) {
    notify(number, `read ${quoted(text)} as a footer, not as a word; ${KEEP_THE_LINE}`);
  }
  return lines.slice(0, end);
}

export function withoutEnd(
  lines: readonly Line[],
  grid: Grid | undefined,
  notify: Notify,
): readonly Line[] {
  return withoutFooter(withoutAnswerKey(lines, notify), grid, notify);
}
