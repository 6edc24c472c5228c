// A save holds its game's source, and so stops matching the file when an edition's mark is added.
import { type Match, startMatch } from "../kernel/match.ts";
import {
  advanceRerun,
  isRerunDone,
  type Replay,
  ReplayMismatch,
  recordMatch,
} from "../kernel/replay.ts";
import { withoutMark } from "../liscript/tooling.ts";
import type { Cartridge } from "./cartridge.ts";
import type { CartridgeState } from "./state.ts";

/** The saved match as one of `game`, if the two sources differ only in their marks and its inputs still lead to the same state. */
export function matchIfOnlyMarked(
  game: Cartridge,
  save: Replay,
): Match<CartridgeState> | undefined {
  if (withoutMark(save.material ?? "") !== withoutMark(game.source)) return undefined;
  let rerun = { match: startMatch(game, { seed: save.seed, seats: save.seats }), applied: 0 };
  try {
    while (!isRerunDone(rerun, save)) rerun = advanceRerun(rerun, save);
  } catch (error) {
    if (error instanceof ReplayMismatch) return undefined;
    throw error;
  }
  const { match } = rerun;
  if (recordMatch(match).ending.stateHash !== save.ending.stateHash) return undefined;
  return { ...match, seconds: save.seconds ?? match.seconds };
}
