// What stands around and among the entries of a list. A line is an entry unless something plainly
// sets it apart: a mark, a gap, or talk of the sheet itself. Whatever the grid has is an entry.
import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { countWhere, foundIn, isIn, isMostly, partsOf, SAMPLE_SIZE } from "./evidence.ts";
import { BULLET, filledFields, isBare, quotedField, soleField, unmarked } from "./fields.ts";
import { headingOf, isMarked, labelledTitle, namesList } from "./labels.ts";
import type { Line, Lines } from "./lines.ts";
import { isBank } from "./list-cuts.ts";
import { numberedIn } from "./list-numbers.ts";
import { KEEP_THE_LINE, type Notify, type Reading, tellDropped } from "./notes.ts";

/** How far from either end a title, a heading or a remark is looked for. */
export const EDGE_LINES = 6;

interface Body {
  readonly title: string | undefined;
  readonly lines: Lines;
}

const ABBREVIATION = /[ .](?:\p{L}|jr|sr|esq|inc|ltd|co|corp|bros|st|ave|rd|dept)\.$/iu;
const TASK =
  /^(?:find|circle|search|highlight|hidden|puzzle|grid|directions?|below|these|created|generated)\W*$/i;
const SHEET_NAME =
  /(?:\S )word[ -]?(?:search|find)|\b(?:week|unit|lesson|chapter|module|grade|year|term|level|list|set) #?\d|\b(?:spelling|vocab(?:ulary)?|sight) (?:words|list)\b|.\bvocabulary$/i;
const ANSWER_KEY = /^\s*(?:answer key\b|(?:solutions?|answers):\s*$|\[(?:solutions?|answers)\])/i;
const TOTAL =
  /^(?:(?:grand )?totals?(?: words)?|word count|number of words)([\s:=]+\d[\d\s.]*(?:words)?|:)?$/i;
const NEXT_FIELD = /[,;:\t|(]| [-–—=] | {2}/;
/** Several entries of one or two words, which are more than initials. */
const SHORT_ENTRIES = /^(?=.*[,;])(?=.*(?:\w{3}|[^ -~]))(?!.*[^\s,;] +[^\s,;]+ +[^\s,;])/;
const SMALL_PRINT =
  /^[^\t|;,]*(?:©|https?:\/\/|www\.|[^_]_{4,}[\s,;]*$)|^\s*(?:#|\d+[.):]\s*$|_+\s*$)/;

/** The line without its bullet, up to its clue or its second entry. */
const headOf = (text: string): string =>
  text.replace(/^\P{L}+/u, "").split(NEXT_FIELD)[0] as string;
const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text);
const isPhrase = (text: string): boolean => /\p{L} \p{L}+ \p{L}/u.test(text);
const speaksOfTask = (text: string): boolean =>
  partsOf(text).some((part) => TASK.test(part) || namesList(part));

/** The full stop of "Martin Luther King Jr." ends no sentence. */
const isSentence = (text: string): boolean =>
  /[.!?]$/.test(text) && partsOf(text).length > 2 && !ABBREVIATION.test(text);

const isWholeList = ({ text }: Line): boolean =>
  filledFields(text).length > 2 || partsOf(text).length > 8;

/** Whether a gap over that line means something. In a list that is double-spaced, none does. */
function isAfterGap(lines: Lines, index: number): boolean {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!before || !line || line.gap === "none") return false;
  if (after?.gap === "none" || (index > 1 && before.gap === "none")) return true;
  return lines.length <= EDGE_LINES && countWhere(lines, isWholeList) === 1;
}

/** Whether the grid has the line, the word before its clue, or most of its parts. */
function holdsWords(text: string, grid: Grid | undefined): boolean {
  // The shortest words are in any grid.
  const parts = text.split(/[\s,;|]+/).filter((part) => /\p{L}.\p{L}/u.test(part));
  const found = foundIn(grid, [text, headOf(text), ...parts]);
  const has = (part: string): boolean => found.has(part);
  return has(text) || has(headOf(text)) || (parts.length > 1 && isMostly(parts, has));
}

