// A game's work on the page's own thread, cut into instalments between which the page answers.
import { type Playback, playbackMaker } from "../../../arcade/playback.ts";
import type { Verifier } from "../../../arcade/saves.ts";
import type { LoadedCartridge } from "../../../cartridge/cartridge.ts";
import type { Resumable } from "../../../cartridge/journal.ts";
import type { Game } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import {
  advanceRerun,
  finishRerun,
  isRerunDone,
  type Replay,
  type Rerun,
  startRerun,
} from "../../../kernel/replay.ts";

const MILLISECONDS_PER_INSTALMENT = 40;

/** Begins an instalment, and gives the function that says when it is over. */
export function startInstalment(): () => boolean {
  const end = performance.now() + MILLISECONDS_PER_INSTALMENT;
  return () => performance.now() > end;
}

/** Only a cartridge's steps can be slow enough to need cutting up. */
export function resumable<Result>(game: Game, work: () => Result): Resumable<Result> {
  return (game as Partial<LoadedCartridge>).resumable?.(work) ?? (() => ({ result: work() }));
}

/** Gives a function that does one piece of the game's work after another, until the signal aborts. */
export function pacer(
  game: Game,
  signal: AbortSignal,
): <Result>(work: () => Result) => Promise<Result> {
  let isTimeUp = startInstalment();
  return async (work) => {
    const goOn = resumable(game, work);
    while (true) {
      if (isTimeUp()) {
        await new Promise((resolve) => setTimeout(resolve));
        isTimeUp = startInstalment();
      }
      signal.throwIfAborted();
      const done = goOn(isTimeUp);
      if (done) return done.result;
    }
  };
}

async function verify(
  game: Game,
  replay: Replay,
  signal: AbortSignal,
  visit?: (rerun: Rerun) => void,
): Promise<Match> {
  const paced = pacer(game, signal);
  let rerun = await paced(() => startRerun(game, replay));
  visit?.(rerun);
  while (!isRerunDone(rerun, replay)) {
    rerun = await paced(() => advanceRerun(rerun, replay));
    visit?.(rerun);
  }
  return finishRerun(rerun, replay);
}

/** As `openPlayback`. */
export async function pacedPlayback(
  game: Game,
  replay: Replay,
  signal: AbortSignal,
): Promise<Playback> {
  const { visit, playback } = playbackMaker(game, replay);
  await verify(game, replay, signal, visit);
  return playback();
}

export function pacedVerifier(signal: AbortSignal): Verifier {
  return (game, replay) => verify(game, replay, signal);
}
