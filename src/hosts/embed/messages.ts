// The language's own formatters take a second parameter, which `warnings.map(formatWarning)` would fill with an index.
import {
  formatError as formatErrorIn,
  formatWarning as formatWarningIn,
  type Report,
  type Warning,
} from "../../liscript/running.ts";

/** As the commands print it: several lines, without a line end after the last. */
export function formatError(error: Report): string {
  return formatErrorIn(error);
}

export function formatWarning(warning: Warning): string {
  return formatWarningIn(warning);
}
