// Long answers are cut, and their rest is kept for !more.

import { counted, startOfGrapheme } from "../common/text.ts";
import { cutTo } from "../liscript/values.ts";
import type { PageSize } from "./messages.ts";

/** Of one answer, in characters. */
export const LONGEST_ANSWER = 20_000;

const LOST = "\n[The rest was too long to keep.]";
/** Room for finding where a character ends that the limit falls into. */
const LONGEST_CHARACTER = 32;

function cutAt(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, startOfGrapheme(text.slice(0, length + LONGEST_CHARACTER), length));
  return kept || cutTo(text, length);
}

export function bounded(text: string): string {
  return text.length > LONGEST_ANSWER ? cutAt(text, LONGEST_ANSWER - LOST.length) + LOST : text;
}

export function fitsPage(text: string, { characters, lines }: PageSize): boolean {
  return text.length <= characters && text.split("\n").length <= lines;
}

/** The page ends with a mark if there is a rest. `more` is the command that asks for it. */
export function firstPage(
  text: string,
  size: PageSize,
  more: string,
): { readonly page: string; readonly rest: string } {
  const lines = cutAt(text, size.characters).split("\n");
  const isCutInLine = lines.length <= size.lines && text.length > size.characters;
  const endsWithWholeLines = isCutInLine && (lines.at(-1) as string).length < size.characters / 2;
  const shown = lines.slice(0, endsWithWholeLines ? -1 : size.lines).join("\n");
  const rest = text.slice(shown.length).replace(/^\n/, "");
  if (rest.trim() === "") return { page: shown, rest: "" };
  return { page: `${shown} … [${counted(rest.length, "more character")}: ${more}]`, rest };
}
