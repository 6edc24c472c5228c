// Splitting a line at the separators that spreadsheets and tables use.
import { dsvFormat } from "d3-dsv";
import { countWhere, SAMPLE_SIZE } from "./evidence.ts";
import type { Entries, Entry } from "./lines.ts";

/** By precedence: where commas are decimal points, spreadsheets separate with semicolons. */
const SEPARATORS = ["\t", "|", ";", ","];
const QUOTED = /"[^"]*"/g;
const EMPHASIS = /(?<![^\s,;|])(\*\*?|__?|`)([^\s*_`][^*_`]*)\1(?![\p{L}*_])/gu;

/** Word's own bullets are pasted as private characters, or as an "o" and a tab. */
export const BULLET = /^(?:[-*+>–—]\s+|[•◦▪▫●○■□☐☑✓·‣\uf0b7\uf0a7]\s*|o\t|\[[ xX]?\]\s*|_+\s+)+/;
/** Between a word and its clue. The colon of "10:30" is none. */
export const CLUE_MARK =
  /(?<![\d\s]) *:(?!\/\/) *|: +|(?<! ) +(?:[-–—=→]|->) +|(?<=\p{L})(?:[=—]|[-–] ) */u;

/** One comma in a list of places is punctuation. Prose puts a space after each, and a spreadsheet does not. */
export function usesCommas(lines: Entries): boolean {
  const texts = lines.slice(0, SAMPLE_SIZE).map(({ text }) => text.replace(QUOTED, "q"));
  const commas = texts.join(" ").split(/,(?!,|\d{3}\b)/).length - 1;
  return (
    texts.some((text) => /\p{L},[\p{L}\d]|\d,\p{L}/u.test(text)) ||
    commas >= countWhere(texts, (text) => !text.includes(","))
  );
}

export function separatorOf(text: string): string | undefined {
  const unquoted = text.includes('"') ? text.replace(QUOTED, "q") : text;
  // Tabs that only indent or trail separate nothing.
  const inner = unquoted.trim();
  return SEPARATORS.find((separator) => inner.includes(separator));
}

function unquote(field: string): string {
  return field.replace(/^(?:["“„](.*)["”“]|['‘](.*)['’])$/, "$1$2").trim();
}

/** Most lines are only letters, and need no closer look. */
export const isBare = (text: string): boolean => /^\p{L}+$/u.test(text);

/** Without its bullet, its quotes and Markdown's emphasis. */
export function unmarked(text: string): string {
  if (isBare(text)) return text;
  const bare = text.trim().replace(BULLET, "").replace(EMPHASIS, "$2");
  return /["'’”][\s,;|]+["'‘“„]/.test(bare) ? bare : unquote(bare);
}

/** Trimmed and unquoted fields, empty ones included. */
export function splitFields(text: string, separator: string | undefined): string[] {
  if (separator === undefined) return [unquote(text.trim())];
  // In strict CSV, a space beside a quoted field would make the quotes ordinary text.
  const fields = text.includes('"')
    ? (dsvFormat(separator).parseRows(text.replace(/ *("[^"]*") */g, "$1"))[0] ?? [])
    : text.split(separator);
  return fields.map((field) => (field.length === 1 ? field.trim() : unquote(field.trim())));
}

export const filledFields = (text: string): string[] =>
  splitFields(text, separatorOf(text)).filter(Boolean);

/** What a line says between double quotes, if it says nothing else. A doubled quote is one. */
export function quotedField(text: string): string | undefined {
  const inner = /^\s*"([^"]*(?:""[^"]*)*)"[\s,;]*$/.exec(text)?.[1];
  return inner?.replaceAll('""', '"').trim() || undefined;
}

/** The text of a line that holds one field, without a spreadsheet's padding and quotes. */
export function soleField(text: string): string | undefined {
  if (!/[\t|;,"'“„‘]/.test(text)) return text.trim();
  // Two bare fields at the start settle it, without splitting what may be a very long row.
  if (/^[^\t|;,]+[\t|;,][^\t|;,\s"]/.test(text) && !/^\s|"/.test(text)) return undefined;
  const filled = filledFields(text);
  return filled.length === 1 ? filled[0] : undefined;
}

export const wholeText = ({ text }: Entry): string => soleField(text) ?? text.trim();

/** A quoted cell is not looked for beyond so many lines. */
const MOST_LINES_IN_ROW = 200;

/** Whether a cell has opened with a quote and not yet closed. A quote within a cell is only text. */
export function endsInQuotes(text: string, separator: string | undefined): boolean {
  const start = `(?<=^|[${separator ?? ""}]) *"`;
  const closed = `${start}(?:[^"]|"")*"(?!")`;
  return text.includes('"') && new RegExp(start).test(text.replace(new RegExp(closed, "g"), "q"));
}

/** Joins the lines of each quoted cell that has line breaks in it, up to one that never closes. */
export function records(lines: Entries, separator: string | undefined): Entry[] {
  const joined: Entry[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [start, line] = [index, lines[index] as Entry];
    let { text } = line;
    while (endsInQuotes(text, separator)) {
      const next = lines[++index];
      if (!next || index - start === MOST_LINES_IN_ROW) return joined.concat(lines.slice(start));
      text += `\n${next.text}`;
    }
    joined.push({ ...line, text });
  }
  return joined;
}
