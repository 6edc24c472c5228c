// Checking and exporting a cartridge, each in a worker of its own while the game plays on.

import type { Played } from "../../../../arcade/rehearsal.ts";
import type { Source } from "../../../../liscript/tooling.ts";
import { download } from "../../files.tsx";
import { describeWorkerFailure } from "../../load-failure.ts";
import { Observable } from "../../observable.ts";
import { WorkerLine } from "../../pacing/worker-line.ts";
import type { Program } from "../files/programs.ts";
import type { Problem } from "../problems.ts";

export interface Job {
  readonly kind: "check" | "html" | "numworks";
  readonly source: Source;
}

export interface JobResult {
  readonly text: string;
  readonly problems: readonly Problem[];
  /** The moves that lead to an error. */
  readonly failure?: Played;
  /** To be downloaded. */
  readonly files?: readonly File[];
}

const saying = (text: string): JobResult => ({ text, problems: [] });

export class Jobs extends Observable {
  isBusy = false;
  readonly #program: () => Program;
  readonly #line: WorkerLine<Job, JobResult>;
  #last: { readonly job: Job; result: JobResult } | undefined;

  constructor(program: () => Program, startWorker: () => Worker) {
    super();
    this.#program = program;
    const onFailure = (event: Event): void =>
      this.#end(saying(describeWorkerFailure(event, "That failed, perhaps for lack of memory.")));
    this.#line = new WorkerLine({ startWorker, onFailure });
  }

  /** What a job has found says nothing about a later version. */
  get result(): JobResult | undefined {
    const isCurrent = this.isBusy || this.#last?.job.source.text === this.#program().source.text;
    return isCurrent ? this.#last?.result : undefined;
  }

  start(kind: Job["kind"]): void {
    this.#line.stop();
    const { source, problem } = this.#program();
    const job = { kind, source };
    this.#last = { job, result: saying(kind === "check" ? "Checking…" : "Exporting…") };
    this.isBusy = true;
    if (problem) this.#end({ text: "It needs a file that it cannot use.", problems: [problem] });
    else this.#line.ask(job, (result) => result && this.#end(result));
    this.changed();
  }

  stop(): void {
    if (this.isBusy) this.#end(saying("Stopped before the end."));
  }

  dismiss(): void {
    this.#last = undefined;
    this.changed();
  }

  #end(result: JobResult): void {
    this.#line.stop();
    this.isBusy = false;
    if (this.#last) this.#last.result = result;
    for (const file of result.files ?? []) download(file.name, file, file.type);
    this.changed();
  }
}
