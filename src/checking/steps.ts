// A match as a list of steps, which can be shortened and played again.
import type { Input } from "../kernel/game.ts";
import { applyInputs, inputsOf, type Match, tickMatch } from "../kernel/match.ts";

export type Step = Input | "tick";

/** A step that is refused gives the very same match. */
export function afterStep<State>(match: Match<State>, step: Step): Match<State> {
  return step === "tick" ? tickMatch(match) : applyInputs(match, [step]);
}

/** Those that have led from its start to here. */
export function stepsOf(match: Match): Step[] {
  const steps: Step[] = [];
  let ticks = 0;
  for (const { tick, input } of inputsOf(match)) {
    for (; ticks < tick; ticks++) steps.push("tick");
    steps.push(input);
  }
  for (; ticks < match.ticks; ticks++) steps.push("tick");
  return steps;
}
