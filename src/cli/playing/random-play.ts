// How `simulate` plays a cartridge, which has no bot.
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { playable } from "../../cartridge/checking/subject.ts";
import type { CartridgeState } from "../../cartridge/state.ts";
import { RandomPlayer } from "../../checking/random-player.ts";
import { afterStep } from "../../checking/steps.ts";
import type { Match } from "../../kernel/match.ts";
import { Rng } from "../../kernel/rng.ts";

/** After so many inputs in a row that the game refuses, the player gives up. */
const MOST_TRIES = 1000;

/** Gives the function that makes one tick or, in a game without a clock, one move. That gives undefined when stuck. */
export function randomPlay(start: Match): (match: Match) => Match | undefined {
  // Not the match's own numbers, or the player's choices would follow the game's.
  const player = new RandomPlayer(playable(start.game as Cartridge), new Rng(~start.setup.seed));
  return (before) => {
    let match = before as Match<CartridgeState>;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const step = player.choose(match);
      if (!step) break;
      const later = afterStep(match, step);
      if (later === match) continue;
      player.noteAccepted(step);
      if (step === "tick" || !match.game.clock || later.outcome) return later;
      match = later;
    }
    return undefined;
  };
}
