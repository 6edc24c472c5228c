// `playfold run`: evaluates Liscript files and source text in one environment.
import type { Command } from "commander";
import { UserError } from "../../common/user-error.ts";
import { ProgramConsole } from "../../hosts/terminal/repl/program-console.ts";
import { formatError } from "../../liscript/running.ts";
import type { Source } from "../../liscript/tooling.ts";
import { type Ended, Evaluator } from "../evaluator.ts";
import { addLiscriptFlags, type LiscriptFlags, readProgram } from "../liscript-flags.ts";

interface Flags extends LiscriptFlags {
  readonly eval?: string[];
  readonly option?: string[];
  readonly json?: boolean;
}

const EXAMPLES = `
The program's read takes lines from standard input.

Examples:
  playfold run -e "(map abs '(-1 2))"
  playfold run library.liscript game.liscript --seed 7
  playfold run maze.liscript --option level=2 -e "(view (init))"
  playfold run stranger.liscript --fuel 1000000 --memory 64 --json`;

const INTERRUPTED_STATUS = 130;

async function filesFor(paths: readonly string[], { eval: texts = [] }: Flags): Promise<Source[]> {
  const hasNothing = paths.length === 0 && texts.length === 0;
  if (hasNothing && process.stdin.isTTY) {
    throw new UserError("name a file or give -e SOURCE; playfold repl evaluates as you type");
  }
  const files: Source[] = [];
  for (const path of hasNothing ? ["-"] : paths) files.push(await readProgram(path));
  return files;
}

/** Gives the result of the last source or of the first that fails, with any output that was held. */
async function evaluateAll(
  files: readonly Source[],
  flags: Flags,
  console: ProgramConsole,
): Promise<[Ended, string]> {
  const evaluator = new Evaluator(flags);
  const sources = [...files, ...(flags.eval ?? []).map((text) => ({ name: "-e", text }))];
  const interrupt = (): void => evaluator.liscript.interrupt();
  process.once("SIGINT", interrupt);
  let output = "";
  for (let index = 0; ; index++) {
    const isLast = index === sources.length - 1;
    if (index === files.length)
      for (const option of flags.option ?? []) evaluator.setOption(option);
    const result = await evaluator.evaluate(sources[index] as Source, {
      edition: index < files.length ? undefined : evaluator.gameEdition,
      display: isLast && (flags.json === true || flags.eval !== undefined),
      onOutput: flags.json ? undefined : (written) => console.write(written),
      onWarning: (warning) => console.warn(warning),
      onRead: () => console.readLine(),
    });
    output += result.output;
    if (!isLast && result.status === "done") continue;
    process.off("SIGINT", interrupt);
    return [result, output];
  }
}

async function run(paths: string[], flags: Flags): Promise<void> {
  if (flags.option && !flags.eval) throw new UserError("--option is for what -e evaluates");
  const console = new ProgramConsole();
  const [result, output] = await evaluateAll(await filesFor(paths, flags), flags, console);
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

const collected = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function define(command: Command): void {
  command
    .argument("[files...]", "Liscript files, evaluated in order; - is standard input")
    .option("-e, --eval <source>", "evaluate this after the files, and print its value", collected)
    .option("--option <name=value>", "set a game's option, level or players for -e", collected)
    .option("--json", "print the output and the value, or the error, as JSON");
  addLiscriptFlags(command).addHelpText("after", EXAMPLES).action(run);
}
