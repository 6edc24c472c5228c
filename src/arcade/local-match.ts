// The line between a screen and its match, and the runner at the other end when that is in this process.
import type { Frame } from "../kernel/frame.ts";
import type { Action, Refusal, Seat, Viewer } from "../kernel/game.ts";
import type { Hint } from "../kernel/lookahead.ts";
import type { Match } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import { wordsOf } from "../kernel/phrase.ts";
import { type Replay, recordMatch } from "../kernel/replay.ts";
import { MOST_SOUNDS, type Sound, soundsBetween } from "../kernel/sound.ts";
import { seatNames } from "../runner/players.ts";
import {
  act,
  computersToMove,
  moveComputer,
  type Progress,
  pause,
  type Run,
  type RunPlan,
  resume,
  runRate,
  startRun,
  thinking,
  tickRun,
  undo,
  withTimePassed,
} from "../runner/runner.ts";
import { frameFor, infoOf, type MatchInfo, type MatchStatus, statusOf } from "../runner/view.ts";
import { Keeper, type Standing } from "./keeper.ts";
import { type LevelRow, levelRows } from "./levels.ts";
import type { KeptResult } from "./scores.ts";
import { bestResult, type Save, type Storage } from "./storage.ts";
import {
  alreadyKnown,
  type ComputersThought,
  type HintView,
  hintView,
  secondsBeforeAnswer,
  THINKING_RATE,
  Thought,
} from "./thinker.ts";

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
  /** With the player's progress. Empty in a game without levels. */
  readonly levels: readonly LevelRow[];
  /** From when a hint is asked for until the next move. */
  readonly hint: HintView | undefined;
  frame(viewer: Viewer): Frame;
  /** What the people at this screen have yet to hear. Each sound is given once. */
  takeSounds(): readonly Sound[];
  /** Gives the refusal, if the action is not taken. A link whose runner is elsewhere calls `refusedLater` instead. */
  act(seat: Seat, action: Action, refusedLater?: (refusal: Refusal) => void): Refusal | undefined;
  /** Does nothing unless `status.canUndo`. */
  undo(): void;
  /** In a game that `hasHints`. Asking again makes the move that the hint advises. */
  askForHint(): void;
  pause(): void;
  resume(): void;
  /** `changes` replace some of the options, as when going to another level. */
  restart(changes?: OptionValues): void;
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

export interface LocalPlan extends Pick<RunPlan, "computers" | "bots"> {
  readonly match: Match;
  /** Where the match came from, if it is being continued. It then starts paused. */
  readonly save?: Save;
  readonly storage: Storage;
  /** An older save of a match that storage has refused since. It goes once the match is kept. */
  readonly outdatedSave?: Save | null;
  /** In milliseconds. With it, the computer thinks for most of each tick, and not for just a millisecond. */
  now?(): number;
  /** Gives the match that a restart begins. */
  next(match: Match, changes?: OptionValues): Match;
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
  /** Read when it is first wanted, and again after a win. */
  levels?: readonly LevelRow[];
  computer?: ComputersThought;
  hint?: Thought<Hint>;
}

/** Such a level restarts without a question, since undo brings the attempt back. */
export function canUndoRestart({ hasUndo, level }: MatchInfo): boolean {
  return hasUndo && level !== undefined;
}

export class LocalMatch implements KeptMatchLink {
  readonly #plan: LocalPlan;
  #round: Round;
  #unheard: readonly Sound[] = [];

  constructor(plan: LocalPlan) {
    this.#plan = plan;
    this.#round = this.#begin(plan.match, plan.save, plan.outdatedSave);
  }

