// `playfold repl`: Liscript, interactively or from a pipe.

import type { Command } from "commander";
import { UserError } from "../../common/user-error.ts";
import { Liscript } from "../../hosts/embed/liscript.ts";
import { hasScreen } from "../../hosts/terminal/device/terminal.ts";
import { createTheme, type Theme } from "../../hosts/terminal/drawing/theme.ts";
import { EditorInput } from "../../hosts/terminal/repl/editor-input.ts";
import type { Input } from "../../hosts/terminal/repl/input.ts";
import { GREETING } from "../../hosts/terminal/repl/manual.ts";
import { PlainInput } from "../../hosts/terminal/repl/plain-input.ts";
import { ProgramConsole } from "../../hosts/terminal/repl/program-console.ts";
import { Session, type Workspace } from "../../hosts/terminal/repl/session.ts";
import {
  type Edition,
  FIRST_EDITION,
  NEWEST_EDITION,
  type Source,
} from "../../liscript/tooling.ts";
import { folders } from "../../store/folders.ts";
import { expandHome, filesIn } from "../../store/typed-paths.ts";
import { Evaluator } from "../evaluator.ts";
import { warn } from "../failure.ts";
import { addLiscriptFlags, type LiscriptFlags, readProgram } from "../liscript-flags.ts";
import { addAppearanceFlags, chooseAppearance } from "../settings/appearance.ts";
import { loadSettings } from "../settings/settings.ts";

const EXAMPLES = `
In the REPL, !help lists the commands and keys. --fuel applies to each entry.

Examples:
  playfold repl
  playfold repl game.liscript --seed 7
  echo "(* 6 7)" | playfold repl`;

async function readNamedProgram(path: string): Promise<Source> {
  if (path === "-") throw new UserError("standard input holds the entries, so - is not a file");
  return readProgram(expandHome(path));
}

async function writtenValue(
  liscript: Liscript,
  name: string,
  options: { readonly edition: Edition; readonly signal: AbortSignal },
): Promise<string | undefined> {
  if (name.includes('"') || !liscript.names(options.edition).includes(name)) return undefined;
  // Inside a list, a string keeps its quotes.
  const result = await liscript.evaluate(`(cons (get "${name}") ())`, options);
  if (result.status === "failed") throw new UserError(result.error.message);
  return result.status === "done" ? result.text.slice(1, -1) : undefined;
}

function workspaceFor(evaluator: Evaluator, edition: Edition): Workspace {
  const { liscript } = evaluator;
  const workspace: Workspace = {
    edition,
    async evaluate(text, evaluation) {
      const outcome = await evaluator.evaluate({ name: evaluation.file, text }, evaluation);
      const { gameEdition = FIRST_EDITION } = evaluator;
      if (evaluation.edition === undefined && gameEdition > workspace.edition)
        workspace.edition = gameEdition;
      return outcome;
    },
    wordNamed: (name) => evaluator.game?.wordNamed(name),
    setOption: (typed) => evaluator.setOption(typed),
    names: () => liscript.names(workspace.edition),
    // A library name is the user's own once its value differs from a fresh environment's.
    async ownValueOf(name, signal) {
      const options = { edition: workspace.edition, signal };
      const value = await writtenValue(liscript, name, options);
      return value === (await writtenValue(new Liscript(), name, options)) ? undefined : value;
    },
    readProgram: readNamedProgram,
  };
  return workspace;
}

async function openEditor(
  workspace: Workspace,
  console: ProgramConsole,
  theme: Theme,
): Promise<Input> {
  const { ReplHistory } = await import("../../store/repl-history.ts");
  const history = new ReplHistory(folders().data, warn);
  await console.writeLine(GREETING);
  const vocabulary = {
    names: workspace.names,
    wordNamed: workspace.wordNamed,
    edition: () => workspace.edition,
    filesIn,
  };
  return new EditorInput({ console, theme, history, vocabulary });
}

async function repl(paths: string[], flags: LiscriptFlags, command: Command): Promise<void> {
  const evaluator = new Evaluator(flags);
  const programs: Source[] = [];
  for (const path of paths) programs.push(await readNamedProgram(path));

  const isTyped = process.stdin.isTTY === true;
  // Piped entries are a program like any other, and must keep their meaning.
  const edition = flags.edition ?? (isTyped ? NEWEST_EDITION : FIRST_EDITION);
  const workspace = workspaceFor(evaluator, edition);
  const hasEditor = isTyped && hasScreen();
  const theme = hasEditor
    ? createTheme(chooseAppearance(command, await loadSettings()))
    : undefined;
  const console = new ProgramConsole(theme);
  const input = theme ? await openEditor(workspace, console, theme) : new PlainInput(console);
  const session = new Session(workspace, input, console);
  try {
    await session.run(programs);
  } finally {
    input.close();
  }
  // Mistakes are part of typing, but a script must hear of them.
  if (session.hasFailed && !isTyped) process.exitCode = 1;
}

export function define(command: Command): void {
  command.argument("[files...]", "Liscript files to evaluate first");
  addAppearanceFlags(addLiscriptFlags(command)).addHelpText("after", EXAMPLES).action(repl);
}
