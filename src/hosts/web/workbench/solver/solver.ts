// The page's side of Solve. It keeps the last report, so the worker can be ended at any moment.
import { describeWorkerFailure } from "../../load-failure.ts";
import { Observable } from "../../observable.ts";
import { WorkerLine } from "../../pacing/worker-line.ts";
import type { Program } from "../files/programs.ts";
import type { LiveCartridge } from "../game/live-cartridge.ts";
import type { SolverReport, SolverRequest } from "./protocol.ts";

const JUST_BEGUN: SolverReport = {
  answers: [],
  notes: [],
  problems: [],
  levelCount: 0,
  underWay: { progress: "Solving…", ifStopped: "Stopped before the end." },
};

const WORKER_FAILED = "The solver failed, perhaps for lack of memory.";

export class Solver extends Observable {
  /** Whether the report is on all levels, and not on just the one that was being played. */
  isForAllLevels = false;
  readonly #program: () => Program;
  readonly #live: LiveCartridge;
  readonly #line: WorkerLine<SolverRequest, SolverReport>;
  #report: SolverReport | undefined;
  /** The version that the report is about. */
  #text: string | undefined;

  constructor(program: () => Program, live: LiveCartridge, startWorker: () => Worker) {
    super();
    this.#program = program;
    this.#live = live;
    const onFailure = (event: Event): void =>
      this.stop([describeWorkerFailure(event, WORKER_FAILED)]);
    this.#line = new WorkerLine({ startWorker, onFailure });
  }

  /** It says nothing about a later version. */
  get report(): SolverReport | undefined {
    return this.#text === this.#program().source.text ? this.#report : undefined;
  }

  get isBusy(): boolean {
    return this.report?.underWay !== undefined;
  }

  /** With the options and the seed of the match that is being played. */
  start(isForAllLevels: boolean): void {
    this.#line.stop();
    const { source, problem } = this.#program();
    const { seed, options = {} } = this.#live.setup;
    this.isForAllLevels = isForAllLevels;
    this.#text = source.text;
    if (problem) this.#show({ ...JUST_BEGUN, underWay: undefined, problems: [problem] });
    else {
      this.#show(JUST_BEGUN);
      this.#ask({ source, seed, options, isForAllLevels });
    }
  }

  stop(moreNotes: readonly string[] = []): void {
    if (!this.#report?.underWay) return;
    const { underWay, answers, notes, ...rest } = this.#report;
    this.#show({
      ...rest,
      answers: [...answers, { text: underWay.ifStopped }],
      notes: [...notes, ...moreNotes],
    });
  }

  dismiss(): void {
    this.#show(undefined);
  }

  has(example: string): boolean {
    return this.#program().source.text.includes(example);
  }

  /** For an edit that changes no rule, such as a new example. */
  keepThrough(edit: () => void): void {
    edit();
    this.#text = this.#program().source.text;
    this.changed();
  }

  #ask(request: SolverRequest): void {
    this.#line.ask(request, (report) => {
      if (!report) return;
      // Once the source has been edited, there is no use in going on.
      this.#show(this.report && report);
      const played = this.report?.answers[0]?.played;
      if (this.isBusy) this.#ask("go on");
      else if (played && !this.isForAllLevels) this.#live.watch(played);
    });
  }

  #show(report: SolverReport | undefined): void {
    this.#report = report;
    // A search holds much memory, which goes with its worker.
    if (!report?.underWay) this.#line.stop();
    this.changed();
  }
}
