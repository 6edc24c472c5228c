// One game at a table, from its countdown to its result: the runner on the server's clock.
import { secondsBeforeAnswer, Thought } from "../../arcade/thinker.ts";
import { UserError } from "../../common/user-error.ts";
import type { Action, Game, Refusal, Seat } from "../../kernel/game.ts";
import {
  applyInput,
  inputsOf,
  inSlices,
  type Match,
  objectionTo,
  type TimedInput,
  tickRate,
} from "../../kernel/match.ts";
import { type SeatNames, wordsOf } from "../../kernel/phrase.ts";
import { type InputRow, recordMatch, toRow } from "../../kernel/replay.ts";
import { writeReplay } from "../../kernel/replay-file.ts";
import {
  act,
  computersMoving,
  computersToMove,
  type Progress,
  type Run,
  startRun,
  tickRun,
  turnOf,
  withStandIn,
  withTimePassed,
} from "../../runner/runner.ts";
import { isRunning, type MatchClock, type Result, secondsOn } from "../protocol.ts";
import { MOST_HOURS_OF_TICKS, nextTickAt, Timeline } from "../timeline.ts";
import { hasComputer, isSentAsInputs } from "./offers.ts";
import type { StoredContest } from "./stored-table.ts";

export const COUNTDOWN_SECONDS = 3;

/** An input counts at the tick that its player saw, if it arrives no later than this. */
export const MOST_LATE_SECONDS = 0.25;

/** So much a client's clock may be ahead of the server's. */
const MOST_EARLY_SECONDS = 0.25;

/** Of one seat's inputs that are not confirmed yet, as while the clock stands still. A long stall brings about 50. */
const MOST_PENDING = 200;

/** As on a screen, computers that need not wait for a turn are asked four times a second. */
const SECONDS_BETWEEN_RACING_MOVES = 0.25;

/** A server runs a game again whenever it loads it, and sends all of it to whoever joins. */
const MOST_INPUTS = 100_000;

interface Pondering {
  readonly thought: Thought<Progress>;
  readonly turn: Seat | undefined;
  /** On the match's clock. */
  readonly notBefore: number;
}

/** The fields are spelt out because `...` is several times slower, and this runs at every tick. */
function withMatch(run: Run, match: Match): Run {
  const { computers, attendance, isPaused, isAbandoned, turnSince, movedAt } = run;
  return { match, computers, attendance, isPaused, isAbandoned, turnSince, movedAt };
}

/** The buttons that the seat has pressed and not let go. */
function heldBy(seat: Seat, inputs: readonly TimedInput[]): Set<string> {
  const held = new Set<string>();
  for (const { input } of inputs) {
    if (input.seat === seat && input.kind === "press" && input.held) held.add(input.button);
    if (input.seat === seat && input.kind === "release") held.delete(input.button);
  }
  return held;
}

/** Times are the server's, in milliseconds. The generators yield whenever other matches may have a turn. */
export class Contest {
  run: Run;
  /** A new object whenever it changes. */
  clock: MatchClock;
  result: Result | undefined;
  /** By seat. This is a new list too whenever it changes. */
  names: readonly string[];
  /** The inputs that clients have yet to be told, in a match that is sent as inputs. */
  readonly news: InputRow[] = [];
  /** Nobody is watching the computers, so they need not wait for anybody to follow. */
  isHurried = false;
  readonly #timeline: Timeline | undefined;
  #standIns: readonly Seat[] = [];
  /** By seat. Each seat's inputs must stay in their order. */
  readonly #lastTicks: number[] = [];
  #pondering: Pondering | undefined;
  #nextBeat = 0;
  #replay: string | undefined;

  /** Its clock stands still until `resume`. */
  constructor(
    match: Match,
    { names, standIns, result }: Pick<StoredContest, "names" | "standIns" | "result">,
  ) {
    this.run = startRun({ ...match, before: undefined });
    this.clock = { seconds: match.seconds, since: null };
    this.result = result;
    this.names = names;
    this.#timeline = isSentAsInputs(match.game) ? new Timeline(match, true) : undefined;
    for (const seat of standIns) this.#standIn(seat);
  }

  get game(): Game {
    return this.run.match.game;
  }

  readonly nameOf: SeatNames = (seat) => this.names[seat] ?? "Computer";

