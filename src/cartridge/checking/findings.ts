// What a check has found, in words.
import { counted, grouped } from "../../common/text.ts";
import { playerName } from "../../kernel/phrase.ts";
import { describeAction } from "../../kernel/typed-moves.ts";
import type { Cartridge } from "../cartridge.ts";
import { positionOf } from "../state.ts";
import type { CheckResult, Failure } from "./check.ts";
import type { Step } from "./random-player.ts";

const MOST_STEPS_SHOWN = 30;

function describeStep(step: Step, hasSeveralPlayers: boolean): string {
  if (step === "tick") return "tick";
  const move = describeAction(step);
  return hasSeveralPlayers ? `${playerName(step.seat)} ${move}` : move;
}

/** Such as "tick x12, left, tick". */
function describeSteps({ match, steps }: Failure): string {
  const runs: { step: string; times: number }[] = [];
  for (const step of steps.map((each) => describeStep(each, match.setup.seats > 1))) {
    const last = runs.at(-1);
    if (last?.step === step) last.times++;
    else runs.push({ step, times: 1 });
  }
  const shown = runs.map(({ step, times }) => (times > 1 ? `${step} x${times}` : step));
  const cut = shown.length > MOST_STEPS_SHOWN ? ["...", ...shown.slice(-MOST_STEPS_SHOWN)] : shown;
  return cut.join(", ");
}

/** What follows the error itself. */
export function describeFailure(cartridge: Cartridge, failure: Failure): string {
  const { match, steps, stepsBefore } = failure;
  const shortening = stepsBefore > steps.length ? `, shortened from ${grouped(stepsBefore)}` : "";
  const story =
    steps.length === 0
      ? "before the first move."
      : `after ${counted(steps.length, "step")}${shortening}: ${describeSteps(failure)}`;
  const hasNoState = steps.length === 0 && positionOf(match.state).world === null;
  const state = hasNoState ? [] : [cartridge.describe(match.state, 300)];
  const settings = Object.entries({ seed: match.setup.seed, ...match.setup.options });
  return [
    `With ${settings.map((setting) => setting.join(" ")).join(", ")} it fails ${story}`,
    ...state.map((text) => `The last state was ${text}`),
  ].join("\n");
}

export function describeSuccess({ title }: Cartridge, result: CheckResult): string {
  const { games, ticks, moves, endings, bestScore } = result;
  const seen = [counted(ticks, "tick"), counted(moves, "move"), counted(endings, "ending")];
  const best = bestScore > 0 ? `, best score ${grouped(bestScore)}` : "";
  return `${title}: no error in ${counted(games, "random game")} (${seen.join(", ")}${best}).`;
}

/** For a check that says little about the game. */
export function doubtAbout({ controls }: Cartridge, { moves }: CheckResult): string | undefined {
  const takesMoves =
    controls.buttons.length > 0 || (controls.text ?? controls.pointer) !== undefined;
  if (moves > 0 || !takesMoves) return undefined;
  return "the game took none of the random moves, so little of it was tried";
}
