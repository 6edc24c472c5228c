// Splits source text into tokens. Editors use it too, so it accepts any text.
import { type Edition, FIRST_EDITION } from "../editions.ts";
import { LIMITS } from "../limits.ts";
import { isKeyword } from "../values/forms.ts";

export type TokenKind =
  | "open"
  | "close"
  | "quote"
  | "comment"
  | "string"
  | "boolean"
  | "integer"
  | "double"
  | "keyword"
  | "symbol";

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly start: number;
}

// `\s` includes the byte-order mark and the no-break space.
const TOKEN = /[()']|;[^;]*;?|"[^"]*"?|[^\s()";]+/g;
const INTEGER = /^[+-]?\d+$/;
const DOUBLE = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?|NaN|Infinity)$/;

const FIELDS_SINCE: Edition = 2;

const BY_FIRST_CHARACTER: ReadonlyMap<string, TokenKind> = new Map([
  ["(", "open"],
  [")", "close"],
  ["'", "quote"],
  [";", "comment"],
  ['"', "string"],
]);

export function isNumeral(text: string): boolean {
  return DOUBLE.test(text);
}

function kindOf(text: string, edition: Edition): TokenKind {
  const kind = BY_FIRST_CHARACTER.get(text.charAt(0));
  if (kind) return kind;
  if (text === "true" || text === "false") return "boolean";
  if (INTEGER.test(text)) return "integer";
  if (DOUBLE.test(text)) return "double";
  return isKeyword(text, edition) ? "keyword" : "symbol";
}

/** The edition decides only which words are keywords. */
export function* tokensOf(source: string, edition = FIRST_EDITION): Generator<Token> {
  for (const { 0: text, index: start } of source.matchAll(TOKEN))
    yield { kind: kindOf(text, edition), text, start };
}

/** Whether it is a string or a comment that runs to the end of the text. */
export function isUnclosed({ kind, text }: Token): boolean {
  return (
    (kind === "string" || kind === "comment") && (text.length === 1 || text.at(-1) !== text[0])
  );
}

/** Whether the word after it is a name that is being defined. */
export function isDefiner(word: string): boolean {
  return word === "def" || word === "defn" || word === "defmacro";
}

/** A name, then fields. No part begins as a number does, so `1.5x` and `v1.2` are plain symbols. */
const PATH = /^(?:(?![+-]?\d)[^.]+)?(?:\.(?![+-]?\d)[^.]+)+$/;

/**
 * A symbol's text in its parts: "state.hero" gives "state" and "hero", and ".hero", which may follow
 * a `)`, gives "" and "hero". Any other symbol, such as `more...`, is one part.
 */
export function pathOf(symbol: string, edition: Edition): [name: string, ...fields: string[]] {
  const isPath =
    edition >= FIELDS_SINCE && symbol.length <= LIMITS.symbolLength && PATH.test(symbol);
  return isPath ? (symbol.split(".") as [string, ...string[]]) : [symbol];
}
