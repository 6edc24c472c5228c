// Entries from a pipe or a file, or from a terminal that cannot show the editor.
import { LIMITS } from "../../../liscript/running.ts";
import { afterLine, isCommand, NOTHING_READ, needsMore } from "../../../repl/entry.ts";
import type { Input } from "./input.ts";
import type { ProgramConsole } from "./program-console.ts";

export class PlainInput implements Input {
  readonly #console: ProgramConsole;
  readonly #isTyped = process.stdin.isTTY === true;
  /** The line that an interrupted `read` was waiting for belongs to whoever asks next. */
  #awaited: Promise<string | undefined> | undefined;
  #evaluation: AbortController | undefined;
  #entry = "";
  #progress = NOTHING_READ;
  #prompt = "";

  constructor(console: ProgramConsole) {
    this.#console = console;
    // With nobody at the keyboard, Ctrl+C ends the process as usual.
    if (this.#isTyped) process.on("SIGINT", () => this.#interrupt());
  }

  async readEntry(prompt: string): Promise<string | undefined> {
    this.#prompt = prompt;
    this.#beginEntry();
    while (true) {
      const line = await this.readLine();
      if (line === undefined) return this.#entry === "" ? undefined : this.#entry;
      if (this.#entry === "" && isCommand(line)) return line;
      // The reader refuses a longer text anyway, so only its end has to be found.
      if (this.#entry.length <= LIMITS.sourceLength) this.#entry += `${line}\n`;
      this.#progress = afterLine(this.#progress, line);
      if (!needsMore(this.#progress)) return this.#entry;
    }
  }

  readLine(): Promise<string | undefined> {
    this.#awaited ??= this.#console.readLine().finally(() => {
      this.#awaited = undefined;
    });
    return this.#awaited;
  }

  interruptibly<Result>(
    _source: string,
    evaluate: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    this.#evaluation = new AbortController();
    return evaluate(this.#evaluation.signal).finally(() => {
      this.#evaluation = undefined;
    });
  }

  close(): void {
    this.#console.close();
  }

  #beginEntry(): void {
    this.#entry = "";
    this.#progress = NOTHING_READ;
    if (this.#isTyped) process.stderr.write(this.#prompt);
  }

  #interrupt(): void {
    process.stderr.write("\n");
    if (this.#evaluation) this.#evaluation.abort();
    else this.#beginEntry();
  }
}
