// A text with a cursor, and the places in it that keys move to. Offsets count UTF-16 units.
import { graphemes } from "../../../common/text.ts";
import { widthOf } from "../drawing/picture.ts";

export interface Draft {
  readonly text: string;
  readonly cursor: number;
}

export function endingAt(text: string): Draft {
  return { text, cursor: text.length };
}

/** The cursor goes after what is inserted. */
export function replaced({ text }: Draft, from: number, to: number, inserted: string): Draft {
  return { text: text.slice(0, from) + inserted + text.slice(to), cursor: from + inserted.length };
}

export function withInserted(draft: Draft, inserted: string): Draft {
  return replaced(draft, draft.cursor, draft.cursor, inserted);
}

export function lineStart({ text, cursor }: Draft): number {
  return cursor === 0 ? 0 : text.lastIndexOf("\n", cursor - 1) + 1;
}

export function lineEnd({ text, cursor }: Draft): number {
  const end = text.indexOf("\n", cursor);
  return end < 0 ? text.length : end;
}

export function columnOf(draft: Draft): number {
  return widthOf(draft.text.slice(lineStart(draft), draft.cursor));
}

// No character of any script is longer, and looking further would slow down a long line.
const LONGEST_CHARACTER = 64;

export function characterBefore({ text, cursor }: Draft): number {
  const near = text.slice(Math.max(cursor - LONGEST_CHARACTER, 0), cursor);
  return cursor - (graphemes(near).at(-1)?.length ?? 0);
}

export function characterAfter({ text, cursor }: Draft): number {
  return cursor + (graphemes(text.slice(cursor, cursor + LONGEST_CHARACTER))[0]?.length ?? 0);
}

const BETWEEN_WORDS = /[\s()";]/;

/** A word is a whole Liscript name, such as `list-from-to`. */
export function wordBefore({ text, cursor }: Draft): number {
  let at = cursor;
  while (at > 0 && BETWEEN_WORDS.test(text.charAt(at - 1))) at--;
  while (at > 0 && !BETWEEN_WORDS.test(text.charAt(at - 1))) at--;
  return at;
}

export function wordAfter({ text, cursor }: Draft): number {
  let at = cursor;
  while (at < text.length && BETWEEN_WORDS.test(text.charAt(at))) at++;
  while (at < text.length && !BETWEEN_WORDS.test(text.charAt(at))) at++;
  return at;
}

/** The place in the neighbouring line that is nearest to `column`, if there is such a line. */
export function lineBeside(draft: Draft, direction: -1 | 1, column: number): number | undefined {
  const cursor = direction < 0 ? lineStart(draft) - 1 : lineEnd(draft) + 1;
  if (cursor < 0 || cursor > draft.text.length) return undefined;
  const there = { text: draft.text, cursor };
  let at = lineStart(there);
  let width = 0;
  for (const character of graphemes(draft.text.slice(at, lineEnd(there)))) {
    width += widthOf(character);
    if (width > column) break;
    at += character.length;
  }
  return at;
}

/** Swaps the characters around the cursor, or at a line's end the last two. */
export function transposed(draft: Draft): Draft {
  const { text } = draft;
  const middle = draft.cursor === lineEnd(draft) ? characterBefore(draft) : draft.cursor;
  if (middle <= lineStart(draft)) return draft;
  const from = characterBefore({ text, cursor: middle });
  const to = characterAfter({ text, cursor: middle });
  return replaced(draft, from, to, text.slice(middle, to) + text.slice(from, middle));
}
