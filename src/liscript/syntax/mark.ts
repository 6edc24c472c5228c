// The line at the top of a source that asks for an edition, such as (edition 2).
import { type Edition, FIRST_EDITION, isEdition, MARK_NAME, NEWEST_EDITION } from "../editions.ts";
import { type Token, tokensOf } from "./tokens.ts";

export const TOKENS_IN_MARK = 4;

export interface Mark {
  /** It may be an edition that this Playfold does not have. */
  readonly number: number;
  readonly start: number;
  readonly end: number;
  /** No code follows it. */
  readonly isAlone: boolean;
}

function firstCodeTokens(text: string, count: number): Token[] {
  const tokens: Token[] = [];
  for (const token of tokensOf(text)) {
    if (token.kind !== "comment" && tokens.push(token) === count) break;
  }
  return tokens;
}

/** Only comments and spaces may come before it. Anywhere else, the same words are ordinary code. */
export function markIn(text: string): Mark | undefined {
  const [open, name, number, close, next] = firstCodeTokens(text, TOKENS_IN_MARK + 1);
  if (open?.kind !== "open" || name?.text !== MARK_NAME) return undefined;
  if (number?.kind !== "integer" || close?.kind !== "close") return undefined;
  return { number: Number(number.text), start: open.start, end: close.start + 1, isAlone: !next };
}

/** Undefined if the text has no mark, or asks for an edition that this Playfold does not have. */
export function markedEdition(text: string): Edition | undefined {
  const number = markIn(text)?.number;
  return isEdition(number) ? number : undefined;
}

export function editionOfFile(text: string): Edition {
  return markedEdition(text) ?? FIRST_EDITION;
}

/** The text with its comments, and without its mark. */
export function withoutMark(text: string): string {
  const mark = markIn(text);
  return mark ? text.slice(0, mark.start) + text.slice(mark.end).replace(/^\r?\n/, "") : text;
}

export function describeUnknownEdition(number: number): string {
  return number > NEWEST_EDITION
    ? `edition ${number} needs a newer Playfold: this one has editions up to ${NEWEST_EDITION}`
    : `there is no edition ${number}: the editions are 1 to ${NEWEST_EDITION}`;
}
