// `playfold run`: evaluates Liscript files and source text in one environment.
import type { Command } from "commander";
import { UserError } from "../../common/user-error.ts";
import { type Done, type Failed, Liscript } from "../../hosts/embed/liscript.ts";
import { ProgramConsole } from "../../hosts/terminal/repl/program-console.ts";
import { formatError } from "../../liscript/running.ts";
import type { Source } from "../../liscript/tooling.ts";
import {
  addLiscriptFlags,
  type LiscriptFlags,
  liscriptOptions,
  readProgram,
} from "../liscript-flags.ts";
import { withUsedFiles } from "../used-files.ts";

interface Flags extends LiscriptFlags {
  readonly eval?: string[];
  readonly json?: boolean;
}

const EXAMPLES = `
The program's read takes lines from standard input.

Examples:
  playfold run -e "(map abs '(-1 2))"
  playfold run library.liscript game.liscript --seed 7
  playfold run stranger.liscript --fuel 1000000 --memory 64 --json`;

const INTERRUPTED_STATUS = 130;

async function sourcesFor(paths: readonly string[], texts: readonly string[]): Promise<Source[]> {
  const hasNothing = paths.length === 0 && texts.length === 0;
  if (hasNothing && process.stdin.isTTY) {
    throw new UserError("name a file or give -e SOURCE; playfold repl evaluates as you type");
  }
  const sources: Source[] = [];
  for (const path of hasNothing ? ["-"] : paths) sources.push(await readProgram(path));
  return [...sources, ...texts.map((text) => ({ name: "-e", text }))];
}

/** Gives the result of the last source or of the first that fails, with any output that was held. */
async function evaluateAll(
  sources: readonly Source[],
  flags: Flags,
  console: ProgramConsole,
): Promise<[Done | Failed, string]> {
  const liscript = new Liscript(liscriptOptions(flags));
  const interrupt = (): void => liscript.interrupt();
  process.once("SIGINT", interrupt);
  let output = "";
  for (let index = 0; ; index++) {
    const source = sources[index] as Source;
    const text = withUsedFiles(source, { edition: flags.edition });
    if (typeof text !== "string") {
      process.off("SIGINT", interrupt);
      return [{ status: "failed", error: text, output: "", warnings: [] }, output];
    }
    const isLast = index === sources.length - 1;
    const result = (await liscript.evaluate(text, {
      file: source.name,
      display: isLast && (flags.json === true || flags.eval !== undefined),
      onOutput: flags.json ? undefined : (written) => console.write(written),
      onWarning: (warning) => console.warn(warning),
      onRead: () => console.readLine(),
    })) as Done | Failed;
    output += result.output;
    if (!isLast && result.status === "done") continue;
    process.off("SIGINT", interrupt);
    return [result, output];
  }
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const console = new ProgramConsole();
  const [result, output] = await evaluateAll(
    await sourcesFor(paths, flags.eval ?? []),
    flags,
    console,
  );
  if (flags.json) {
    const ending =
      result.status === "done" ? { value: result.text } : { error: formatError(result.error) };
    await console.writeLine(JSON.stringify({ output, ...ending }));
  } else if (result.status === "failed") console.fail(result.error);
  else if (flags.eval) await console.writeLine(result.text);
  console.close();
  if (result.status === "failed")
    process.exitCode = result.error.kind === "interrupted" ? INTERRUPTED_STATUS : 1;
}

export function define(command: Command): void {
  command
    .argument("[files...]", "Liscript files, evaluated in order; - is standard input")
    .option(
      "-e, --eval <source>",
      "evaluate this after the files, and print its value",
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option("--json", "print the output and the value, or the error, as JSON");
  addLiscriptFlags(command).addHelpText("after", EXAMPLES).action(run);
}
