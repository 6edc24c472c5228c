// JavaScript has no fuel. While a user's code loops, no key and no Ctrl+C is heard, so it is given a time limit.
import { createContext, Script } from "node:vm";
import { CodeError } from "../../common/user-error.ts";

/** Far more than any step or any bot's move should take. */
const PATIENCE_SECONDS = 20;

/** Gives what `work` gives. */
export type Supervisor = <Result>(work: () => Result) => Result;

const UNSUPERVISED: Supervisor = (work) => work();

/** `names` are those of the modules that may be running. */
export function watchdog(names: readonly string[], seconds = PATIENCE_SECONDS): Supervisor {
  if (names.length === 0) return UNSUPERVISED;
  const script = new Script("work()");
  const context = createContext({});
  return (work) => {
    context.work = work;
    try {
      return script.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
        throw error;
      const suspects = [...new Set(names)].join(" or ");
      throw new CodeError(
        `${suspects}: the code has run for ${seconds} seconds without an answer, perhaps in an endless loop`,
      );
    }
  };
}

/** For a command without a screen. Ctrl+Z waits for the end of a batch, or the pause would count against the code. */
export function batchWatchdog(names: readonly string[]): Supervisor {
  if (names.length > 0 && process.platform !== "win32")
    process.on("SIGTSTP", () => process.kill(process.pid, "SIGSTOP"));
  return watchdog(names);
}
