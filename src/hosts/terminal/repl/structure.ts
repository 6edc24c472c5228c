// What the parentheses around the cursor mean for indentation and matching.
import { isUnclosed, type Token, tokensOf } from "../../../liscript/tooling.ts";
import { columnOf, type Draft, lineEnd, lineStart, replaced } from "./draft.ts";

interface OpenList {
  readonly start: number;
  /** The token that begins each element so far. */
  readonly elements: Token[];
}

export interface Surroundings {
  /** The innermost list that is open at the cursor. */
  readonly list: OpenList | undefined;
  /** A string or a comment that is open at the cursor. */
  readonly unclosed: Token | undefined;
}

export function surroundingsOf({ text, cursor }: Draft): Surroundings {
  const open: OpenList[] = [];
  let last: Token | undefined;
  for (const token of tokensOf(text.slice(0, cursor))) {
    last = token;
    if (token.kind === "close") open.pop();
    else if (token.kind !== "comment") open.at(-1)?.elements.push(token);
    if (token.kind === "open") open.push({ start: token.start, elements: [] });
  }
  return { list: open.at(-1), unclosed: last && isUnclosed(last) ? last : undefined };
}

const HAVE_BODIES = new Set(["defn", "defmacro", "def", "lambda", "macro", "let", "while"]);
const BODY_INDENT = 2;

/** Bodies go two columns in, arguments under the first argument, and data under the first element. */
function indentationIn({ start, elements }: OpenList, text: string): number {
  const columnAt = (cursor: number): number => columnOf({ text, cursor });
  const [head, argument] = elements;
  const isCall = text[start - 1] !== "'" && (head?.kind === "symbol" || head?.kind === "keyword");
  if (!isCall) return columnAt(start) + 1;
  const linesUp =
    argument && argument.start < lineEnd({ text, cursor: start }) && !HAVE_BODIES.has(head.text);
  return linesUp ? columnAt(argument.start) : columnAt(start) + BODY_INDENT;
}

/** Indents the cursor's line, and puts the cursor after the indentation. A string is left as it is. */
export function indented(draft: Draft): Draft {
  const { text } = draft;
  const start = lineStart(draft);
  const { list, unclosed } = surroundingsOf({ text, cursor: start });
  if (unclosed?.kind === "string") return draft;
  const present = text.slice(start).search(/[^ \t]|$/);
  return replaced(draft, start, start + present, " ".repeat(list ? indentationIn(list, text) : 0));
}

export interface Parentheses {
  /** The offsets of the pair that the cursor touches. */
  readonly matched: readonly number[];
  /** The offsets of each `)` that closes nothing. */
  readonly stray: ReadonlySet<number>;
}

export function parenthesesOf({ text, cursor }: Draft): Parentheses {
  const open: number[] = [];
  const stray = new Set<number>();
  let justClosed: number[] | undefined;
  let underCursor: number[] | undefined;
  for (const { kind, start } of tokensOf(text)) {
    if (kind === "open") open.push(start);
    if (kind !== "close") continue;
    const opening = open.pop();
    if (opening === undefined) stray.add(start);
    else if (start === cursor - 1) justClosed = [opening, start];
    else if (start === cursor || opening === cursor) underCursor = [opening, start];
  }
  return { matched: justClosed ?? underCursor ?? [], stray };
}
