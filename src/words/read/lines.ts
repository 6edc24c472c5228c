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

/** A row of holes such as `- - - -` is a row, though it looks like a rule. */
function isRule(text: string): boolean {
  return RULE.test(text) && !/^\s*([-_*])(?:[ ,;\t]+\1){3,}\s*$/.test(text);
}

export function contentLines(text: string, notify: Notify): Line[] {
  const lines: Line[] = [];
  let gap: Line["gap"] = "none";
  splitLines(tidy(text)).forEach((text, index) => {
    const number = index + 1;
    if (!STARTS_PLAINLY.test(text)) {
      if (BLANK.test(text)) {
        if (gap === "none") gap = "blank";
        return;
      }
      if (isRule(text)) {
        gap = "rule";
        return;
      }
      if (COMMENT.test(text)) {
        notify(number, `skipped the comment ${quoted(text)}`);
        return;
      }
    }
    lines.push({ number, text, gap });
    gap = "none";
  });
  return lines;
}

/** Reads "3-12" or "3". Throws a UserError otherwise. */
export function readLineRange(text: string): [first: number, last: number] {
  const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(text) ?? [];
  if (Number(first) <= Number(last)) return [Number(first), Number(last)];
  throw new UserError("give the first and last line, such as 3-12");
}
