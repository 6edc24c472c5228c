// Errors and warnings as text.

import type { Position } from "../values/place.ts";
import type { Warning } from "./outbox.ts";
import type { Caller, Report } from "./report.ts";

/** How many columns a text takes where it is shown. */
export type Width = (text: string) => number;

const countCharacters: Width = (text) => [...text].length;

const SHOWN_BEFORE = 50;
const SHOWN_IN_ALL = 100;

function where({ file, line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

function excerpt({ line, column, text }: Position, widthOf: Width): string[] {
  const characters = [...text.replaceAll("\t", " ")];
  const from = characters.length > SHOWN_IN_ALL ? Math.max(column - 1 - SHOWN_BEFORE, 0) : 0;
  const to = from + SHOWN_IN_ALL;
  const before = (from > 0 ? "..." : "") + characters.slice(from, column - 1).join("");
  const after = characters.slice(column - 1, to).join("") + (to < characters.length ? "..." : "");
  return [
    `  ${line} | ${before}${after}`,
    `  ${" ".repeat(String(line).length)} | ${" ".repeat(widthOf(before))}^`,
  ];
}

function headed(label: string, { message, position }: Warning, widthOf: Width): string[] {
  return position
    ? [`${where(position)}: ${label}: ${message}`, ...excerpt(position, widthOf)]
    : [`${label}: ${message}`];
}

function describeCaller({ kind, name, position, times }: Caller): string {
  const what = kind === "macro" ? `the macro ${name}, used` : `${name}, called`;
  return `  in ${what} at ${where(position)}${times > 1 ? ` (${times} times)` : ""}`;
}

/** Several lines, without a line end after the last. */
export function formatError(error: Report, widthOf = countCharacters): string {
  const omitted = error.omittedCallers > 0 ? [`  and ${error.omittedCallers} more`] : [];
  return [
    ...headed("error", error, widthOf),
    ...error.callers.map(describeCaller),
    ...omitted,
  ].join("\n");
}

export function formatWarning(warning: Warning, widthOf = countCharacters): string {
  return headed("warning", warning, widthOf).join("\n");
}