/** An instruction or a greeting. Among sayings, a sentence is one more entry. */
function isRemark(line: Line, lines: Lines, isApart: boolean, grid?: Grid): boolean {
  const whole = filledFields(line.text).join(", ");
  const others = lines.slice(0, 4 * EDGE_LINES).filter((other) => other !== line);
  const isAmong = (test: (head: string) => boolean): boolean =>
    isMostly(others, ({ text }) => test(headOf(text)) && !speaksOfTask(text));
  // A word with its clue, or a row of words, is judged by how it begins.
  const hasFields = others.some(({ text }) => NEXT_FIELD.test(filledFields(text).join()));
  const prose = hasFields || filledFields(line.text).length > 2 ? headOf(whole) : whole;
  const isAboutTask = speaksOfTask(prose);
  const { length } = partsOf(isAboutTask && (grid || isPhrase(prose)) ? whole : prose);
  const isEnded = (isSentence(whole) && length > 2) || (prose.endsWith("!") && length > 1);
  if (!isEnded && (length < 4 || isBank(whole))) return false;
  const isAlone = grid !== undefined && line.gap !== "none";
  if (isAmong(isEnded ? isSentence : isPhrase)) return isApart && (isAboutTask || isAlone);
  if (!isEnded) return isAboutTask || (isApart && grid !== undefined);
  return isAboutTask || isApart || grid !== undefined || (length > 5 && !isAmong(isPhrase));
}

/** Takes out a line such as `Title: Pets`. */
export function withoutLabelledTitle(lines: Lines, { grid, notify }: Reading): Body {
  const index = lines.findIndex(({ text }) => labelledTitle(text) !== undefined);
  const line = lines[index];
  if (line === undefined || isIn(grid, line.text)) return { title: undefined, lines };
  const rest = lines.toSpliced(index, 1);
  // Among words with clues, "title: the name of a book" is one more of them.
  if (isMostly(rest, ({ text }) => /\S: +\S/.test(text))) {
    if (index > 0) return { title: undefined, lines };
    notify(line.number, `read ${quoted(line.text)} as the title`, "if it is a word, move it down");
  }
  return { title: labelledTitle(line.text), lines: rest };
}

/** Whether the line is so surely the list's heading that nothing above it is a word. */
function startsList(lines: Lines, index: number, grid: Grid | undefined): boolean {
  const [name = "", ...others] = filledFields(lines[index]?.text ?? "");
  if (!namesList(name)) return false;
  const isAmongWords = index > 1 && isBare(name) && isBare(lines[index - 1]?.text ?? "");
  if (isMarked(name) || (isAfterGap(lines, index) && !isAmongWords)) return true;
  if (grid) return !isIn(grid, name);
  // "answer" or "word bank" may be an entry like any other. `word,clue` under a title is not.
  return index === 1 && (others.length > 0 || (name.includes(" ") && hasCapital(name)));
}

/** "Animal Puzzle" over "cat" is a title, and "jigsaw puzzle" over "kite" is an entry. */
function isTitle(text: string, below: Lines, grid?: Grid): boolean {
  const namesPuzzle = hasCapital(text) && /word[ -]?(?:search|find)/i.test(text);
  if (SHEET_NAME.test(text) || namesPuzzle) return true;
  if (text.startsWith("**")) return !isMostly(below, (line) => line.text.includes("**"));
  const caseOf = (each: string): string => `${hasCapital(each)} ${/\p{Ll}/u.test(each)}`;
  const isLikeRest = !grid && isMostly(below, (line) => caseOf(headOf(line.text)) === caseOf(text));
  return !isLikeRest && / puzzle\b|\bpuzzle /i.test(text);
}