  store(): StoredContest {
    const { game, setup } = this.run.match;
    return {
      game: game.id,
      rulesVersion: game.rulesVersion,
      ...setup,
      players: setup.players && [...setup.players],
      names: [...this.names],
      standIns: [...this.#standIns],
      result: this.result,
    };
  }

  /** For somebody who joins a match that is sent as inputs. */
  get rows(): InputRow[] {
    return this.#timeline?.inputs.map(toRow) ?? [];
  }

  /** Only for a game that is over, since it holds the seed. */
  get replay(): string {
    this.#replay ??= writeReplay(recordMatch(this.run.match));
    return this.#replay;
  }

  halt(now: number): void {
    if (this.clock.since !== null)
      this.clock = { seconds: secondsOn(this.clock, now), since: null };
  }

  resume(now: number, countdownSeconds = COUNTDOWN_SECONDS): void {
    if (this.clock.since !== null || this.result) return;
    this.clock = { seconds: this.clock.seconds, since: now + countdownSeconds * 1000 };
  }

  end(result: Result, now: number): void {
    this.result ??= result;
    this.#pondering = undefined;
    this.halt(now);
  }

  #adopt(match: Match, now: number): void {
    const passed = match.game.clock ? 0 : secondsOn(this.clock, now) - match.seconds;
    // There is no undo online, so the earlier positions can go.
    const run = withMatch(this.run, match.before ? { ...match, before: undefined } : match);
    this.run = passed > 0 ? withTimePassed(run, passed) : run;
    const { outcome, history, seconds } = match;
    if (outcome) {
      const { winners, error } = outcome;
      this.end({ winners: [...winners], reason: wordsOf(outcome, this.nameOf), error }, now);
    } else if ((history?.length ?? 0) >= MOST_INPUTS)
      this.end({ winners: [], reason: `An online game has at most ${MOST_INPUTS} moves.` }, now);
    else if (match.game.clock && seconds >= MOST_HOURS_OF_TICKS * 3600)
      this.end(
        { winners: [], reason: `A real-time game lasts at most ${MOST_HOURS_OF_TICKS} hours.` },
        now,
      );
  }

  /** In a match that is sent as frames. */
  *act(seat: Seat, action: Action, now: number): Generator<void, Refusal | undefined> {
    if (this.result) return { refused: "The game is over." };
    if (!isRunning(this.clock, now) && action.kind !== "release") return { refused: "Not yet." };
    yield* this.advance(now);
    const { run } = this;
    const progress = yield* inSlices(this.game, () => act(run, seat, action, now));
    if ("refused" in progress) return { ...progress, refused: wordsOf(progress, this.nameOf) };
    this.#adopt(progress.run.match, now);
    return undefined;
  }

  /** In a match that is sent as inputs. One that is too late or too early gets the nearest tick that will do. Throws a UserError. */
  addInput({ tick, input }: TimedInput): void {
    const timeline = this.#timeline;
    if (!timeline || this.result) return;
    const objection = objectionTo(input, this.game.controls);
    if (objection) throw new UserError(objection);
    if (timeline.pendingOf(input.seat) >= MOST_PENDING)
      throw new UserError("That is too many moves at once.");
    this.#announce(timeline, { tick, input });
  }

  #announce(timeline: Timeline, { tick, input }: TimedInput): void {
    const { confirmed } = timeline;
    const reach = (tickRate(confirmed) ?? 0) * (MOST_LATE_SECONDS + MOST_EARLY_SECONDS);
    const earliest = Math.max(confirmed.ticks, this.#lastTicks[input.seat] ?? 0);
    const latest = confirmed.ticks + Math.ceil(reach) + 1;
    const timed = { tick: Math.max(Math.min(tick, latest), earliest), input };
    this.#lastTicks[input.seat] = timed.tick;
    timeline.add(timed);
    this.news.push(toRow(timed));
  }

  /** For a player whose connection has gone, and with it the releases of their keys. */
  *letGo(seat: Seat, now: number): Generator<void, void> {
    if (!this.game.clock || this.result) return;
    const inputs = this.#timeline?.inputs ?? inputsOf(this.run.match);
    for (const button of heldBy(seat, inputs)) {
      const release = { kind: "release", button } as const;
      if (this.#timeline) this.#announce(this.#timeline, { tick: 0, input: { ...release, seat } });
      else yield* this.act(seat, release, now);
    }
  }

  #standIn(seat: Seat): void {
    this.run = withStandIn(this.run, seat);
    this.#standIns = [...this.#standIns, seat];
  }

