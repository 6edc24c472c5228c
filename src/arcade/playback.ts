// Watching a replay: stepping, seeking and speed.

import type { Frame } from "../kernel/frame.ts";
import type { Game, Seat } from "../kernel/game.ts";
import { type Match, tickRate } from "../kernel/match.ts";
import {
  advanceRerun,
  isRerunDone,
  type Replay,
  type Rerun,
  verifyStepwise,
} from "../kernel/replay.ts";
import { startRun } from "../runner/runner.ts";
import { frameFor, infoOf, statusOf } from "../runner/view.ts";
import { type Bindings, boundTo } from "./bindings.ts";
import { viewerFor } from "./keyboard.ts";

const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16, 64];

// A game without a clock is shown at this many inputs a second.
const INPUTS_PER_SECOND = 2;
// Matches are immutable, so a snapshot is only a reference. A seek re-runs from the one before.
const MAX_SNAPSHOTS = 1000;
const MIN_STEPS_BETWEEN_SNAPSHOTS = 32;

export interface Playback {
  readonly replay: Replay;
  /** The start, the end, and evenly spaced steps between. */
  readonly snapshots: readonly Rerun[];
  readonly now: Rerun;
  readonly speed: number;
  readonly paused: boolean;
  /** Of an online game, which its replay does not hold: the players' names, and the seat of whoever watches. */
  readonly company?: { readonly names: readonly string[]; readonly seat: Seat | undefined };
}

/** `visit` must see the start and every step of a re-run. Then `playback` is ready. */
export function playbackMaker(
  game: Game,
  replay: Replay,
): { visit(rerun: Rerun): void; playback(): Playback } {
  const steps = game.clock ? replay.ending.ticks : replay.inputs.length;
  const spacing = Math.max(MIN_STEPS_BETWEEN_SNAPSHOTS, Math.ceil(steps / MAX_SNAPSHOTS));
  const snapshots: Rerun[] = [];
  let step = 0;
  return {
    visit(rerun) {
      if (step++ % spacing === 0 || isRerunDone(rerun, replay)) snapshots.push(rerun);
    },
    playback: () => ({ replay, snapshots, now: snapshots[0] as Rerun, speed: 1, paused: false }),
  };
}

/** Throws a ReplayMismatch if the replay does not verify. */
export function openPlayback(game: Game, replay: Replay): Playback {
  const { visit, playback } = playbackMaker(game, replay);
  verifyStepwise(game, replay, visit);
  return playback();
}

/** Seconds from the start. */
export function timeOf({ match, applied }: Rerun): number {
  return match.game.clock ? match.seconds : applied / INPUTS_PER_SECOND;
}

/** What was on the screen then. An onlooker would see next to nothing of a game with a hidden map. */
export function frameOn(match: Match): Frame {
  const run = startRun(match);
  return frameFor(run, viewerFor(infoOf(run), statusOf(run)));
}

export function frameOf({ now: { match }, company }: Playback): Frame {
  if (!company) return frameOn(match);
  const run = startRun(match);
  // A game of turns is shown as each mover saw it.
  const ownSeat = match.game.turn ? undefined : company.seat;
  const viewer = ownSeat ?? viewerFor(infoOf(run), statusOf(run));
  return frameFor(run, viewer, (seat) => company.names[seat] ?? "");
}

export function duration(playback: Playback): number {
  return timeOf(playback.snapshots.at(-1) as Rerun);
}

export function isAtEnd(playback: Playback): boolean {
  return isRerunDone(playback.now, playback.replay);
}

export function stepForward(playback: Playback): Playback {
  if (isAtEnd(playback)) return playback;
  return { ...playback, now: advanceRerun(playback.now, playback.replay) };
}

/** Goes to the last step that `isEarlyEnough`, or else to the start. */
function lastStep(playback: Playback, isEarlyEnough: (rerun: Rerun) => boolean): Playback {
  const { snapshots, replay } = playback;
  let now = snapshots.findLast(isEarlyEnough) ?? (snapshots[0] as Rerun);
  while (!isRerunDone(now, replay)) {
    const next = advanceRerun(now, replay);
    if (!isEarlyEnough(next)) break;
    now = next;
  }
  return { ...playback, now };
}

export function seek(playback: Playback, seconds: number): Playback {
  return lastStep(playback, (rerun) => timeOf(rerun) <= seconds);
}

/** The ticks so far, or the inputs where there is no clock. */
export function stepNumber({ match, applied }: Rerun): number {
  return match.game.clock ? match.ticks : applied;
}

export function seekStep(playback: Playback, step: number): Playback {
  return lastStep(playback, (rerun) => stepNumber(rerun) <= step);
}

export function stepBack(playback: Playback): Playback {
  const { match, applied } = playback.now;
  return lastStep(playback, (rerun) => rerun.match.ticks < match.ticks || rerun.applied < applied);
}

export function steppedSpeed(speed: number, notches: number): number {
  return SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed;
}

export function changeSpeed(playback: Playback, notches: number): Playback {
  return { ...playback, speed: steppedSpeed(playback.speed, notches) };
}

/** At the end, this plays again from the start. */
export function togglePause(playback: Playback): Playback {
  if (isAtEnd(playback)) return { ...playback, now: playback.snapshots[0] as Rerun, paused: false };
  return { ...playback, paused: !playback.paused };
}

/** Steps a second, or null while nothing moves. */
export function playbackRate(playback: Playback): number | null {
  if (playback.paused || isAtEnd(playback)) return null;
  return (tickRate(playback.now.match) ?? INPUTS_PER_SECOND) * playback.speed;
}

const SEEK_SECONDS = 5;

const skip = (playback: Playback, seconds: number): Playback =>
  seek(playback, timeOf(playback.now) + seconds);

/** By the name of a replay's button. */
const ACTIONS: Readonly<Record<string, (playback: Playback) => Playback>> = {
  pause: togglePause,
  play: togglePause,
  rewind: (playback) => skip(playback, -SEEK_SECONDS),
  forward: (playback) => skip(playback, SEEK_SECONDS),
  faster: (playback) => changeSpeed(playback, 1),
  slower: (playback) => changeSpeed(playback, -1),
  previous: (playback) => ({ ...stepBack(playback), paused: true }),
  next: (playback) => ({ ...stepForward(playback), paused: true }),
  restart: (playback) => seek(playback, -1),
  start: (playback) => seek(playback, -1),
  end: (playback) => seek(playback, Infinity),
};

/** What a key does to a replay, if anything. A digit jumps to so many tenths of the way. */
export function replayAction(
  bindings: Bindings,
  key: string,
  isRepeat: boolean,
): ((playback: Playback) => Playback) | undefined {
  const action = ACTIONS[boundTo(bindings, key) ?? ""];
  if (action) return isRepeat && action === togglePause ? undefined : action;
  if (isRepeat || !/^\d$/.test(key)) return undefined;
  return (playback) => seek(playback, (duration(playback) * Number(key)) / 10);
}
