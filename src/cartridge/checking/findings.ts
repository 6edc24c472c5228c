// What a check has found in a cartridge, in words. The command and the workbench show the same.
import type { CheckResult } from "../../checking/check.ts";
import type { Failure } from "../../checking/failure.ts";
import { describeFailure, describeLie } from "../../checking/findings.ts";
import { counted } from "../../common/text.ts";
import type { Warning } from "../../liscript/running.ts";
import type { Cartridge, LoadedCartridge } from "../cartridge.ts";
import { type CartridgeState, positionOf } from "../state.ts";
import type { WatchedCartridge } from "./check.ts";
import type { Unreached } from "./coverage.ts";

const STATE_LENGTH = 300;
const MOST_EXCERPTS = 10;
const EXCERPT_LENGTH = 50;

/** What follows the error itself. */
export function describeFailureIn(cartridge: Cartridge, failure: Failure<CartridgeState>): string {
  const { match, steps } = failure;
  const hasState = match && (steps.length > 0 || positionOf(match.state).world !== null);
  return describeFailure(
    failure,
    hasState ? cartridge.describe(match.state, STATE_LENGTH) : undefined,
  );
}

/** Each is placed at its handler. */
export function liesAsWarnings({ program }: LoadedCartridge, { lies }: CheckResult): Warning[] {
  return lies.map((lie) => {
    const name = lie.helper === "legalMoves" ? "legal-moves" : lie.helper;
    return { message: describeLie(lie, name), position: program.mentions.positionOf(name) };
  });
}

function rangeOf({ position: { line }, lastLine }: Unreached): string {
  return lastLine > line ? `${line}-${lastLine}` : String(line);
}

function excerptOf({ excerpt, position, lastLine }: Unreached): string {
  const characters = [...excerpt.trimEnd()];
  const isWhole = characters.length <= EXCERPT_LENGTH && lastLine === position.line;
  return characters.slice(0, EXCERPT_LENGTH).join("") + (isWhole ? "" : " ...");
}

/** The first places are quoted, and the others are listed by file. */
export function describeCoverage({ coverage }: WatchedCartridge): string[] {
  if (!coverage) return [];
  const runs = coverage.unreached();
  if (runs.length === 0) return ["All of its code has run."];
  const lines = runs.reduce((sum, run) => sum + run.lastLine - run.position.line + 1, 0);
  const quoted = runs.slice(0, MOST_EXCERPTS);
  const places = quoted.map((run) => `${run.position.file}:${rangeOf(run)}`);
  const width = Math.max(...places.map(({ length }) => length));
  const others = new Map<string, string[]>();
  for (const run of runs.slice(MOST_EXCERPTS))
    others.set(run.position.file, [...(others.get(run.position.file) ?? []), rangeOf(run)]);
  return [
    `Never reached, on ${counted(lines, "line")}:`,
    ...quoted.map((run, index) => `  ${places[index]?.padEnd(width)}  ${excerptOf(run)}`),
    ...Array.from(others, ([file, ranges]) => `  ${file}:${ranges.join(", ")}`),
  ];
}
