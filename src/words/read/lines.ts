// The first pass over a text: tidies each line, and sets aside those that carry no content.
import { splitLines } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { quoted } from "../excerpts.ts";
import type { Notify } from "./notes.ts";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** What parts it from the line with content before it. A rule is a line such as `-----`. */
  readonly gap: "none" | "blank" | "rule";
}

export type Lines = readonly Line[];

/** A line of a word list, or a part of one. Quotes keep it whole. */
export type Entry = Pick<Line, "number" | "text"> & { readonly isQuoted?: boolean };
export type Entries = readonly Entry[];

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: copied terminal output has colour codes
  [/\x1b\[[\d;]*m|\x1a/g, ""],
  [/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, ""],
  [/[\f\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " "],
  [/[\v\u0085\u2028\u2029]/g, "\n"],
  [/[，、،]/g, ","],
  [/[；؛]/g, ";"],
  [/[│┃║]/g, "|"],
  [/：/g, ":"],
  [/［/g, "["],
  [/］/g, "]"],
];

const BLANK = /^(?:[\s,;|]|"")*$/;
const RULE = /^\s*(?:[-=+_~*|:,;–—\u2500-\u257f\s]+|```\w*|"?sep=."?)\s*$/;
/** A space-separated row may start with the hole `#` too, but it has no two letters together. */
const COMMENT = /^\s*(?:\/\/|#+\s.*[^\s#,;|"]{2}|#\s*$)/;
/** Saves testing most lines further. Only `sep=` starts with a letter. */
const STARTS_PLAINLY = /^[a-rt-zA-Z]|^s[^e]/;

function tidy(text: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text;
  return LOOK_ALIKES.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text);
}

/** How far a shape's other rows are looked for. */
const NEAR = 8;

/** `- - - -` is a row of holes. So is `----` among rows as wide that have such holes, or where only rows can be. */
function isRowOfHoles(texts: readonly string[], index: number, isInGrid: boolean): boolean {
  const text = (texts[index] as string).trim();
  const [, hole, separator = ""] = /^([-_*])(?:([ ,;\t]*)\1)+$/.exec(text) ?? [];
  if (!hole || (separator && text.length > 5)) return hole !== undefined;
  const isAlike = (other = ""): boolean =>
    other.trim().length === text.length && /[ ,;\t]/.test(other.trim()) === (separator !== "");
  const near = texts.slice(Math.max(index - NEAR, 0), index + NEAR).filter(isAlike);
  const isShape = near.filter((row) => row.includes(hole) && /\p{L}/u.test(row)).length > 1;
  const [above, below] = [isAlike(texts[index - 1]), isAlike(texts[index + 1])];
  return isShape ? above || below : isInGrid && above && below;
}

export function contentLines(
  text: string,
  notify: Notify,
  isInGrid?: (line: number) => boolean,
): Line[] {
  const lines: Line[] = [];
  let gap: Line["gap"] = "none";
  splitLines(tidy(text)).forEach((text, index, texts) => {
    const number = index + 1;
    const mayBeEmpty = !STARTS_PLAINLY.test(text);
    if (mayBeEmpty && BLANK.test(text)) gap = gap === "none" ? "blank" : gap;
    else if (mayBeEmpty && RULE.test(text) && !isRowOfHoles(texts, index, !!isInGrid?.(number)))
      gap = "rule";
    else if (mayBeEmpty && COMMENT.test(text))
      notify(number, `skipped the comment ${quoted(text)}`, "", text);
    else {
      lines.push({ number, text, gap });
      gap = "none";
    }
  });
  return lines;
}

/** Groups the items, starting a new group at each that does not continue the one before it. */
export function runsOf<T>(items: readonly T[], continues: (item: T, before: T) => boolean): T[][] {
  const runs: T[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && continues(item, items[index - 1] as T)) runs.at(-1)?.push(item);
    else runs.push([item]);
  });
  return runs;
}

/** The line at `start`, and those after it up to the first that ends its section. None for -1. */
export function sectionAt(lines: Lines, start: number, ends: (line: Line) => unknown): Lines {
  if (start < 0) return [];
  const end = lines.findIndex((line, index) => index > start && ends(line));
  return lines.slice(start, end < 0 ? undefined : end);
}

export function linesAround(part: Lines, lines: Lines): Lines {
  return lines.toSpliced(lines.indexOf(part[0] as Line), part.length);
}

/** Reads "3-12" or "3". Throws a UserError otherwise. */
export function readLineRange(text: string): [first: number, last: number] {
  const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(text) ?? [];
  if (Number(first) <= Number(last)) return [Number(first), Number(last)];
  throw new UserError("give the first and last line, such as 3-12");
}
