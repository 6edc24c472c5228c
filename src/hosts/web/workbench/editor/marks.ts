// Errors and warnings as marks in the editor.
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { read, SyntaxFault } from "../../../../liscript/tooling.ts";
import type { Problem } from "../problems.ts";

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

/** A line that has changed since the problem was found gets no mark. */
export function problemMarks(doc: Text, file: string, problems: readonly Problem[]): Diagnostic[] {
  return problems.flatMap(({ kind, message, position }) => {
    if (position?.file !== file || position.line > doc.lines) return [];
    const line = doc.line(position.line);
    // A selection is run with blanks for what comes before it, and without what follows.
    if (!line.text.includes(position.text.trim())) return [];
    const before = [...line.text].slice(0, position.column - 1).join("");
    return markAt(doc, line.from + before.length, kind, message);
  });
}
