// Completion, and help on the name under the pointer or the cursor.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { activateHover, type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { wordsOfEdition } from "../../../../cartridge/words/words.ts";
import {
  descriptionsIn,
  type Edition,
  editionOfFile,
  helpOn,
  isNumeral,
  nameOf,
  perEdition,
  tokensOf,
} from "../../../../liscript/tooling.ts";

export interface Vocabulary {
  /** The globals that evaluations have defined. */
  readonly names: readonly string[];
  readonly isCartridge: boolean;
}

const NAME = /[^\s()";'][^\s()";]*/;

function completionFor(entry: { usage: string; summary: string }): Completion {
  const label = nameOf(entry);
  const detail = entry.usage.slice(label.length + 1, -1);
  return { label, detail, info: entry.summary.replaceAll("`", "") };
}

const LIBRARY = perEdition((edition) => descriptionsIn(edition).map(completionFor));
const FOR_CARTRIDGES = perEdition((edition) => wordsOfEdition(edition).map(completionFor));

function isProse(state: EditorState, position: number, side: -1 | 1): boolean {
  return ["string", "comment"].includes(syntaxTree(state).resolveInner(position, side).name);
}

function completer(vocabulary: () => Vocabulary): CompletionSource {
  const complete = (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(NAME);
    if (isProse(context.state, context.pos, -1)) return null;
    if (!context.explicit && (!typed || isNumeral(typed.text))) return null;
    const from = typed?.from ?? context.pos;
    const { names, isCartridge } = vocabulary();
    const source = context.state.doc.toString();
    const edition = editionOfFile(source);
    const known = [...LIBRARY[edition], ...(isCartridge ? FOR_CARTRIDGES[edition] : [])];
    const own = new Set(isCartridge ? [] : names);
    for (const { kind, text, start } of tokensOf(source, edition))
      if (kind === "symbol" && start !== from) own.add(text);
    for (const { label } of known) own.delete(label);
    const options = [...known, ...Array.from(own, (label) => ({ label }))];
    const begun = typed?.text ?? "";
    const longer = options.filter(({ label }) => label.startsWith(begun) && label !== begun);
    // While the list is open it takes the arrow keys, so it stays shut over a name that is whole.
    const isWhole = options.some(({ label }) => label === begun);
    if (isWhole && !context.explicit) return null;
    // Without `update`, the list is out of use for a moment after each key, and a quick Tab misses it.
    return { from, options: longer, update: (_result, _from, _to, next) => complete(next) };
  };
  return complete;
}

function helpText(name: string, edition: Edition, { isCartridge }: Vocabulary): string | undefined {
  const word = isCartridge
    ? wordsOfEdition(edition).find((entry) => nameOf(entry) === name)
    : undefined;
  return word ? `${word.usage}\n${word.summary.replaceAll("`", "")}` : helpOn(name, edition);
}

function helpBox(help: string): HTMLElement {
  const [usage = "", ...rest] = help.split("\n");
  const box = document.createElement("div");
  box.className = "code-help";
  box.role = "status";
  box.appendChild(document.createElement("code")).textContent = usage;
  box.append(rest.join("\n"));
  return box;
}

/** Takes the chosen completion, or else the first. Without a list, Tab leaves the editor. */
function completeByTab(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function assistance(vocabulary: () => Vocabulary): Extension {
  const hover = hoverTooltip(
    ({ state }, position, side) => {
      if (isProse(state, position, side)) return null;
      const { from, to } = syntaxTree(state).resolveInner(position, side);
      const edition = editionOfFile(state.doc.toString());
      const help = helpText(state.sliceDoc(from, to), edition, vocabulary());
      return help ? { pos: from, end: to, create: () => ({ dom: helpBox(help) }) } : null;
    },
    { hideOnChange: true },
  );
  const showHelp = (view: EditorView): boolean => {
    const { head } = view.state.selection.main;
    activateHover(view, head, NAME.test(view.state.sliceDoc(head, head + 1)) ? 1 : -1);
    return true;
  };
  return [
    // With nothing chosen, Enter starts a line.
    autocompletion({
      override: [completer(vocabulary)],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
    }),
    hover,
    keymap.of([
      { key: "F1", run: showHelp },
      { key: "Tab", run: completeByTab },
    ]),
  ];
}
