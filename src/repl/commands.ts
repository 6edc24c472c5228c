// The REPL's own commands, and what `!help` says.

export const COMMANDS = [
  { name: "!help", operand: "NAME", summary: "explains a name, or shows what you defined it as" },
  { name: "!load", operand: "FILE", summary: "evaluates a file" },
  { name: "!quit", operand: "", summary: "leaves, as Ctrl+D does" },
] as const;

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

const COMMANDS_ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ["help", "!help"],
  ["quit", "!quit"],
  ["exit", "!quit"],
]);

/** For an entry such as `exit` or `(help)`, which as Liscript only gives its own name. */
export function commandMeantBy(entry: string, names: () => readonly string[]): string | undefined {
  const [, word = ""] = /^\(?(\w+)\)?$/.exec(entry.trim()) ?? [];
  const command = COMMANDS_ELSEWHERE.get(word);
  return command && !names().includes(word) ? command : undefined;
}

const USAGE_WIDTH = 12;

const COMMAND_LINES = COMMANDS.map(
  ({ name, operand, summary }) => `  ${`${name} ${operand}`.padEnd(USAGE_WIDTH)}${summary}`,
);

export function helpOnEditions(edition: number): string {
  return `(edition N)\nChooses the edition of the file that it begins, or of the entries after it.\nEntries are now in edition ${edition}.`;
}

export const GREETING = "Liscript. Try (+ 1 2). !help explains more, and Ctrl+D leaves.";

export const INTRODUCTION = `Type an expression, and Enter shows its value. For example:

  (defn square (x) (* x x))
  (map square '(1 2 3))

The outermost parentheses may be left out, so + 1 2 is 3.
A comment stands between two semicolons: ; like this ;

${COMMAND_LINES.join("\n")}

  Tab         completes a name, or indents the line
  Alt+Enter   starts a new line without evaluating
  Up, Down    move between lines, and then between earlier entries
  Ctrl+R      searches earlier entries
  Ctrl+C      interrupts an evaluation, or clears the entry`;
