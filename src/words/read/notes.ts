// What the reader tells the user: notes about what it passed over, and refusals.
import { UserError } from "../../common/user-error.ts";
import { quoted } from "../excerpts.ts";
import type { Grid } from "../grid.ts";
import { wholeText } from "./fields.ts";
import type { Entry } from "./lines.ts";
import type { ReadOptions } from "./read-puzzle.ts";

export interface Note {
  /** The name of the text that the note is about. */
  readonly source?: string | undefined;
  /** Counted from 1. */
  readonly line?: number | undefined;
  readonly message: string;
  /** The message without its advice, which names a flag. */
  readonly fact?: string | undefined;
  /** The text that was left out, if it could have been a word. */
  readonly dropped?: string | undefined;
}

export function describeNote({ source, line, message }: Note): string {
  return [source, line && `line ${line}`, message].filter(Boolean).join(": ");
}

export type Notify = (line: Note["line"], fact: string, advice?: string, dropped?: string) => void;

/** What is at hand while a list is read. With a grid, words are in it and titles are not. */
export interface Reading extends Pick<ReadOptions, "split" | "column"> {
  readonly grid?: Grid | undefined;
  readonly notify: Notify;
}

export function refusal(line: number, cause: string): UserError {
  return new UserError(`line ${line}: ${cause}`);
}

export const NAME_THE_GRID = "name the grid's lines with --grid-lines FIRST-LAST";
export const KEEP_THE_LINE = "--split lines keeps every line whole";

/** Tells what a line of a list was taken for, in place of a word. */
export function tellDropped(line: Entry, reading: string, notify: Notify): void {
  const text = wholeText(line);
  notify(line.number, `read ${quoted(text)} as ${reading}, not as a word`, KEEP_THE_LINE, text);
}
