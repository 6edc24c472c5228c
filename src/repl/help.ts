// What `!help` says.
import { alternatives } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";
import {
  describeNewer,
  type Edition,
  editionThatAdded,
  helpOn,
  MARK_NAME,
  nameMeantBy,
} from "../liscript/tooling.ts";
import type { CommandDescription } from "./commands.ts";

/** What differs from one REPL to another. */
export interface Manual {
  readonly commands: readonly CommandDescription[];
  readonly keys: readonly (readonly [key: string, summary: string])[];
}

export interface Explanation {
  readonly usage: string;
  readonly summary: string;
}

export function explained({ usage, summary }: Explanation): string {
  return `${usage}\n${summary.replaceAll("`", "")}`;
}

export interface HelpContext {
  readonly manual: Manual;
  /** That of entries. */
  readonly edition: Edition;
  /** If the name means one of a cartridge's words. */
  readonly word?: Explanation | undefined;
  /** The written form of the name's value, if the user has defined it. */
  readonly ownValue: string | undefined;
  names(): readonly string[];
}

const USAGE_WIDTH = 14;
const MOST_RELATED_NAMES = 12;

function namesLike(name: string, names: readonly string[]): string[] {
  const meant = nameMeantBy(name, names);
  const longer = names.filter((known) => known !== meant && known.includes(name)).sort();
  return [...(meant ? [meant] : []), ...longer].slice(0, MOST_RELATED_NAMES);
}

function table(rows: Manual["keys"]): string {
  return rows.map(([usage, summary]) => `  ${usage.padEnd(USAGE_WIDTH)}${summary}`).join("\n");
}

function introduction({ commands, keys }: Manual): string {
  return `Type an expression, and Enter shows its value. For example:

  (defn square (x) (* x x))
  (map square '(1 2 3))

The outermost parentheses may be left out, so + 1 2 is 3.
A comment stands between two semicolons: ; like this ;

${table(commands.map(({ name, operand, summary }) => [`${name} ${operand}`, summary]))}

${table(keys)}`;
}

function helpOnEditions(edition: Edition): string {
  return `(edition N)\nChooses the edition of the file that it begins, or of the entries after it.\nEntries are now in edition ${edition}.`;
}

/** Without a name, it introduces the REPL. Throws a UserError for a name that means nothing. */
export function helpFor(name: string, context: HelpContext): string {
  const { manual, edition, word, ownValue, names } = context;
  if (name === "") return introduction(manual);
  if (name === "true" || name === "false") return `${name} is one of the two Booleans.`;
  if (word) return explained(word);
  if (ownValue !== undefined) return `${name} is your own definition:\n${ownValue}`;
  const command = manual.commands.find((known) => known.name === name);
  const help = command ? `${name} ${command.summary}.` : helpOn(name, edition);
  if (help !== undefined) return help;
  if (name === MARK_NAME) return helpOnEditions(edition);
  const since = editionThatAdded(name);
  const similar = alternatives(namesLike(name, names()));
  const advice = since
    ? describeNewer(since, `enter (edition ${since})`)
    : similar && `try ${similar}`;
  throw new UserError(`${name} is not defined${advice && `; ${advice}`}`);
}
