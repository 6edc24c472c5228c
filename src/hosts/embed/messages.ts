// The language's own formatters take a second parameter, which `warnings.map(formatWarning)` would fill with an index.
import type { Warning } from "../../liscript/machine/outbox.ts";
import type { Report } from "../../liscript/machine/report.ts";
import * as messages from "../../liscript/messages.ts";

/** As the commands print it: several lines, without a line end after the last. */
export function formatError(error: Report): string {
  return messages.formatError(error);
}

export function formatWarning(warning: Warning): string {
  return messages.formatWarning(warning);
}
