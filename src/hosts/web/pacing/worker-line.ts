// Questions for a worker, which answers each in turn and can be stopped at any moment.
import { MILLISECONDS_BEFORE_SLOW } from "./use-is-slow.ts";

export interface LineOwner {
  startWorker(): Worker;
  /** The worker could not load, or has thrown. The line has stopped. */
  onFailure(event: Event): void;
  /** `isSlow` has become true. */
  onSlow?(): void;
}

/** The worker's end. */
export function serve<Question, Answer>(
  answer: (question: Question) => Answer | Promise<Answer>,
): void {
  let queue = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    queue = queue.then(async () => postMessage(await answer(data))).catch(reportError);
  });
}

export class WorkerLine<Question, Answer> {
  /** The worker has been busy with one question for a while. */
  isSlow = false;
  readonly #owner: LineOwner;
  readonly #waiting: ((answer: Answer | undefined) => void)[] = [];
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: LineOwner) {
    this.#owner = owner;
  }

  /** `answered` gets undefined if the line is stopped first. */
  ask(question: Question, answered: (answer: Answer | undefined) => void): void {
    this.#worker ??= this.#connect();
    this.#worker.postMessage(question);
    if (this.#waiting.push(answered) === 1) this.#timeNextAnswer();
  }

  /** Ends the worker, with all that it knows. The next question starts a new one. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    const unanswered = this.#waiting.splice(0);
    this.#timeNextAnswer();
    for (const answered of unanswered) answered(undefined);
  }

  #timeNextAnswer(): void {
    clearTimeout(this.#timer);
    this.isSlow = false;
    if (this.#waiting.length === 0) return;
    this.#timer = setTimeout(() => {
      this.isSlow = true;
      this.#owner.onSlow?.();
    }, MILLISECONDS_BEFORE_SLOW);
  }

  #connect(): Worker {
    const worker = this.#owner.startWorker();
    worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => {
      if (worker !== this.#worker) return;
      const answered = this.#waiting.shift();
      this.#timeNextAnswer();
      answered?.(data);
    });
    worker.addEventListener("error", (event) => {
      if (worker !== this.#worker) return;
      this.stop();
      this.#owner.onFailure(event);
    });
    return worker;
  }
}
