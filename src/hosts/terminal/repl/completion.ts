// What Tab does to a draft.
import type { Edition } from "../../../liscript/tooling.ts";
import { type Vocabulary as Candidates, completionAfter } from "../../../repl/completion.ts";
import type { Explanation } from "../../../repl/help.ts";
import { printable } from "../device/printable.ts";
import { type Draft, withInserted } from "./draft.ts";
import { MANUAL } from "./manual.ts";

export interface Vocabulary extends Candidates {
  edition(): Edition;
  wordNamed?(name: string): Explanation | undefined;
}

export interface Completion {
  readonly draft: Draft;
  /** Empty unless there is a choice to make. */
  readonly choices: readonly string[];
}

const isPrintable = (text: string): boolean => text === printable(text);

export function completed(draft: Draft, vocabulary: Vocabulary): Completion {
  const candidates: Candidates = {
    names: () => vocabulary.names().filter(isPrintable),
    filesIn: (folder) => vocabulary.filesIn(folder).filter(isPrintable),
  };
  const before = draft.text.slice(0, draft.cursor);
  const { added, choices } = completionAfter(before, candidates, MANUAL.commands);
  return { draft: added === "" ? draft : withInserted(draft, added), choices };
}
