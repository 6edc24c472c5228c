// Source text to data. A whole text is one expression.

import { type Edition, FIRST_EDITION } from "../editions.ts";
import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { form, QUOTE } from "../values/forms.ts";
import { double, integer } from "../values/numbers.ts";
import { Place, type Source } from "../values/place.ts";
import { detached } from "../values/print.ts";
import { FIELD_FORM } from "../values/records.ts";
import { type List, placedPair, Text, type Value } from "../values/values.ts";
import { isUnclosed, pathOf, type Token, tokensOf } from "./tokens.ts";

const RULE = "a comment runs to the next ; and not to the end of the line";

/** With each `;` on a line of its own, it is meant to take in what is between them. */
const BLOCK_COMMENT = /^;[ \t]*[\r\n][^;]*[\r\n][ \t]*;$/;

/** Up to and including the next `;`, if the line has one. */
function restOfLineAfter(comment: Token, text: string): string {
  const restOfLine = /[^;\r\n]*;?/y;
  restOfLine.lastIndex = comment.start + comment.text.length;
  return restOfLine.exec(text)?.[0] ?? "";
}

/** A comment ends at the next `;`. This warns if it looks as if it was meant to end with its line, as in other Lisps. */
function warningAboutComment(comment: Token, text: string): string | undefined {
  if (BLOCK_COMMENT.test(comment.text) && restOfLineAfter(comment, text).trim() === "")
    return undefined;
  const swallowed = isUnclosed(comment) ? /[\r\n]\s*\S/ : /[\r\n][ \t]*\(/;
  if (swallowed.test(comment.text)) return `this comment swallows the code below it: ${RULE}`;

  const rest = restOfLineAfter(comment, text);
  if (!/\S/.test(rest) || rest.endsWith(";")) return undefined;
  if (comment.text === ";;")
    return ";; is an empty comment, so the rest of this line is code: write ; text ;";
  // Words after the closing ; suggest that it was meant to begin another comment.
  if (/[\r\n]/.test(comment.text) && /^\s*\p{L}/u.test(rest))
    return `this comment ends at a ; on a later line, and the words after that are code: ${RULE}`;
  return undefined;
}

export class SyntaxFault extends Fault {
  readonly offset: number;
  /** More text could mend it. */
  readonly isUnfinished: boolean;

  constructor(message: string, offset: number, isUnfinished = false) {
    super(message, "syntax");
    this.offset = offset;
    this.isUnfinished = isUnfinished;
  }
}

export interface ReadOptions {
  /** With it, each cell remembers its place. */
  readonly source?: Source;
  /** Decides which words are keywords, and whether `a.b` reads a field. The default is the first. */
  readonly edition?: Edition;
  /** The offset at which the code begins, after an edition's mark. */
  readonly from?: number;
  /** May give a value to stand for a symbol. */
  resolve?(symbol: string): Value;
  warn?(offset: number, message: string): void;
  /** What fits in memory. */
  readonly mostCells?: number;
}

/** A list, or a quote, that waits for more. */
interface Open {
  readonly start: number;
  readonly isQuote: boolean;
  readonly items: { readonly value: Value; readonly start: number }[];
}

export const MOST_DIGITS = Math.floor(LIMITS.integerBits * Math.log10(2)) - 1;

/** JavaScript engines keep one copy of each property name, and compare those by address. */
function interned(name: string): string {
  const holder = Object.create(null);
  holder[name] = true;
  return Object.keys(holder)[0] as string;
}

function atomOf(token: Token, { resolve }: ReadOptions): Value {
  const { kind, text, start } = token;
  switch (kind) {
    case "string":
      if (isUnclosed(token)) throw new SyntaxFault('this string has no closing "', start, true);
      // A file means the same with either kind of line end.
      return new Text(detached(text.slice(1, -1).replaceAll("\r\n", "\n")));
    case "boolean":
      return text === "true";
    case "integer":
      if (text.length > MOST_DIGITS)
        throw new SyntaxFault(`an integer has at most ${MOST_DIGITS} digits`, start);
      return integer(BigInt(text));
    case "double":
      return double(Number(text));
    case "keyword":
      return form(text);
    default:
      if (text.length > LIMITS.symbolLength)
        throw new SyntaxFault(`a name has at most ${LIMITS.symbolLength} characters`, start);
      return resolve ? resolve(interned(text)) : interned(text);
  }
}

/** The fields that follow a `)` at once, as in `(car players).hand`. */
function fieldsAfter({ start }: Token, text: string, edition: Edition): string[] {
  if (text[start + 1] !== ".") return [];
  const [next] = tokensOf(text.slice(start + 1));
  return pathOf((next as Token).text, edition).slice(1);
}

/** Throws a SyntaxFault. */
export function read(text: string, options: ReadOptions = {}): Value {
  const { source, edition = FIRST_EDITION, from = 0, warn, mostCells = Infinity } = options;
  if (text.length > LIMITS.sourceLength)
    throw new SyntaxFault(`a text has at most ${LIMITS.sourceLength} characters`, 0);
  const top: Open = { start: -1, isQuote: false, items: [] };
  const open = [top];
  const innermost = (): Open => open.at(-1) as Open;
  const listFrom = ({ start, items }: Open): List =>
    items.reduceRight((rest: List, item, index) => {
      const listStart = index === 0 && start >= 0 ? start : item.start;
      return placedPair(item.value, rest, source && new Place(source, listStart, item.start));
    }, null);
  let cells = 0;
  const count = (more: number, start: number): void => {
    cells += more;
    if (cells > mostCells)
      throw new SyntaxFault("the text is too long for the memory limit", start);
  };
  const withFields = (target: Value, fields: readonly string[], start: number): Value =>
    fields.reduce((inner, field) => {
      const parts = [form(FIELD_FORM), inner, new Text(interned(field))];
      count(parts.length, start);
      return listFrom({ start, isQuote: false, items: parts.map((value) => ({ value, start })) });
    }, target);
  const add = (value: Value, start: number): void => {
    count(1, start);
    innermost().items.push({ value, start });
    if (!innermost().isQuote) return;
    const quote = open.pop() as Open;
    add(listFrom(quote), quote.start);
  };
  const refuseDanglingQuote = (isUnfinished: boolean): void => {
    if (innermost().isQuote)
      throw new SyntaxFault("this ' has nothing to quote", innermost().start, isUnfinished);
  };

  let readUpTo = from;
  for (const token of tokensOf(text, edition)) {
    const { kind, start } = token;
    if (start < readUpTo && kind !== "comment") continue;
    if (kind === "comment") {
      if (isUnclosed(token) && open.length > 1)
        throw new SyntaxFault("this comment has no closing ;", start, true);
      const warning = warn && warningAboutComment(token, text);
      if (warning) warn?.(start, warning);
    } else if (kind === "open" || kind === "quote") {
      if (open.length > LIMITS.nesting)
        throw new SyntaxFault(`lists nest at most ${LIMITS.nesting} deep`, start);
      open.push({
        start,
        isQuote: kind === "quote",
        items: kind === "quote" ? [{ value: QUOTE, start }] : [],
      });
    } else if (kind === "close") {
      refuseDanglingQuote(false);
      if (open.length === 1) throw new SyntaxFault("this ) closes nothing", start);
      const list = open.pop() as Open;
      const fields = fieldsAfter(token, text, edition);
      readUpTo = fields.reduce((end, field) => end + 1 + field.length, start + 1);
      add(withFields(listFrom(list), fields, list.start), list.start);
    } else if (kind === "symbol") {
      const [name, ...fields] = pathOf(token.text, edition);
      if (name === "") add(atomOf(token, options), start);
      else add(withFields(atomOf({ kind, text: name, start }, options), fields, start), start);
    } else add(atomOf(token, options), start);
  }
  refuseDanglingQuote(true);
  if (open.length > 1) throw new SyntaxFault("this ( is never closed", innermost().start, true);
  return top.items.length === 1 ? (top.items[0]?.value as Value) : listFrom(top);
}

/** Whether the text stops in the middle of something, so that a REPL should ask for another line. */
export function isUnfinished(text: string): boolean {
  try {
    read(text);
    return false;
  } catch (error) {
    if (error instanceof SyntaxFault) return error.isUnfinished;
    throw error;
  }
}
