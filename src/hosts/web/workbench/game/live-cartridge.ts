// The page's side of one file's game. It holds no game's code, only the last report and the moves,
// so its worker can be ended at any moment.

import type { Played } from "../../../../arcade/rehearsal.ts";
import { type LinkCall, RemoteMatch } from "../../../../arcade/remote-match.ts";
import { looksLikeCartridge } from "../../../../cartridge/recognise.ts";
import { clamp } from "../../../../common/clamp.ts";
import { UserError } from "../../../../common/user-error.ts";
import type { Input, Refusal } from "../../../../kernel/game.ts";
import type { Replay } from "../../../../kernel/replay.ts";
import { MOST_SOUNDS } from "../../../../kernel/sound.ts";
import { isUnclosed, type Source, tokensOf } from "../../../../liscript/tooling.ts";
import { describeWorkerFailure } from "../../load-failure.ts";
import { Observable } from "../../observable.ts";
import { WorkerLine } from "../../pacing/worker-line.ts";
import { newSeed } from "../../seed.ts";
import type { Program } from "../files/programs.ts";
import { type Problem, plainProblem } from "../problems.ts";
import type { Bookmark, Moment, Report, Request } from "./protocol.ts";

const WORKER_FAILED = "The game has crashed, perhaps for lack of memory.";

/** What a match is begun with, apart from its seed. */
export type Setup = Pick<Played, "seats" | "players" | "options">;

function nothingPlayed({ seats, players, options }: Setup, changes: Setup["options"] = {}): Played {
  return {
    seed: newSeed(),
    seats,
    players,
    options: { ...options, ...changes },
    inputs: [],
    ticks: 0,
  };
}

/** A long solution is shown faster, up to a pace that can still be followed. */
const WATCHING = { seconds: 15, leastRate: 3, mostRate: 10, millisecondsAtStart: 700 };

export class LiveCartridge extends Observable {
  isCartridge: boolean;
  /** Undefined until a version has loaded. */
  link: RemoteMatch | undefined;
  timeline: Pick<Moment, "step" | "steps" | "state"> = { step: 0, steps: 0, state: undefined };
  choices: Moment["choices"] | undefined;
  /** Run has been pressed, and the game has yet to be given the keys. */
  wantsKeys = false;
  readonly #program: () => Program;
  readonly #line: WorkerLine<Request, Report>;
  #bookmark: Bookmark = { played: nothingPlayed({ seats: 1 }) };
  #troubles: Pick<Report, "problems" | "rejected"> = { problems: [], rejected: undefined };
  /** A use that cannot be followed, which no worker gets to see. */
  #useProblem: Problem | undefined;
  /** What the worker was last given. Undefined while there is no worker. */
  #sent: Source | undefined;
  /** The file's text when Stop was pressed. */
  #stoppedAt: string | undefined;
  #loadsAhead = 0;
  #isSeeking = false;
  #watchTimer: ReturnType<typeof setTimeout> | undefined;
  #paint: number | undefined;