/** With no grid, nothing can tell a title from a lone phrase over single words. */
function doubtFirstPhrase([first, ...rest]: Lines, notify: Notify): void {
  const hasSpace = ({ text }: Line): boolean => /^\p{L}[^:]* /u.test(soleField(text) ?? "");
  if (!first || !hasSpace(first) || !hasCapital(first.text)) return;
  if (rest.length < 2 || isMostly(rest, hasSpace)) return;
  const advice = 'if it is the title, put "Title:" before it';
  notify(first.number, `read ${quoted(first.text)} as a word`, advice);
}

/** In a list of bullets or numbers, a lone line without one heads those below it. */
function subheadings(lines: Lines, grid: Grid | undefined): Line[] {
  const isNumbered = numberedIn(lines);
  const isItem = (line?: Line): boolean =>
    !!line && (isNumbered(line) || BULLET.test(line.text.trim()));
  if (!isMostly(lines, isItem)) return [];
  const unlike = lines.filter((line, at) => !isItem(line) && isItem(lines[at + 1]));
  const texts = unlike.map(({ text }) => text);
  const found = foundIn(grid, texts);
  return unlike.filter(({ text }) => soleField(text) && !quotedField(text) && !found.has(text));
}

function withoutFront({ title, lines }: Body, { grid, notify }: Reading): Body {
  const front = lines.slice(0, Math.min(EDGE_LINES, lines.length - 1));
  const headed = front.findIndex((_, index) => startsList(lines, index, grid));
  const [subheading, another] = subheadings(lines, grid);
  let start = 0;
  for (const [index, line] of front.entries()) {
    const text = soleField(line.text) ?? "";
    const isApart = isAfterGap(lines, index + 1);
    if (BULLET.test(text) && BULLET.test(lines[index + 1]?.text ?? "")) break;
    const isPlain = headingOf(text) === "words" && (isMarked(text) || hasCapital(text));
    // Under a heading, "answer" or "word" is the first word.
    const isHeading =
      isPlain || front.findIndex(({ text }) => namesList(soleField(text) ?? "")) === index;
    const isAbove = index < headed || (isApart && index === 0) || (line === subheading && !another);
    // A number is a count or a word, which only the whole list can tell.
    const isName = /\p{L}/u.test(text) && (isAbove || isTitle(text, lines.slice(index + 1), grid));
    if (!(isHeading || isName || isRemark(line, lines, isApart && isSentence(text), grid))) break;
    if (!isMarked(text) && holdsWords(line.text, grid)) break;
    const becomesTitle = !title && isName && !isHeading && !isSentence(text) && !isMarked(text);
    if (becomesTitle) title = unmarked(text);
    if (!isPlain) tellDropped(line, becomesTitle ? "a title" : "a heading", notify);
    start = index + 1;
  }
  if (start === 0 && !grid && title === undefined) doubtFirstPhrase(lines, notify);
  return { title, lines: lines.slice(start) };
}

