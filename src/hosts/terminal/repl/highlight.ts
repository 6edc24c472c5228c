// Which pen draws each part of an entry.

import type { Ink } from "../../../arcade/palette.ts";
import { type Edition, type TokenKind, tokensOf } from "../../../liscript/tooling.ts";
import { isCommand } from "../../../repl/entry.ts";
import { type Pen, PLAIN_PEN } from "../drawing/pen.ts";
import type { Theme } from "../drawing/theme.ts";
import type { Draft } from "./draft.ts";
import { parenthesesOf } from "./structure.ts";

export interface Span {
  readonly text: string;
  readonly pen: Pen;
}

// These can be read on a dark and on a light ground, so the terminal need not be asked for its own.
const INKS: Readonly<Record<TokenKind, Ink>> = {
  open: "plain",
  close: "plain",
  quote: "purple",
  comment: "gray",
  string: "green",
  boolean: "orange",
  integer: "orange",
  double: "orange",
  keyword: "purple",
  symbol: "plain",
};

export interface Highlighting {
  readonly theme: Theme;
  readonly edition: Edition;
  /** The names that have a meaning. A misspelt one stands out by its lack of colour. */
  readonly known: ReadonlySet<string>;
  readonly marksPair: boolean;
}

/** The spans make up the whole text. */
export function highlighted(draft: Draft, highlighting: Highlighting): Span[] {
  const { theme, edition, known, marksPair } = highlighting;
  if (isCommand(draft.text)) return [{ text: draft.text, pen: PLAIN_PEN }];
  const { matched, stray } = parenthesesOf(draft);
  const spans: Span[] = [];
  let end = 0;
  for (const { kind, text, start } of tokensOf(draft.text, edition)) {
    let pen = theme.ink(kind === "symbol" && known.has(text) ? "blue" : INKS[kind]);
    if (stray.has(start)) pen = theme.fill("red");
    if (marksPair && matched.includes(start)) pen = theme.underlined("cyan");
    if (start > end) spans.push({ text: draft.text.slice(end, start), pen: PLAIN_PEN });
    spans.push({ text, pen });
    end = start + text.length;
  }
  return [...spans, { text: draft.text.slice(end), pen: PLAIN_PEN }];
}
