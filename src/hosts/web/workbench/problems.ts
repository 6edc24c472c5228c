// Errors and warnings as data, which can be both printed and marked in the editor.
import {
  formatError,
  formatWarning,
  type Report,
  type Warning,
} from "../../../liscript/running.ts";
import type { Position } from "../../../liscript/tooling.ts";

export interface Problem {
  readonly kind: "error" | "warning";
  /** The whole report, as the terminal prints it. */
  readonly text: string;
  readonly message: string;
  readonly position: Position | undefined;
}

export function errorProblem(report: Report, text = formatError(report)): Problem {
  return { kind: "error", text, message: report.message, position: report.position };
}

export function warningProblem(warning: Warning): Problem {
  const { message, position } = warning;
  return { kind: "warning", text: formatWarning(warning), message, position };
}

/** For a failure that has no place in a source. */
export function plainProblem(message: string): Problem {
  return { kind: "error", text: message, message, position: undefined };
}
