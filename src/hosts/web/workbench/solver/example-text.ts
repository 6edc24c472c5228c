// A solution as an `(example ...)` for its game's source.
import { playedIn, rehearsalOf } from "../../../../arcade/rehearsal.ts";
import { loadCartridge } from "../../../../cartridge/cartridge.ts";
import { playExamples } from "../../../../cartridge/checking/examples.ts";
import { UserError } from "../../../../common/user-error.ts";
import type { OptionValue } from "../../../../kernel/options.ts";
import type { Step } from "../../../../search/solver.ts";
import { describeSteps, levelOf, type Solved, usesChance } from "../../../../search/solving.ts";

const LINES_OF_MOVES = /\S.{0,89}(?= |$)|\S+/g;

function movesText(steps: readonly Step[]): string {
  const typed = steps.flatMap((step) => (step !== "tick" && step.kind === "text" ? step.text : []));
  if (typed.length > 0) return `'(${typed.map((line) => `"${line}"`).join(" ")})`;
  return `"${describeSteps(steps).match(LINES_OF_MOVES)?.join("\n   ") ?? ""}"`;
}

const settingText = ([name, value]: [string, OptionValue]): string =>
  ` '${name} ${typeof value === "number" ? value : `'${value}`}`;

function holdsIn(source: string, example: string): boolean {
  try {
    const result = playExamples(loadCartridge(`${source}\n${example}`)).at(-1);
    return result !== undefined && !result.error;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** Undefined unless it has been seen to hold: edition 1 has no examples, and not every move can be written in one. */
export function exampleFor(solved: Solved): string | undefined {
  const { start, solution } = solved;
  const { game, setup } = start;
  if (solution.result !== "won" || game.source === undefined) return undefined;
  const name = game.levels ? `level ${levelOf(start)} can be won` : "the game can be won";
  const settings = {
    ...playedIn(rehearsalOf(start)).options,
    ...(usesChance(solved) && { seed: setup.seed }),
  };
  const moves = movesText(solution.steps);
  const gap = moves.length > 50 ? "\n  " : " ";
  const example = `(example "${name}"${gap}${moves}${gap}'win${Object.entries(settings).map(settingText).join("")})`;
  return holdsIn(game.source, example) ? example : undefined;
}
