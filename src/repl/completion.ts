// What Tab offers in a REPL: names, commands and files.
import { isDefiner, tokensOf } from "../liscript/tooling.ts";
import type { CommandDescription } from "./commands.ts";

export interface Vocabulary {
  names(): readonly string[];
  /** What a folder holds, with a `/` after each folder. The current folder is "". */
  filesIn(folder: string): readonly string[];
}

type Commands = readonly CommandDescription[];

export interface Completion {
  /** As much as all the candidates share, beyond what is typed. */
  readonly added: string;
  /** Empty unless there is a choice to make. */
  readonly choices: readonly string[];
}

interface Offer {
  readonly typed: string;
  readonly candidates: readonly string[];
}

function offerFiles(path: string, vocabulary: Vocabulary): Offer {
  const nameStart = path.lastIndexOf("/") + 1;
  const typed = path.slice(nameStart);
  const files = vocabulary.filesIn(path.slice(0, nameStart));
  return { typed, candidates: files.filter((name) => typed !== "" || !name.startsWith(".")) };
}

function offerNames(before: string, vocabulary: Vocabulary): Offer {
  const last = [...tokensOf(before)].at(-1);
  const touchesCursor = last !== undefined && last.start + last.text.length === before.length;
  if (touchesCursor && (last.kind === "string" || last.kind === "comment"))
    return { typed: "", candidates: [] };
  const typed = touchesCursor && !["open", "close", "quote"].includes(last.kind) ? last.text : "";
  // A computed name may hold characters that would end it.
  const names = vocabulary.names().filter((name) => !/[\s()";]/.test(name));
  return { typed, candidates: [...names, "true", "false"] };
}

function offerAfter(before: string, vocabulary: Vocabulary, commands: Commands): Offer {
  const [, command] = /^\s*(!\S*)$/.exec(before) ?? [];
  if (command !== undefined) {
    const candidates = commands.map(({ name, operand }) => (operand ? `${name} ` : name));
    return { typed: command, candidates };
  }
  const [, path] = /^\s*!load\s+"?(.*)$/.exec(before) ?? [];
  return path === undefined ? offerNames(before, vocabulary) : offerFiles(path, vocabulary);
}

function commonStart(sorted: readonly string[]): string {
  const first = [...(sorted[0] ?? "")];
  const last = [...(sorted.at(-1) ?? "")];
  const difference = first.findIndex((character, index) => character !== last[index]);
  return (difference < 0 ? first : first.slice(0, difference)).join("");
}

/** `before` is the entry up to the cursor. */
export function completionAfter(
  before: string,
  vocabulary: Vocabulary,
  commands: Commands,
): Completion {
  const { typed, candidates } = offerAfter(before, vocabulary, commands);
  const fitting = [...new Set(candidates)]
    .filter((candidate) => candidate.startsWith(typed))
    .sort();
  return {
    added: commonStart(fitting).slice(typed.length),
    choices: fitting.length > 1 ? fitting : [],
  };
}

/** The names that a text seems to define. */
export function namesDefinedIn(text: string): string[] {
  const names: string[] = [];
  let previous = "";
  for (const token of tokensOf(text)) {
    if (isDefiner(previous)) names.push(token.text);
    previous = token.text;
  }
  return names;
}
