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

/** A number beyond this, such as a year, cannot be meant as an edition. */
const LAST_CONCEIVABLE_EDITION = 99;

/** Programs from before there were editions may have a function, a macro or a variable of that name. */
function ownMeaningIn(text: string): "callable" | "variable" | undefined {
  if (text.indexOf(MARK_NAME) === text.lastIndexOf(MARK_NAME)) return undefined;
  const words = [...tokensOf(text)].flatMap(({ kind, text }) => (kind === "comment" ? [] : text));
  const at = words.findIndex(
    (word, index) => word === MARK_NAME && /^def(n|macro)?$/.test(words[index - 1] ?? ""),
  );
  if (at < 0) return undefined;
  const isCallable = words[at - 1] !== "def" || /^(lambda|macro)$/.test(words[at + 2] ?? "");
  return isCallable ? "callable" : "variable";
}

function isMeantAsMark(number: number, text: string): boolean {
  if (number < FIRST_EDITION || number > LAST_CONCEIVABLE_EDITION) return false;
  const own = ownMeaningIn(text);
  return own === undefined || (own === "variable" && isEdition(number));
}

/** Only comments and spaces may come before it. Anywhere else, the same words are ordinary code. */
export function markIn(text: string): Mark | undefined {
  const [open, name, number, close, next] = firstCodeTokens(text, TOKENS_IN_MARK + 1);
  if (open?.kind !== "open" || name?.text !== MARK_NAME) return undefined;
  if (number?.kind !== "integer" || close?.kind !== "close") return undefined;
  if (!isMeantAsMark(Number(number.text), text)) return undefined;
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