  /** False if the game has no move for leaving, or refuses it. */
  *#leavesByTheRules(seat: Seat, now: number): Generator<void, boolean> {
    const { match } = this.run;
    const text = match.game.controls.leave;
    if (text === undefined || this.#timeline) return false;
    const next = yield* inSlices(match.game, () => applyInput(match, { kind: "text", text, seat }));
    if (!("refused" in next)) this.#adopt(next, now);
    return !("refused" in next);
  }

  /** `others` are the seats that are still played. */
  *leave(seat: Seat, others: readonly Seat[], why: string, now: number): Generator<void, void> {
    const { game } = this;
    const reason = `${this.nameOf(seat)} ${why}.`;
    if (this.result) return;
    if (others.length <= 1) this.end({ winners: [...others], reason }, now);
    else if (yield* this.#leavesByTheRules(seat, now)) return;
    else if (hasComputer(game)) {
      this.#standIn(seat);
      this.names = this.names.with(seat, `Computer (for ${this.nameOf(seat)})`);
    } else if (game.turn) this.end({ winners: [], reason }, now);
  }

  /** Lets time pass until now. */
  *advance(now: number): Generator<void, void> {
    if (this.result || !isRunning(this.clock, now)) return;
    const seconds = secondsOn(this.clock, now);
    const timeline = this.#timeline;
    if (timeline) {
      const { computers } = this.run;
      const moves = computers.size > 0 ? yield* timeline.askBots(computers, seconds) : [];
      this.news.push(...moves.map(toRow));
      yield* timeline.confirmUntilTime(seconds - MOST_LATE_SECONDS);
      this.#adopt(timeline.confirmed, now);
    } else if (this.game.clock) {
      while (!this.result && nextTickAt(this.run.match) <= seconds) {
        const { run } = this;
        this.#adopt((yield* inSlices(this.game, () => tickRun(run))).match, now);
      }
    } else if (this.game.turn) this.#moveComputers(seconds, now);
    else yield* this.#race(seconds, now);
  }

  /** Without turns the computers move on a beat, whatever the people do meanwhile. */
  *#race(seconds: number, now: number): Generator<void, void> {
    if (this.run.computers.size === 0 || seconds < this.#nextBeat) return;
    this.#nextBeat = seconds + SECONDS_BETWEEN_RACING_MOVES;
    const { run, events } = yield* computersMoving(this.run, now, true);
    if (events.length > 0) this.#adopt(run.match, now);
  }

  #moveComputers(seconds: number, now: number): void {
    const { thought, turn, notBefore = 0 } = this.#pondering ?? {};
    const isCurrent = thought?.isAbout(this.run.match);
    if (thought && isCurrent) {
      if (!thought.result || seconds < notBefore) return;
      this.#adopt(thought.result.run.match, now);
    }
    const { run } = this;
    // One that found no move must not be asked again without a break.
    const mayHurry = this.isHurried && thought?.result?.events.length !== 0;
    const pause = mayHurry ? 0 : secondsBeforeAnswer(run.match);
    this.#pondering =
      this.result || computersToMove(run).length === 0
        ? undefined
        : {
            thought: new Thought(run.match, computersMoving(run, now, true)),
            turn: turnOf(run),
            // Somebody else's note starts the thought again, but not the pause.
            notBefore: !isCurrent && turn === turnOf(run) ? notBefore : seconds + pause,
          };
  }

  get isThinking(): boolean {
    return this.#pondering !== undefined && this.#pondering.thought.result === undefined;
  }

  /** For about a millisecond. It changes nothing until the next `advance`. */
  think(): void {
    this.#pondering?.thought.goOn();
  }

  /** When `advance` next has something to do, apart from a thought that ends. */
  dueAt(now: number): number {
    const { seconds, since } = this.clock;
    if (this.result || since === null) return Infinity;
    if (now < since) return since;
    const timeOf = (matchSeconds: number): number => since + (matchSeconds - seconds) * 1000;
    if (this.#timeline) {
      const confirming = nextTickAt(this.#timeline.confirmed) + MOST_LATE_SECONDS;
      const asking = this.run.computers.size > 0 ? this.#timeline.botsDueAt : Infinity;
      return timeOf(Math.min(confirming, asking));
    }
    if (this.game.clock) return timeOf(nextTickAt(this.run.match));
    if (!this.game.turn) return this.run.computers.size > 0 ? timeOf(this.#nextBeat) : Infinity;
    // The countdown may have ended between the last `advance` and now.
    if (!this.#pondering) return computersToMove(this.run).length > 0 ? now : Infinity;
    return this.#pondering.thought.result ? timeOf(this.#pondering.notBefore) : Infinity;
  }
}
