// Checking data that comes from a file.
import * as v from "valibot";
import { UserError } from "./user-error.ts";

function describe(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "this name is not known";
  if (issue.received === "undefined") return "this is missing";
  return issue.message.replace(/^Invalid \w+: Expected/, "expected");
}

/** Gives the value as its schema's type, or throws a UserError that names the field at fault. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new UserError(path ? `${path}: ${describe(issue)}` : describe(issue));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new UserError(`not valid JSON (${(error as Error).message})`);
  }
}

/** A file from a later Playfold. It is not damaged, and must be left alone. */
export class NewerFormatError extends UserError {}

/** Every stored file opens with its format's name and version. */
export function checkFormat(value: unknown, format: string, newestVersion: number): void {
  const header = v.safeParse(v.object({ format: v.literal(format), version: v.number() }), value);
  if (!header.success) throw new UserError(`not a ${format} file`);
  const { version } = header.output;
  if (!Number.isInteger(version) || version < 1)
    throw new UserError(`there is no version ${version}`);
  if (version > newestVersion) {
    throw new NewerFormatError(
      `this is version ${version} of the ${format} format; it needs a newer Playfold`,
    );
  }
}
