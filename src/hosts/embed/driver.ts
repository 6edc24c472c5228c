// Runs a thread slice by slice, and leaves the event loop time in between.

import { Fault } from "../../liscript/extending.ts";
import type { Thread, Warning } from "../../liscript/running.ts";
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

const SLICE = 100_000;
const MILLISECONDS_PER_TURN = 25;
const STREAMED_BYTES = 2 ** 18;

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
    this.thread.outbox.capacity = options.onOutput ? STREAMED_BYTES : Infinity;
    signal?.addEventListener("abort", this.interrupt);
    try {
      if (signal?.aborted) this.interrupt();
      await this.#run(options, transcript);
      await this.#deliver(options, transcript);
      return transcript;
    } catch (error) {
      this.interrupt();
      throw error;
    } finally {
      signal?.removeEventListener("abort", this.interrupt);
    }
  }

  async #run(options: RunOptions, transcript: Collected): Promise<void> {
    const { thread } = this;
    let turnBegan = Date.now();
    while (!thread.hasEnded) {
      const status = thread.run(SLICE);
      if (options.onOutput && thread.outbox.items.length > 0)
        await this.#deliver(options, transcript);
      // Output that is held must stay with the thread, where it counts as memory.
      else if (options.onWarning)
        for (const warning of thread.outbox.takeWarnings()) options.onWarning(warning);
      if (status.kind === "sleeping") await this.#sleep(status.milliseconds);
      if (status.kind === "reading") {
        if (!options.onRead) return;
        await this.#answer(options);
      }
      if (Math.abs(Date.now() - turnBegan) < MILLISECONDS_PER_TURN) continue;
      await this.#sleep(0);
      turnBegan = Date.now();
    }
  }

  async #answer(options: RunOptions): Promise<void> {
    if (this.thread.hasEnded) return;
    const input = await this.#unlessInterrupted(options.onRead?.());
    if (this.thread.hasEnded) return;
    if (input === undefined || input === null)
      this.thread.fail(new Fault("read has no input left"));
    else this.thread.answer(checkedText("What onRead gives", input));
  }

  async #deliver(options: RunOptions, transcript: Collected): Promise<void> {
    for (const item of this.thread.outbox.take()) {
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
