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
import { NAMED_COLORS } from "../../../../cartridge/notation/colors.ts";
import { makesGameConstants } from "../../../../cartridge/recognise.ts";
import { wordsOfEdition } from "../../../../cartridge/words/words.ts";
import { COLORS } from "../../../../kernel/frame.ts";
import { EFFECTS, WAVES } from "../../../../kernel/sound.ts";
import {
  descriptionsIn,
  type Edition,
  FIRST_EDITION,
  helpOn,
  isNumeral,
  nameOf,
  perEdition,
  tokensOf,
} from "../../../../liscript/tooling.ts";
import { namesDefinedIn } from "../../../../repl/completion.ts";
import { type Explanation, explained } from "../../../../repl/help.ts";
import type { Program } from "../files/programs.ts";
import { handlersOfEdition } from "./handler-help.ts";

export interface Vocabulary {
  /** The globals that evaluations have defined. */
  readonly names: readonly string[];
  readonly isCartridge: boolean;
  /** That of which the file is the whole or a part. */
  readonly program: Program;
}

const FIRST_SYMBOL = /\(([a-z-]+) +'([a-z]*)$/;
const NAME = /[^\s()";'][^\s()";]*/;

function completionFor(entry: Explanation): Completion {
  const label = nameOf(entry);
  const detail = entry.usage.slice(label.length + 1, -1);
  return { label, detail, info: entry.summary.replaceAll("`", "") };
}

const LIBRARY = perEdition((edition) => descriptionsIn(edition).map(completionFor));
const GAME_NAMES = perEdition((edition): Explanation[] => [
  ...wordsOfEdition(edition),
  ...handlersOfEdition(edition),
]);
const FOR_CARTRIDGES = perEdition((edition) => GAME_NAMES[edition].map(completionFor));

/** A file that has only just been begun may be a game too, and its first words are the hardest to recall. */
function mayBeGame({ isCartridge, program: { source, edition } }: Vocabulary): boolean {
  if (isCartridge || edition === FIRST_EDITION) return isCartridge;
  return makesGameConstants(source.text) || /\(def\s+title\s/.test(source.text);
}

/** The symbols that a word takes first, as in (play 'coin). */
function symbolsFor(name: string, edition: Edition): readonly string[] | undefined {
  const { usage = "" } = wordsOfEdition(edition).find((word) => nameOf(word) === name) ?? {};
  const colors = edition === FIRST_EDITION ? COLORS : [...NAMED_COLORS.keys()];
  const byParameter = new Map<string | undefined, readonly string[]>([
    ["sound", EFFECTS],
    ["wave", WAVES],
    ["colour", colors],
  ]);
  return byParameter.get(usage.split(/[ )]/)[1]);
}

function completeSymbol(
  context: CompletionContext,
  edition: Edition,
): CompletionResult | undefined {
  const [, name = "", begun = ""] =
    FIRST_SYMBOL.exec(context.matchBefore(FIRST_SYMBOL)?.text ?? "") ?? [];
  const symbols = symbolsFor(name, edition);
  if (!symbols) return undefined;
  const longer = symbols.filter((symbol) => symbol.startsWith(begun) && symbol !== begun);
  return { from: context.pos - begun.length, options: longer.map((label) => ({ label })) };
}

function isProse(state: EditorState, position: number, side: -1 | 1): boolean {
  return ["string", "comment"].includes(syntaxTree(state).resolveInner(position, side).name);
}

function completer(vocabulary: () => Vocabulary): CompletionSource {
  const complete = (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(NAME);
    if (isProse(context.state, context.pos, -1)) return null;
    const { names, isCartridge, program } = vocabulary();
    const { edition } = program;
    const isGame = mayBeGame(vocabulary());
    const symbols = isGame && completeSymbol(context, edition);
    if (symbols) return { ...symbols, update: (_result, _from, _to, next) => complete(next) };
    if (!context.explicit && (!typed || isNumeral(typed.text))) return null;
    const from = typed?.from ?? context.pos;
    const source = context.state.doc.toString();
    const known = [...LIBRARY[edition], ...(isGame ? FOR_CARTRIDGES[edition] : [])];
    const own = new Set(isCartridge ? [] : names);
    for (const { kind, text, start } of tokensOf(source, edition))
      if (kind === "symbol" && start !== from) own.add(text);
    for (const name of namesDefinedIn(program.source.text)) if (name !== typed?.text) own.add(name);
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

function helpText(name: string, vocabulary: Vocabulary): string | undefined {
  const { edition } = vocabulary.program;
  const word = mayBeGame(vocabulary) && GAME_NAMES[edition].find((entry) => nameOf(entry) === name);
  return word ? explained(word) : helpOn(name, edition);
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
      const help = helpText(state.sliceDoc(from, to), vocabulary());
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
