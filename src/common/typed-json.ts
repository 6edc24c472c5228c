// JSON as people type it, with comments and trailing commas.
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { splitLines } from "./text.ts";
import { UserError } from "./user-error.ts";

export function faultAt(text: string, offset: number, cause: string): UserError {
  return new UserError(`line ${splitLines(text.slice(0, offset)).length}: ${cause}`);
}

/** Undefined for a text with no value in it. Throws a UserError that names the line. */
export function parseTypedJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error === undefined) return value;
  const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  throw faultAt(text, error.offset, `this is not valid JSON (${cause.toLowerCase()})`);
}

/** For work that recurses through a user's data. */
export function refusingDeepNesting<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new UserError("it is nested too deeply") : error;
  }
}
