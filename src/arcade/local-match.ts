// The line between a screen and its match, and the runner at the other end when that is in this process.
import type { Frame } from "../kernel/frame.ts";
import type { Action, Refusal, Seat, Viewer } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { type Replay, recordMatch } from "../kernel/replay.ts";
import {
  act,
  type Progress,
  pause,
  type Run,
  type RunPlan,
  resume,
  runRate,
  startRun,
  tickRun,
} from "../runner/runner.ts";
import { frameFor, infoOf, type MatchInfo, type MatchStatus, statusOf } from "../runner/view.ts";
import { Keeper, type Standing } from "./keeper.ts";
import type { KeptResult } from "./scores.ts";
import { bestResult, type Save, type Storage } from "./storage.ts";

/** All that a screen has of a match: it sends actions, and gets one viewer's frames. */
export interface MatchLink {
  readonly info: MatchInfo;
  readonly status: MatchStatus;
  /** The best result with these options before this match. */
  readonly best: KeptResult | undefined;
  /** Once the match is over. */
  readonly standing: Standing | null;
  /** Storage has refused the match or its score, so leaving would lose it. Pausing tries again. */
  readonly isUnsaved: boolean;
  /** Whether a restart leaves this match among the saves. */
  readonly outlivesRestart: boolean;
  frame(viewer: Viewer): Frame;
  /** Gives the refusal, if the action is not taken. A link whose runner is elsewhere calls `refusedLater` instead. */
  act(seat: Seat, action: Action, refusedLater?: (refusal: Refusal) => void): Refusal | undefined;
  pause(): void;
  resume(): void;
  restart(): void;
  /** Ticks a second, or null while nothing moves. */
  rate(): number | null;
  tick(): void;
  /** For when the screen goes. */
  close(): void;
}

/** A link to a match that is saved on this device, and so has no secrets from its screen's owner. */
export interface KeptMatchLink extends MatchLink {
  readonly save: Save | null;
  replay(): Replay;
}

export interface LocalPlan extends Pick<RunPlan, "computers"> {
  readonly match: Match;
  /** Where the match came from, if it is being continued. It then starts paused. */
  readonly save?: Save;
  readonly storage: Storage;
  /** An older save of a match that storage has refused since. It goes once the match is kept. */
  readonly outdatedSave?: Save | null;
  /** Gives the match that a restart begins. */
  next(match: Match): Match;
  /** Hears of each match when it is left, finished or not. */
  left?(match: Match, save: Save | null): void;
  /** Hears of a match that storage has refused, when its screen goes. */
  stranded?(match: Match, outdatedSave: Save | null): void;
}

/** One match, with what looks after its save and its score. */
interface Round {
  run: Run;
  readonly info: MatchInfo;
  readonly best: KeptResult | undefined;
  readonly keeper: Keeper;
}

export class LocalMatch implements KeptMatchLink {
  readonly #plan: LocalPlan;
  #round: Round;

  constructor(plan: LocalPlan) {
    this.#plan = plan;
    this.#round = this.#begin(plan.match, plan.save, plan.outdatedSave);
  }

  #begin(match: Match, save?: Save, outdatedSave?: Save | null): Round {
    const { storage, computers } = this.#plan;
    const run = startRun(match, { computers });
    const best = bestResult(storage, match.game, match.setup.options);
    const keeper = new Keeper(storage, save ?? outdatedSave ?? null, save && match);
    // A game can be over before its first move.
    if (match.outcome) keeper.keep(match);
    return { run: save ? pause(run) : run, info: infoOf(run), best, keeper };
  }

  /** A paused match is saved, because it may be left until the machine is switched off. */
  #advance(run: Run): void {
    this.#round.run = run;
    if (run.isPaused || run.match.outcome) this.#round.keeper.keep(run.match);
  }

  /** For an author's tools, which move through time. A player's screen has no need of it. */
  get match(): Match {
    return this.#round.run.match;
  }

  get info(): MatchInfo {
    return this.#round.info;
  }

  get status(): MatchStatus {
    return statusOf(this.#round.run);
  }

  get best(): KeptResult | undefined {
    return this.#round.best;
  }

  get standing(): Standing | null {
    return this.#round.keeper.standing;
  }

  get save(): Save | null {
    return this.#round.keeper.save;
  }

  get isUnsaved(): boolean {
    return this.#round.keeper.hasFailed;
  }

  get outlivesRestart(): boolean {
    return this.#round.keeper.outlivesRestart(this.match);
  }

  frame(viewer: Viewer): Frame {
    return frameFor(this.#round.run, viewer);
  }

  act(seat: Seat, action: Action): Refusal | undefined {
    return this.#adopt(act(this.#round.run, seat, action));
  }

  /** For an action that was made in time, but has had to wait, perhaps until after a pause. */
  protected actLate(seat: Seat, action: Action): Refusal | undefined {
    return this.#adopt(act(resume(this.#round.run), seat, action));
  }

  #adopt(result: Progress | Refusal): Refusal | undefined {
    if ("refused" in result) return result;
    this.#advance(this.#round.run.isPaused ? pause(result.run) : result.run);
    return undefined;
  }

  pause(): void {
    this.#advance(pause(this.#round.run));
  }

  resume(): void {
    this.#advance(resume(this.#round.run));
  }

  restart(): void {
    this.pause();
    if (!this.outlivesRestart) this.#round.keeper.dropSave();
    this.#plan.left?.(this.match, null);
    this.#round = this.#begin(this.#plan.next(this.match));
  }

  rate(): number | null {
    return runRate(this.#round.run);
  }

  tick(): void {
    this.#advance(tickRun(this.#round.run));
  }

  replay(): Replay {
    return recordMatch(this.match);
  }

  close(): void {
    this.pause();
    this.#plan.left?.(this.match, this.isUnsaved ? null : this.save);
    if (this.isUnsaved) this.#plan.stranded?.(this.match, this.save);
  }
}
