// What an evaluation has to say, as one text.
import type { Report, Status, Warning, Written } from "../../liscript/running.ts";
import type { Position } from "../../liscript/tooling.ts";
import { OK } from "../../liscript/values.ts";

const LONGEST_EXCERPT = 30;
const MOST_CALLERS = 3;
const MOST_WARNINGS = 3;

/** A caret under the line would need a font of fixed width, so the code at the place is quoted. */
function where(position: Position | undefined): string {
  if (!position) return "";
  const code = [...position.text].slice(position.column - 1);
  const excerpt =
    code.slice(0, LONGEST_EXCERPT).join("") + (code.length > LONGEST_EXCERPT ? "…" : "");
  return ` [line ${position.line}: ${excerpt}]`;
}

function describeWarning({ message, position }: Warning): string {
  return `warning: ${message}${where(position)}`;
}

function describeError({ kind, message, position, callers }: Report): string {
  if (kind === "interrupted") return "Interrupted.";
  const names = [...new Set(callers.map(({ name }) => name))].slice(0, MOST_CALLERS);
  return `error: ${message}${where(position)}${names.map((name) => ` in ${name}`).join(",")}`;
}

function warningsIn(written: readonly Written[]): string[] {
  const warnings = written.flatMap((item) => (item.kind === "warning" ? [item.warning] : []));
  return warnings.slice(0, MOST_WARNINGS).map(describeWarning);
}

function textIn(written: readonly Written[], kind: "print" | "prompt"): string {
  return written
    .map((item) => (item.kind === kind ? item.text : ""))
    .join("")
    .trimEnd();
}

/** For a thread that waits in `read`. */
export function promptOf(written: readonly Written[]): string {
  const prompt = textIn(written, "prompt") || "Waiting for your input.";
  return [...warningsIn(written), prompt].join("\n");
}

/** For a thread that has ended: what it printed, and how it ended. Either may be missing. */
export function resultOf(written: readonly Written[], status: Status): string[] {
  const warnings = warningsIn(written);
  const output = textIn(written, "print");
  const value = status.kind === "done" ? status.text?.trimEnd() || '""' : "";
  // That print gives "OK" is no news after what it printed.
  const isNoNews = status.kind === "done" && status.value === OK && output !== "";
  const ending = status.kind === "failed" ? describeError(status.error) : value;
  const parts = [[...warnings, output].join("\n").trimEnd(), isNoNews ? "" : ending];
  return parts.filter((part) => part !== "");
}
