// Where an entry ends. It is decided line by line, so that a long entry takes linear time.
import { isUnclosed, tokensOf } from "../liscript/tooling.ts";

export interface Progress {
  /** The lists that are open. It stays negative after a `)` that closes nothing. */
  readonly depth: number;
  /** The opening character of a string or comment that goes on. */
  readonly inside: "" | '"' | ";";
  readonly awaitsQuoted: boolean;
  /** Whether there is anything but comments and white space. */
  readonly hasCode: boolean;
}

export const NOTHING_READ: Progress = { depth: 0, inside: "", awaitsQuoted: false, hasCode: false };

export function afterLine(progress: Progress, line: string): Progress {
  let { depth, inside, awaitsQuoted, hasCode } = progress;
  for (const token of tokensOf(progress.inside + line)) {
    inside = "";
    if (isUnclosed(token)) inside = token.kind === "string" ? '"' : ";";
    if (token.kind === "comment") continue;
    hasCode = true;
    awaitsQuoted = token.kind === "quote";
    if (token.kind === "open") depth++;
    if (token.kind === "close") depth--;
    if (depth < 0) break;
  }
  return { depth, inside, awaitsQuoted, hasCode };
}

/** A comment left open after complete code ends with the entry, as it does with a file. */
export function needsMore({ depth, inside, awaitsQuoted, hasCode }: Progress): boolean {
  if (depth < 0) return false;
  return depth > 0 || awaitsQuoted || inside === '"' || (inside === ";" && !hasCode);
}

export function isCommand(entry: string): boolean {
  return /^\s*!/.test(entry);
}

export function isComplete(entry: string): boolean {
  return isCommand(entry) || !needsMore(afterLine(NOTHING_READ, entry));
}
