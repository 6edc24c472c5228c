// JSON as people type it, with comments and trailing commas.
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import { splitLines } from "../kernel/text.ts";
import { UserError } from "../kernel/user-error.ts";

function faultAt(text: string, offset: number, cause: string): UserError {
  return new UserError(`line ${splitLines(text.slice(0, offset)).length}: ${cause}`);
}

/** A parser keeps only the last. Letter case does not count, since it does not in the settings. */
function refuseRepeatedNames(text: string): void {
  const openObjects: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(name, offset) {
      const names = openObjects.at(-1) as Set<string>;
      if (names.has(name.toLowerCase())) throw faultAt(text, offset, `"${name}" is given twice`);
      names.add(name.toLowerCase());
    },
  });
}

/** An empty text is an empty object. Throws a UserError that names the line. */
export function parseTypedJson(text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length === 0) refuseRepeatedNames(text);
  } catch (error) {
    throw error instanceof RangeError ? new UserError("it is nested too deeply") : error;
  }
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
    throw faultAt(text, error.offset, cause.toLowerCase());
  }
  if (Array.isArray(value)) throw new UserError("the settings must stand between { and }");
  return value ?? {};
}
