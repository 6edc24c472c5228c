// The commands of a REPL, in the terminal and in the workbench.
import { alternatives } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";

export interface CommandDescription {
  readonly name: string;
  readonly operand: string;
  readonly summary: string;
}

/** Every REPL has these, and adds some of its own. */
export const SHARED_COMMANDS: readonly CommandDescription[] = [
  { name: "!help", operand: "NAME", summary: "explains a name, or shows what you defined it as" },
  { name: "!load", operand: "FILE", summary: "evaluates a file; a game brings the words of games" },
  { name: "!option", operand: "NAME", summary: "sets a game's option, as in !option level 2" },
];

export interface Command {
  readonly name: string;
  /** The rest of the entry, which may hold spaces. */
  readonly operand: string;
}

export function commandIn(entry: string): Command {
  const trimmed = entry.trim();
  const nameEnd = trimmed.search(/\s|$/);
  return { name: trimmed.slice(0, nameEnd), operand: trimmed.slice(nameEnd).trim() };
}

export function unknownCommand(name: string, commands: readonly CommandDescription[]): UserError {
  const known = alternatives(commands.map((command) => command.name));
  return new UserError(`there is no command ${name}; try ${known}`);
}

/** The operand of `!load`, which may be in quotes. Throws a UserError. */
export function fileToLoad(operand: string): string {
  const path = operand.replace(/^"(.*?)"?$/, "$1");
  if (path === "") throw new UserError("!load needs a file's name");
  return path;
}

const COMMANDS_ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ["help", "!help"],
  ["quit", "!quit"],
  ["exit", "!quit"],
]);

/** For an entry such as `exit` or `(help)`, which as Liscript only gives its own name. */
export function adviceOnEntry(entry: string, names: () => readonly string[]): string | undefined {
  const [, word = ""] = /^\(?(\w+)\)?$/.exec(entry.trim()) ?? [];
  const command = COMMANDS_ELSEWHERE.get(word);
  if (!command || names().includes(word)) return undefined;
  return `Did you mean ${command}? The REPL's commands begin with !`;
}
