// A game's work on the page's own thread, cut into instalments between which the page answers.
import { type Playback, playbackMaker } from "../../../arcade/playback.ts";
import type { Verifier } from "../../../arcade/saves.ts";
import type { Game } from "../../../kernel/game.ts";
import { inSlices, type Match } from "../../../kernel/match.ts";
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

/** Goes on with some work. Gives undefined if `isTimeUp` before the end, but always gets further. */
type Resumable<Result> = (isTimeUp: () => boolean) => { readonly result: Result } | undefined;

export function resumable<Result>(game: Game, work: () => Result): Resumable<Result> {
  const job = inSlices(game, work);
  return (isTimeUp) => {
    let progress = job.next();
    while (!progress.done && !isTimeUp()) progress = job.next();
    return progress.done ? { result: progress.value } : undefined;
  };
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
