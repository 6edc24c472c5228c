// Waits on behalf of one evaluation: for its sleeps, for its callbacks, and to leave the event loop time.

import { Fault } from "../../liscript/extending.ts";
import {
  type OutputPolicy,
  Scheduler,
  type Task,
  type Thread,
  type Warning,
  type Written,
} from "../../liscript/running.ts";
import { checkedText } from "./convert.ts";

/** What both `evaluate` and `resume` take. */
export interface RunOptions {
  /** Interrupts the evaluation. */
  readonly signal?: AbortSignal;
  /** Takes output as it comes, in place of `output`. The evaluation waits for a promise that it gives. */
  onOutput?(text: string): unknown;
  /** Takes warnings, in place of `warnings`. */
  onWarning?(warning: Warning): void;
  /** Answers each `read`, so that the evaluation never stops for one. Undefined or null means that the input has ended. */
  onRead?(): Answer | Promise<Answer>;
}

type Answer = string | undefined | null;

export interface Transcript {
  /** What `print`, `read` and `trace` wrote since the evaluation began or was last resumed. */
  readonly output: string;
  readonly warnings: readonly Warning[];
}

/**
 * Compiled code does 100,000 steps in a fraction of a millisecond, and would spend much of its time
 * on pauses. So a slice grows for as long as slices are quick.
 */
const SLICE = { first: 100_000, most: 1_600_000, quickMilliseconds: 15 } as const;
const MILLISECONDS_PER_TURN = 25;
const STREAMED_BYTES = 2 ** 18;

function outputPolicy({ onOutput, onRead }: RunOptions): OutputPolicy {
  if (onOutput) return { when: "streamed", bytes: STREAMED_BYTES };
  return { when: onRead ? "at-end" : "at-read" };
}

export class Driver {
  readonly thread: Thread;
  #wake: (() => void) | undefined;
  #isInterrupted = false;

  constructor(thread: Thread) {
    this.thread = thread;
  }

  readonly interrupt = (): void => {
    this.#isInterrupted = true;
    this.thread.interrupt();
    this.#wake?.();
  };

  /** Until the thread ends, or needs an input that `onRead` cannot give. */
  async drive(options: RunOptions): Promise<Transcript> {
    const { signal } = options;
    const transcript = { output: "", warnings: [] };
    signal?.addEventListener("abort", this.interrupt);
    try {
      if (signal?.aborted) this.interrupt();
      await this.#run(options, transcript);
      return transcript;
    } catch (error) {
      this.interrupt();
      throw error;
    } finally {
      signal?.removeEventListener("abort", this.interrupt);
    }
  }

  async #run(options: RunOptions, transcript: Collected): Promise<void> {
    let written: Written[] = [];
    // The scheduler's clock counts only sleep, so a change of the system's time cannot stretch one.
    let slept = 0;
    let slice: number = SLICE.first;
    let sliceBegan = 0;
    const scheduler = new Scheduler<Task>({
      slice() {
        sliceBegan = Date.now();
        return slice;
      },
      afterSlice(_task, fuel) {
        const isQuick = Date.now() - sliceBegan < SLICE.quickMilliseconds;
        if (!isQuick) slice = Math.max(slice / 4, SLICE.first);
        else if (fuel >= slice) slice = Math.min(slice * 2, SLICE.most);
      },
      output: outputPolicy(options),
      now: () => slept,
      onOutput(_task, items) {
        written = written.concat(items);
      },
    });
    let turnBegan = Date.now();
    const isTurnOver = (): boolean => Math.abs(Date.now() - turnBegan) >= MILLISECONDS_PER_TURN;
    scheduler.add(this);
    while (true) {
      scheduler.run(() => written.length === 0 && !isTurnOver());
      if (written.length > 0) await this.#deliver(written.splice(0), options, transcript);
      if (scheduler.tasks.length === 0) return;
      if (this.thread.status.kind === "reading") {
        if (!options.onRead) return;
        await this.#answer(options);
      }
      const milliseconds = Math.max(scheduler.nextRunAt - slept, 0);
      if (milliseconds === 0 && !isTurnOver()) continue;
      await this.#sleep(milliseconds);
      slept += milliseconds;
      turnBegan = Date.now();
    }
  }

  async #answer(options: RunOptions): Promise<void> {
    const input = await this.#unlessInterrupted(options.onRead?.());
    if (this.thread.hasEnded) return;
    if (input === undefined || input === null)
      this.thread.fail(new Fault("read has no input left"));
    else this.thread.answer(checkedText("What onRead gives", input));
  }

  async #deliver(
    written: readonly Written[],
    options: RunOptions,
    transcript: Collected,
  ): Promise<void> {
    for (const item of written) {
      if (item.kind !== "warning" && options.onOutput)
        await this.#unlessInterrupted(options.onOutput(item.text));
      else if (item.kind !== "warning") transcript.output += item.text;
      else if (options.onWarning) options.onWarning(item.warning);
      else transcript.warnings.push(item.warning);
    }
  }

  async #sleep(milliseconds: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    await this.#unlessInterrupted(
      new Promise((resolve) => {
        timer = setTimeout(resolve, milliseconds);
      }),
    );
    clearTimeout(timer);
  }

  #unlessInterrupted<Result>(awaited: Result | Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.#wake = () => resolve(undefined);
      if (this.#isInterrupted) resolve(undefined);
      Promise.resolve(awaited).then(resolve, reject);
    });
  }
}

interface Collected {
  output: string;
  readonly warnings: Warning[];
}