  constructor(program: () => Program, startWorker: () => Worker) {
    super();
    this.#program = program;
    this.isCartridge = looksLikeCartridge(program().source.text);
    this.#line = new WorkerLine({
      startWorker,
      onSlow: () => this.changed(),
      onFailure: (event) => {
        const problem = plainProblem(describeWorkerFailure(event, WORKER_FAILED));
        this.#troubles = { problems: [problem], rejected: undefined };
        this.stop();
      },
    });
  }

  /** The worker has been ended, and the moves wait for the next edit or Play. */
  get isStopped(): boolean {
    return this.#stoppedAt !== undefined;
  }

  get isLoading(): boolean {
    return this.#loadsAhead > 0;
  }

  get isSlow(): boolean {
    return this.#line.isSlow;
  }

  get problems(): readonly Problem[] {
    return this.#useProblem ? [this.#useProblem] : this.#troubles.problems;
  }

  get rejected(): Report["rejected"] {
    return this.#useProblem ? "load" : this.#troubles.rejected;
  }

  /** Takes up the file as it is now. */
  refresh(): void {
    const { source, problem, isHeld } = this.#program();
    // A string or a comment that is being typed hides the names after it, and so does a missing file.
    const hidesNames = (): boolean =>
      problem !== undefined || [...tokensOf(source.text)].some(isUnclosed);
    this.isCartridge = looksLikeCartridge(source.text) || (this.isCartridge && hidesNames());
    this.#useProblem = problem;
    const wanted = problem ? (this.#sent ?? this.#bookmark.source) : source;
    if (!this.isCartridge || isHeld || !wanted) this.rest();
    else if (wanted.text !== this.#sent?.text || wanted.name !== this.#sent.name)
      this.#load(wanted);
    this.changed();
  }

  /** The same, unless the file is just what was stopped. */
  follow(): void {
    if (this.#program().source.text !== this.#stoppedAt) this.refresh();
  }

  /** For when the file is out of sight. `refresh` goes on from here. */
  rest(): void {
    this.#sent = undefined;
    this.wantsKeys = false;
    this.stopWatching();
    this.#line.stop();
    if (!this.link) return;
    const { view } = this.link;
    const status = { ...view.status, isPaused: !view.status.outcome };
    this.link.view = { ...view, status, sounds: [] };
  }

  stop(): void {
    this.#stoppedAt = this.#program().source.text;
    this.rest();
    this.changed();
  }

  /** Puts other moves in place of those so far. */
  show(played: Played): void {
    this.rest();
    this.#bookmark = { played };
    this.refresh();
  }

  /** The same, and then steps through them from the start, until the visitor takes over. */
  watch(played: Played): void {
    this.rest();
    this.#bookmark = { played, step: 0 };
    this.refresh();
    this.#watchOn(WATCHING.millisecondsAtStart);
  }

  get isWatching(): boolean {
    return this.#watchTimer !== undefined;
  }

  #watchOn(milliseconds: number): void {
    this.#watchTimer = setTimeout(() => {
      const { step, steps } = this.timeline;
      const rate = clamp(steps / WATCHING.seconds, WATCHING.leastRate, WATCHING.mostRate);
      const isWaiting = this.isLoading || this.#isSeeking;
      if (!isWaiting && step < steps) this.seek(step + 1);
      if (isWaiting || step + 1 < steps) this.#watchOn(1000 / rate);
      else this.stopWatching();
    }, milliseconds);
  }

  stopWatching(): void {
    if (!this.isWatching) return;
    clearTimeout(this.#watchTimer);
    this.#watchTimer = undefined;
    this.changed();
  }

  /** What the present match was begun with. */
  get setup(): Setup & Pick<Played, "seed"> {
    const { seed, seats, players, options } = this.#bookmark.played;
    return { seed, seats, players, options };
  }

  /** Begins a new match, which differs from the last in these ways. One with a clock waits for Play. */
  begin({ options, ...seating }: Partial<Setup>): void {
    this.show(nothingPlayed({ ...this.setup, ...seating }, options));
  }

  /** Of all that has been played. */
  replay(): Promise<Replay> {
    if (!this.#sent) this.refresh();
    return new Promise((resolve, reject) =>
      this.#ask({ kind: "replay" }, (report) =>
        report?.replay ? resolve(report.replay) : reject(new UserError("The game has stopped.")),
      ),
    );
  }

  /** While the worker is on its way to one step, only the last that is asked for is remembered. */
  seek(step: number): void {
    if (!this.#sent) this.refresh();
    this.timeline = { ...this.timeline, step };
    this.changed();
    if (this.#isSeeking) return;
    this.#isSeeking = true;
    this.#ask({ kind: "seek", step }, (report) => {
      this.#isSeeking = false;
      const wanted = this.timeline.step;
      if (report && wanted !== step) this.seek(wanted);
    });
  }

  #load(source: Source): void {
    // An edit does not wait for the slow version that it may well be mending.
    if (this.#line.isSlow) this.rest();
    this.#sent = source;
    this.#stoppedAt = undefined;
    this.#loadsAhead++;
    this.#ask({ kind: "load", source, bookmark: this.#bookmark }, () => this.#loadsAhead--);
  }

  readonly #call = (call: LinkCall, answered: (refusal?: Refusal) => void): void => {
    if (call.kind !== "pause" && call.kind !== "tick") this.stopWatching();
    // A new game need not wait for the old moves to be run again.
    if (call.kind === "restart" && (!this.#sent || this.#line.isSlow)) {
      this.rest();
      const { played, source } = this.#bookmark;
      this.#bookmark = { played: nothingPlayed(played, call.changes), source };
    }
    if (!this.#sent && (call.kind === "resume" || call.kind === "restart")) this.refresh();
    if (!this.#sent) {
      answered();
      return;
    }
    this.#ask(call, (report) => {
      if (!report && call.kind === "act") this.#keepUnanswered({ ...call.action, seat: call.seat });
      answered(report?.refusal);
    });
  };

  /** The worker was ended before it came to this move. The next one makes it with the others. */
  #keepUnanswered(input: Input): void {
    const { played, step } = this.#bookmark;
    if (step !== undefined) return;
    const inputs = [...played.inputs, { tick: played.ticks, input }];
    this.#bookmark = { ...this.#bookmark, played: { ...played, inputs } };
  }

  #ask(request: Request, answered: (report: Report | undefined) => void): void {
    this.#line.ask(request, (report) => {
      if (report) this.#take(report);
      answered(report);
      if (request.kind === "tick") this.#changeBeforePaint();
      else this.changed();
    });
  }

  /** Several ticks can be reported between two paints, and only the last is worth drawing. */
  #changeBeforePaint(): void {
    this.#paint ??= requestAnimationFrame(() => {
      this.#paint = undefined;
      this.changed();
    });
  }

  #take({ moment, problems, rejected }: Report): void {
    this.#troubles = { problems, rejected };
    // A later edit that mends the game must not take the keys from the editor.
    this.wantsKeys &&= moment !== undefined;
    if (!moment) return;
    const { view, step, steps, state, played, inputsKept, source = this.#bookmark.source } = moment;
    const inputs = [...this.#bookmark.played.inputs.slice(0, inputsKept), ...played.inputs];
    this.#bookmark = {
      played: { ...played, inputs },
      step: step < steps ? step : undefined,
      source,
    };
    // The slider stays where the visitor has put it.
    this.timeline = { step: this.#isSeeking ? this.timeline.step : step, steps, state };
    this.choices = moment.choices;
    // Several views can arrive between two paints, and each has sounds of its own.
    const sounds = [...(this.link?.takeSounds() ?? []), ...view.sounds].slice(-MOST_SOUNDS);
    this.link ??= new RemoteMatch(view, this.#call);
    this.link.view = { ...view, sounds };
  }
}
