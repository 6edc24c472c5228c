// What Tab offers: names, commands and files.
import { type Edition, tokensOf } from "../../../liscript/tooling.ts";
import { COMMANDS } from "../../../repl/commands.ts";
import { printable } from "../device/printable.ts";
import { type Draft, withInserted } from "./draft.ts";

export interface Vocabulary {
  names(): readonly string[];
  edition(): Edition;
  /** What a folder holds, with a `/` after each folder. The current folder is "". */
  filesIn(folder: string): readonly string[];
}

export interface Completion {
  readonly draft: Draft;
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

function offerAfter(before: string, vocabulary: Vocabulary): Offer {
  const [, command] = /^\s*(!\S*)$/.exec(before) ?? [];
  if (command !== undefined) {
    const candidates = COMMANDS.map(({ name, operand }) => (operand ? `${name} ` : name));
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

/** Types as much as all the candidates share. */
export function completed(draft: Draft, vocabulary: Vocabulary): Completion {
  const { typed, candidates } = offerAfter(draft.text.slice(0, draft.cursor), vocabulary);
  const fitting = [...new Set(candidates)]
    .filter((candidate) => candidate.startsWith(typed) && candidate === printable(candidate))
    .sort();
  const added = commonStart(fitting).slice(typed.length);
  return {
    draft: added === "" ? draft : withInserted(draft, added),
    choices: fitting.length > 1 ? fitting : [],
  };
}