  #begin(match: Match, save?: Save, outdatedSave?: Save | null): Round {
    const { storage, computers, bots } = this.#plan;
    const run = startRun(match, { computers, bots });
    const best = bestResult(storage, match.game, match.setup.options);
    const keeper = new Keeper(storage, save ?? outdatedSave ?? null, save && match);
    // A game can be over before its first move.
    if (match.outcome) keeper.keep(match);
    if (!save) this.#unheard = match.sounds?.latest ?? [];
    return { run: save ? pause(run) : run, info: infoOf(run), best, keeper };
  }

  /** A paused match is saved, because it may be left until the machine is switched off. */
  #advance(run: Run): void {
    const round = this.#round;
    const earlier = round.run.match;
    round.run = run;
    if (run.match.sounds !== earlier.sounds)
      this.#hear(soundsBetween(earlier.sounds, run.match.sounds));
    if (run.isPaused || run.match.outcome || earlier.outcome) round.keeper.keep(run.match);
    if (run.match.outcome !== earlier.outcome) round.levels = undefined;
  }

  #hear(sounds: readonly Sound[]): void {
    const { people, peopleSeats } = this.info;
    const listeners = people > 0 ? peopleSeats : [0];
    const heard = sounds.filter(({ to }) => to === undefined || listeners.includes(to));
    this.#unheard = [...this.#unheard, ...heard].slice(-MOST_SOUNDS);
  }

  takeSounds(): readonly Sound[] {
    const sounds = this.#unheard;
    this.#unheard = [];
    return sounds;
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

  get levels(): readonly LevelRow[] {
    const { game, setup } = this.match;
    this.#round.levels ??= levelRows(this.#plan.storage, game, setup.options);
    return this.#round.levels;
  }

  get #hint(): Thought<Hint> | undefined {
    const { hint } = this.#round;
    return hint?.isAbout(this.match) ? hint : undefined;
  }

  get hint(): HintView | undefined {
    return this.#hint && hintView(this.#hint.result, this.match);
  }

  askForHint(): void {
    const { match } = this;
    if (!this.info.hasHints || !match.game.hint || match.outcome || this.status.isPaused) return;
    const asked = this.#hint;
    if (!asked) this.#round.hint = new Thought(match, match.game.hint(match.state, match.rngState));
    const known = asked?.result;
    if (known?.result !== "won") return;
    const [move, ...moves] = known.moves;
    if (!move) return;
    this.#adopt(act(this.#round.run, 0, move));
    if (this.match.outcome) return;
    this.#round.hint = new Thought(this.match, alreadyKnown<Hint>({ result: "won", moves }));
    this.#round.hint.goOn();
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
    if ("refused" in result) {
      this.#hear(result.sounds ?? []);
      return result.phrase
        ? { ...result, refused: wordsOf(result, seatNames(this.match)) }
        : result;
    }
    this.#advance(this.#round.run.isPaused ? pause(result.run) : result.run);
    return undefined;
  }

  undo(): void {
    const run = undo(this.#round.run);
    if ("refused" in run) return;
    const unheard = this.#unheard;
    // Where a clock runs, the player needs a moment to see where they are.
    this.#advance(this.info.hasClock ? pause(run) : run);
    this.#unheard = unheard;
  }

  pause(): void {
    this.#advance(pause(this.#round.run));
  }

  resume(): void {
    this.#advance(resume(this.#round.run));
  }

  restart(changes?: OptionValues): void {
    this.pause();
    const { match: last, info, status, save } = this;
    const next = this.#plan.next(last, changes);
    const isRetry = canUndoRestart(info) && !changes && !last.outcome?.winners.length;
    if (isRetry && next.game === last.game) {
      // The attempt keeps its save until the new one has a move to save in its place.
      const before = status.isUntouched ? last.before : last;
      this.#round = this.#begin({ ...next, before, isHinted: last.isHinted }, undefined, save);
      return;
    }
    if (!this.outlivesRestart) this.#round.keeper.dropSave();
    this.#plan.left?.(last, null);
    this.#round = this.#begin(next);
  }

  rate(): number | null {
    const rate = runRate(this.#round.run);
    return rate !== null && this.#isThinking ? THINKING_RATE : rate;
  }

  /** The one computer that everybody is waiting for. Where several may move, they do so at the stopwatch's ticks. */
  get #awaitedComputer(): Seat | undefined {
    const { run, info } = this.#round;
    return info.hasTurns || run.match.setup.seats === 1 ? computersToMove(run)[0] : undefined;
  }

  get #isThinking(): boolean {
    return this.#awaitedComputer !== undefined || (!!this.#hint && !this.#hint.result);
  }

  tick(): void {
    const { run } = this.#round;
    if (runRate(run) === null || !this.#isThinking) this.#advance(tickRun(run));
    else this.#advance(withTimePassed(this.#afterThinking(), 1 / THINKING_RATE));
  }

  #afterThinking(): Run {
    const round = this.#round;
    const { run } = round;
    const { match } = run;
    const seat = this.#awaitedComputer;
    if (seat === undefined) {
      this.#hint?.goOn(this.#plan.now);
      return this.#hint?.result?.result === "won"
        ? { ...run, match: { ...match, isHinted: true } }
        : run;
    }
    if (!round.computer?.thought.isAbout(match)) {
      const notBefore = match.seconds + secondsBeforeAnswer(match);
      round.computer = { thought: new Thought(match, thinking(run, seat)), notBefore };
    }
    const { thought, notBefore } = round.computer;
    thought.goOn(this.#plan.now);
    if (!thought.result || match.seconds < notBefore) return run;
    const moved = moveComputer(run, seat, thought.result).run;
    round.computer = undefined;
    return moved;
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
