// Errors and warnings as marks in the editor.
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { read, SyntaxFault } from "../../../../liscript/tooling.ts";

const HEADING = /^(\d+):(\d+): (error|warning): (.*)/;
const FIRST_WORD = /^\(?[^\s()]*/;

function markAt(
  doc: Text,
  from: number,
  severity: "error" | "warning",
  message: string,
): Diagnostic {
  const rest = doc.sliceString(from, doc.lineAt(from).to);
  const length = Math.max(FIRST_WORD.exec(rest)?.[0].length ?? 0, 1);
  return { from, to: Math.min(from + length, doc.length), severity, message };
}

/** What the reader finds without running anything. */
export function syntaxMarks(doc: Text): Diagnostic[] {
  const marks: Diagnostic[] = [];
  try {
    read(doc.toString(), {
      warn: (offset, message) => marks.push(markAt(doc, offset, "warning", message)),
    });
  } catch (thrown) {
    if (!(thrown instanceof SyntaxFault)) throw thrown;
    marks.push(markAt(doc, thrown.offset, "error", thrown.message));
  }
  return marks;
}

/** `reports` are as `formatError` and `formatWarning` write them. A line that has changed since gets no mark. */
export function reportMarks(doc: Text, file: string, reports: readonly string[]): Diagnostic[] {
  return reports.flatMap((report) => {
    const lines = report.split("\n");
    return lines.flatMap((heading, index) => {
      const match = heading.startsWith(`${file}:`) && HEADING.exec(heading.slice(file.length + 1));
      if (!match) return [];
      const [, row, column, severity, message = ""] = match;
      if (Number(row) < 1 || Number(row) > doc.lines) return [];
      const line = doc.line(Number(row));
      const label = `  ${row} | `;
      const excerpt = lines.slice(index).find((other) => other.startsWith(label)) ?? "";
      const quoted = excerpt.slice(label.length).replace(/^\.\.\.|\.\.\.$/g, "");
      if (!line.text.replaceAll("\t", " ").includes(quoted.trim())) return [];
      const before = [...line.text].slice(0, Number(column) - 1).join("");
      return markAt(doc, line.from + before.length, severity as "error" | "warning", message);
    });
  });
}
