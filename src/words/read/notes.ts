// What the reader tells the user: notes about what it passed over, and refusals.
import { UserError } from "../../common/user-error.ts";

export interface Note {
  /** The name of the text that the note is about. */
  readonly source?: string | undefined;
  /** Counted from 1. */
  readonly line?: number | undefined;
  readonly message: string;
}

export function describeNote({ source, line, message }: Note): string {
  return [source, line && `line ${line}`, message].filter(Boolean).join(": ");
}

export type Notify = (line: number | undefined, message: string) => void;

export function refusal(line: number, cause: string): UserError {
  return new UserError(`line ${line}: ${cause}`);
}

export const NAME_THE_GRID = "name the grid's lines with --grid-lines FIRST-LAST";
export const KEEP_THE_LINE = "--split lines keeps every line whole";
