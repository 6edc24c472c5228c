// The loop itself: read an entry, evaluate it or obey it, and print what came of it.

import { grouped } from "../../../common/text.ts";
import { UserError } from "../../../common/user-error.ts";
import type { Report, Warning } from "../../../liscript/running.ts";
import { type Edition, MARK_NAME, markedEdition, type Source } from "../../../liscript/tooling.ts";
import { cutTo } from "../../../liscript/values.ts";
import {
  adviceOnEntry,
  type Command,
  commandIn,
  fileToLoad,
  unknownCommand,
} from "../../../repl/commands.ts";
import { afterLine, isCommand, NOTHING_READ } from "../../../repl/entry.ts";
import { type Explanation, helpFor } from "../../../repl/help.ts";
import type { Input } from "./input.ts";
import { MANUAL } from "./manual.ts";
import type { ProgramConsole } from "./program-console.ts";

// About a screenful.
const MOST_CHARACTERS = 1500;
const MOST_LINES = 20;

/** A value's text, cut with a note if it would flood the screen. */
function shortened(text: string): string {
  const start = cutTo(text, MOST_CHARACTERS).split("\n", MOST_LINES).join("\n");
  if (start.length === text.length) return text;
  const omitted = grouped(text.length - start.length);
  return `${start}...\n[${omitted} more characters; print shows a value in full]`;
}

export interface Evaluation {
  readonly file: string;
  /** For an entry. A file has its own. */
  readonly edition: Edition | undefined;
  readonly display: boolean;
  readonly signal: AbortSignal;
  onOutput(text: string): Promise<void>;
  onWarning(warning: Warning): void;
  onRead(): Promise<string | undefined>;
}

export type Outcome =
  | { readonly status: "done"; readonly text: string }
  | { readonly status: "failed"; readonly error: Report };

/** The environment that a session works in. */
export interface Workspace {
  /** The edition of entries. One that begins with a mark changes it. */
  edition: Edition;
  evaluate(source: string, evaluation: Evaluation): Promise<Outcome>;
  names(): readonly string[];
  /** The written form of a name's value, if the user has defined it. */
  ownValueOf(name: string, signal: AbortSignal): Promise<string | undefined>;
  /** One of a cartridge's words, once a game has been loaded. */
  wordNamed(name: string): Explanation | undefined;
  /** Gives a game's settings in words. This and `readProgram` throw a UserError. */
  setOption(typed: string): string;
  readProgram(path: string): Promise<Source>;
}

export class Session {
  /** Whether any file, entry or command has failed. */
  hasFailed = false;

  readonly #workspace: Workspace;
  readonly #input: Input;
  readonly #console: ProgramConsole;
  #entryNumber = 1;

  constructor(workspace: Workspace, input: Input, console: ProgramConsole) {
    this.#workspace = workspace;
    this.#input = input;
    this.#console = console;
  }

  async run(programs: readonly Source[]): Promise<void> {
    for (const program of programs) await this.#evaluate(program, false);
    while (true) {
      const entry = await this.#input.readEntry(`${this.#entryNumber}> `);
      if (entry === undefined) return;
      if (!isCommand(entry)) await this.#evaluateEntry(entry);
      else if (commandIn(entry).name === "!quit") return;
      else await this.#obey(commandIn(entry));
    }
  }

  async #evaluateEntry(text: string): Promise<void> {
    const { hasCode, inside } = afterLine(NOTHING_READ, text);
    const workspace = this.#workspace;
    const marked = markedEdition(text);
    if (marked && !workspace.names().includes(MARK_NAME)) workspace.edition = marked;
    // An open comment is read for the warning that it may have swallowed code.
    if (hasCode || inside)
      await this.#evaluate({ name: `<${this.#entryNumber++}>`, text }, hasCode, workspace.edition);
    const advice = adviceOnEntry(text, () => workspace.names());
    if (advice) this.#console.tell(advice);
  }

  async #evaluate({ name, text }: Source, display: boolean, edition?: Edition): Promise<void> {
    const outcome = await this.#input.interruptibly(text, (signal) =>
      this.#workspace.evaluate(text, {
        file: name,
        edition,
        display,
        signal,
        onOutput: (output) => this.#console.write(output),
        onWarning: (warning) => this.#console.warn(warning),
        onRead: () => this.#input.readLine(),
      }),
    );
    if (outcome.status === "failed") {
      this.hasFailed = true;
      this.#console.fail(outcome.error);
    } else if (display) await this.#console.writeLine(this.#fitted(outcome.text));
  }

  /** A pipe gets the whole value. */
  #fitted(text: string): string {
    return process.stdout.isTTY ? shortened(text) : text;
  }

  async #obey({ name, operand }: Command): Promise<void> {
    try {
      if (name === "!help") await this.#console.writeLine(await this.#help(operand));
      else if (name === "!load") await this.#load(operand);
      else if (name === "!option")
        await this.#console.writeLine(this.#workspace.setOption(operand));
      else throw unknownCommand(name, MANUAL.commands);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.hasFailed = true;
      this.#console.complain(error.message);
    }
  }

  async #load(operand: string): Promise<void> {
    await this.#evaluate(await this.#workspace.readProgram(fileToLoad(operand)), true);
  }

  async #help(name: string): Promise<string> {
    const workspace = this.#workspace;
    const value = await this.#input.interruptibly("", (signal) =>
      workspace.ownValueOf(name, signal),
    );
    return helpFor(name, {
      manual: MANUAL,
      edition: workspace.edition,
      word: workspace.wordNamed(name),
      ownValue: value && this.#fitted(value),
      names: () => workspace.names(),
    });
  }
}
