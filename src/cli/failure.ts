// How a command ends badly: one line on standard error, and the status that the contract names.
import { isatty } from "node:tty";
import { CommanderError } from "commander";
import { CodeError, UserError } from "../common/user-error.ts";
import { printableLines } from "../hosts/terminal/device/printable.ts";
import { describeFileError } from "../store/file-error.ts";
import { isReplacedError } from "./replaced.ts";

/** The job was understood and ran, and its answer is "no". */
export class JobFailed extends Error {}

/** An error in a user's program. Its message begins with the place, where editors look for it. */
export class ProgramFailed extends JobFailed {}

/** Writes on standard error. The message may quote the user's files. */
export function report(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}

/** Tells the user something in our own name. */
export function warn(message: string): void {
  report(`playfold: ${message}`);
}

/** Commander's own complaints, in the same voice as ours. */
export function reportWrongCall(message: string): void {
  warn(message.replace(/^error: /, "").trimEnd());
}

/** Reports the error and gives the exit status for it. */
export function reportFailure(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof UserError || error instanceof JobFailed) {
    (error instanceof ProgramFailed ? report : warn)(error.message);
    return error instanceof UserError ? 2 : 1;
  }
  if (error instanceof CodeError) {
    report(error.message);
    return 1;
  }
  if (isReplacedError(error)) {
    warn(error.message);
    return 1;
  }
  if (process.env.PLAYFOLD_DEBUG && error instanceof Error) warn(error.stack ?? error.message);
  else warn(`unexpected failure: ${String(error)} (set PLAYFOLD_DEBUG=1 for details)`);
  return 1;
}

export function stopQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // EIO is what a closed terminal gives.
      if (error.code === "EPIPE" || error.code === "EIO") process.exit();
      throw new UserError(`cannot write the output: ${describeFileError(error)}`);
    });
  }
}

/**
 * On its way out Node restores the terminal's settings, and aborts if the terminal has been closed.
 * Dying of the hang-up signal skips that step. What saves the user's work listens ahead of this.
 */
export function endQuietlyOnClosedTerminal(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    if (terminals.every(isatty)) return;
    process.removeAllListeners("SIGHUP");
    process.kill(process.pid, "SIGHUP");
  });
}
