// A cartridge's errors and warnings as problems.
import type { LoadedCartridge } from "../../../../cartridge/cartridge.ts";
import { CartridgeError } from "../../../../cartridge/faults.ts";
import { type CartridgeState, positionOf } from "../../../../cartridge/state.ts";
import { UserError } from "../../../../common/user-error.ts";
import type { Match } from "../../../../kernel/match.ts";
import { errorProblem, type Problem, plainProblem, warningProblem } from "../problems.ts";

/** For what loading or exporting has thrown. A bug of ours is thrown on. */
export function problemsIn(thrown: unknown): Problem[] {
  if (thrown instanceof CartridgeError)
    return [errorProblem(thrown.report), ...thrown.warnings.map(warningProblem)];
  if (thrown instanceof UserError) return [plainProblem(thrown.message)];
  throw thrown;
}

export function warningsOf(cartridge: LoadedCartridge): Problem[] {
  return cartridge.warningReports().map(warningProblem);
}

/** The error that ended the match, if one did, and then its game's warnings, which often name the cause. */
export function problemsOf({ game, state }: Match): Problem[] {
  const { error } = positionOf(state as CartridgeState);
  const errors = error ? [errorProblem(error.report, error.message)] : [];
  return [...errors, ...warningsOf(game as LoadedCartridge)];
}
