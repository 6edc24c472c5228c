// Liscript for CodeMirror: colours and indentation.

import { deleteCharBackwardStrict } from "@codemirror/commands";
import {
  getIndentation,
  HighlightStyle,
  IndentContext,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension, StateCommand } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { wordsOfEdition } from "../../../../cartridge/words/words.ts";
import {
  descriptionsIn,
  type Edition,
  editionOfFile,
  FIRST_EDITION,
  isUnclosed,
  MARK_NAME,
  nameOf,
  perEdition,
  TOKENS_IN_MARK,
  type Token,
  type TokenKind,
  tokensOf,
} from "../../../../liscript/tooling.ts";

interface OpenList {
  readonly indent: number;
  readonly outer: OpenList | undefined;
}

interface State {
  /** What ends the string or the comment that is open. */
  closer: string | undefined;
  list: OpenList | undefined;
  /** The first few tokens of code, which may be the mark of an edition. */
  opening: readonly string[];
  edition: Edition;
}

const BODY_INDENT = 2;
const LIBRARY_NAMES = perEdition(
  (edition) => new Set([...descriptionsIn(edition), ...wordsOfEdition(edition)].map(nameOf)),
);
const READ_AS_KEYWORDS = new Set(["defn", "defmacro", "if", "let", "while", "and", "or"]);
const STYLES: Partial<Record<TokenKind, string>> = {
  quote: "keyword",
  keyword: "keyword",
  boolean: "number",
  integer: "number",
  double: "number",
};

function styleOf(word: string, { edition, opening }: State): string {
  const [{ kind }] = [...tokensOf(word, edition)] as [Token];
  const beginsMark = word === MARK_NAME && opening.length === 1 && opening[0] === "(";
  if (beginsMark || READ_AS_KEYWORDS.has(word)) return "keyword";
  return (
    STYLES[kind] ?? (LIBRARY_NAMES[edition].has(word) ? "variableName.standard" : "variableName")
  );
}

function readEnclosed(stream: StringStream, state: State, closer: string): string {
  const isClosed = stream.skipTo(closer);
  if (isClosed) stream.next();
  else stream.skipToEnd();
  state.closer = isClosed ? undefined : closer;
  return closer === ";" ? "comment" : "string";
}

function readToken(stream: StringStream, state: State): string | null {
  if (state.closer) return readEnclosed(stream, state, state.closer);
  if (stream.eatSpace()) return null;
  const first = stream.next() as string;
  if (first === ";" || first === '"') return readEnclosed(stream, state, first);
  if (first === "(") {
    const step = stream.peek() === "(" ? 1 : BODY_INDENT;
    state.list = { indent: stream.column() + step, outer: state.list };
  } else if (first === ")") state.list = state.list?.outer;
  if (first === "(" || first === ")") return "paren";
  if (first !== "'") stream.eatWhile(/[^\s()";]/);
  return /\s/.test(first) ? null : styleOf(stream.current(), state);
}

function token(stream: StringStream, state: State): string | null {
  const style = readToken(stream, state);
  if (style !== null && style !== "comment" && state.opening.length < TOKENS_IN_MARK) {
    state.opening = [...state.opening, stream.current()];
    state.edition = editionOfFile(state.opening.join(" "));
  }
  return style;
}

const LANGUAGE = StreamLanguage.define<State>({
  name: "liscript",
  startState: () => ({ closer: undefined, list: undefined, opening: [], edition: FIRST_EDITION }),
  token,
  indent: ({ closer, list }) => (closer ? null : (list?.indent ?? 0)),
  languageData: { commentTokens: { block: { open: ";", close: ";" } } },
  // Bracket matching needs each parenthesis as a token of its own.
  mergeTokens: false,
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.paren, class: "code-paren" },
  { tag: tags.standard(tags.variableName), class: "code-library" },
]);

/** Unlike CodeMirror's own, it removes nothing, and adds no spaces to a string or a comment. */
const startLine: StateCommand = ({ state, dispatch }) => {
  const { from } = state.selection.main;
  const last = [...tokensOf(state.sliceDoc(0, from))].at(-1);
  const context = new IndentContext(state, { simulateBreak: from });
  const columns = last && isUnclosed(last) ? 0 : (getIndentation(context, from) ?? 0);
  const inserted = state.replaceSelection(`\n${" ".repeat(columns)}`);
  dispatch(state.update(inserted, { scrollIntoView: true, userEvent: "input" }));
  return true;
};

export const LISCRIPT: Extension = [
  LANGUAGE,
  syntaxHighlighting(COLOURS),
  keymap.of([
    { key: "Enter", run: startLine, shift: startLine },
    // The usual command takes several spaces at once, which would shift a picture in a string.
    { key: "Backspace", run: deleteCharBackwardStrict, shift: deleteCharBackwardStrict },
  ]),
];
