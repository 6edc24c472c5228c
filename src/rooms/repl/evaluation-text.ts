// What an evaluation has to say, as one text.
import type { Report, Thread, Warning } from "../../liscript/running.ts";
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

/** Takes the prompt of a thread that waits in `read`. What it has printed stays held. */
export function promptOf({ outbox }: Thread): string {
  const warnings = outbox.takeWarnings().slice(0, MOST_WARNINGS).map(describeWarning);
  const prompt = outbox.takePrompts().trimEnd() || "Waiting for your input.";
  return [...warnings, prompt].join("\n");
}

/** For a thread that has ended: what it printed, and how it ended. Either may be missing. */
export function resultOf({ outbox, status }: Thread): string[] {
  const warnings = outbox.takeWarnings().slice(0, MOST_WARNINGS).map(describeWarning);
  const items = outbox.take().flatMap((item) => (item.kind === "print" ? item.text : []));
  const output = items.join("").trimEnd();
  const value = status.kind === "done" ? status.text?.trimEnd() || '""' : "";
  // That print gives "OK" is no news after what it printed.
  const isNoNews = status.kind === "done" && status.value === OK && output !== "";
  const ending = status.kind === "failed" ? describeError(status.error) : value;
  const parts = [[...warnings, output].join("\n").trimEnd(), isNoNews ? "" : ending];
  return parts.filter((part) => part !== "");
}