/** A key repeats the words, among positions. Written like the entries, "answer key" is one of them. */
function startsKey(lines: Lines, index: number, grid: Grid | undefined): boolean {
  const { text } = lines[index] as Line;
  if (index === 0 || !ANSWER_KEY.test(text)) return false;
  const next = lines[index + 1]?.text ?? "";
  const [head, above] = [headOf(next), lines.slice(0, Math.min(index, SAMPLE_SIZE))];
  const isRepeat = head && above.some(({ text }) => text.includes(head) && headOf(text) === head);
  const isApart = /[:[]/.test(text) || isAfterGap(lines, index) || isRepeat || /\d\W+\d/.test(next);
  return isApart && !isIn(grid, headOf(text));
}

function withoutEnd(all: Lines, { grid, notify }: Reading): Lines {
  const key = all.findIndex((_, index) => startsKey(all, index, grid));
  const fact = "skipped the answer key, from here to the end of the list";
  if (key >= 0) notify(all[key]?.number, fact, KEEP_THE_LINE);
  const lines = key < 0 ? all : all.slice(0, key);
  const first = Math.max(1, lines.length - EDGE_LINES);
  // A gap under the first line sets off a title, unless that line is the list.
  const from = Math.max(first, lines[0] && isWholeList(lines[0]) ? 1 : 2);
  const gap = lines.findIndex((_, at) => at >= from && isAfterGap(lines, at));
  const isFooter = (line: Line, isApart: boolean): boolean => {
    const total = TOTAL.exec(filledFields(line.text).join(" "));
    // With no grid to ask, only a figure beside it tells a total from the word "total".
    const isTotal = total !== null && (grid !== undefined || total[1] !== undefined);
    return (isTotal || isRemark(line, lines, isApart, grid)) && !holdsWords(line.text, grid);
  };
  let end = lines.length;
  while (end > first && isFooter(lines[end - 1] as Line, gap >= 0 && end > gap)) end--;
  for (const line of lines.slice(end)) tellDropped(line, "a footer", notify);
  return lines.slice(0, end);
}

/** Gives a label its own line, as the heading that it is: `Farm: cow, pig`, but not `cow: gives milk`. */
function withLabelsApart(lines: Lines, grid: Grid | undefined): Lines {
  const labelled = ({ text }: Line): string[] =>
    (TOTAL.test(text) ? null : /^([^:,;|"]+):\s+(.*[^\s,;].*)$/.exec(text.trim()))?.slice(1) ?? [];
  const sample = lines.slice(0, SAMPLE_SIZE).map(labelled);
  const pairs = sample.filter(([label]) => label && !namesList(unmarked(label)));
  const labels = pairs.map(([label = ""]) => label);
  const isList = ([, rest = ""]: string[]): boolean => SHORT_ENTRIES.test(rest.slice(0, 80));
  const areGroups =
    countWhere(pairs, isList) * 2 >= pairs.length && foundIn(grid, labels).size * 2 <= pairs.length;
  const areClues = !areGroups && countWhere(sample, ([label]) => label) * 2 > sample.length;
  return lines.flatMap((line): Line | Line[] => {
    if (!line.text.includes(":")) return line;
    const [label = "", rest = ""] = labelled(line);
    const isNamed = namesList(unmarked(label)) && (!areClues || isList([label, rest]));
    const words: Line = { ...line, text: rest, gap: "none" };
    if (!label || !(areGroups || isNamed)) return line;
    return [{ ...line, text: `${unmarked(label)}:` }, words];
  });
}

/** A web address, a copyright, a blank to fill in, or a number with no word. */
function withoutSmallPrint(lines: Lines, { notify }: Reading): Line[] {
  return lines.filter((line) => {
    const isSmallPrint = SMALL_PRINT.test(line.text) && !quotedField(line.text);
    if (isSmallPrint) tellDropped(line, "a remark", notify);
    return !isSmallPrint;
  });
}

/** Brackets or a colon make a heading wherever it stands. Spreadsheets quote those too, so the grid has a say. */
function withoutHeadings(lines: Lines, { grid, notify }: Reading): Line[] {
  const overItems = new Set(subheadings(lines, grid));
  return lines.filter((line) => {
    const heading = headingOf(line.text);
    if (!overItems.has(line) && !(heading && isMarked(soleField(line.text) ?? ""))) return true;
    if (quotedField(line.text) && isIn(grid, line.text)) return true;
    if (heading !== "words") tellDropped(line, "a heading", notify);
    return false;
  });
}

/** With `keepsFront`, a heading that the user has named is not taken off. */
export function bodyOf({ title, lines }: Body, keepsFront: boolean, reading: Reading): Body {
  const unpacked = withLabelsApart(withoutSmallPrint(lines, reading), reading.grid);
  const ended = { title, lines: withoutEnd(unpacked, reading) };
  const body = keepsFront ? ended : withoutFront(ended, reading);
  return { ...body, lines: withoutHeadings(body.lines, reading) };
}
