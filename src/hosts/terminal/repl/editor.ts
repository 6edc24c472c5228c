// What each key does to an entry. Node's readline cannot go back to an earlier line, or colour one.

import { isComplete } from "../../../repl/entry.ts";
import { completed, type Vocabulary } from "./completion.ts";
import {
  characterAfter,
  characterBefore,
  columnOf,
  type Draft,
  lineBeside,
  lineEnd,
  lineStart,
  replaced,
  transposed,
  withInserted,
  wordAfter,
  wordBefore,
} from "./draft.ts";
import { type Editor, edited, moved } from "./editor-state.ts";
import type { Key } from "./keys.ts";
import { recalled, searched } from "./recall.ts";
import { indented } from "./structure.ts";

type Action = (editor: Editor) => Editor;
type Target = (draft: Draft) => number;

function moveTo(target: Target): Action {
  return (editor) => moved(editor, target(editor.draft));
}

function deleteTo(target: Target): Action {
  return (editor) => {
    const { draft } = editor;
    const ends = [draft.cursor, target(draft)];
    return edited(editor, replaced(draft, Math.min(...ends), Math.max(...ends), ""));
  };
}

/** Kills in a row are put back together. */
function killTo(target: Target): Action {
  return (editor) => {
    const { text, cursor } = editor.draft;
    const end = target(editor.draft);
    if (end === cursor) return editor;
    const earlier = editor.recent.action === "kill" ? editor.killed : "";
    const killed =
      end < cursor ? text.slice(end, cursor) + earlier : earlier + text.slice(cursor, end);
    return { ...deleteTo(target)(editor), killed, recent: { action: "kill" } };
  };
}

function restOfLine(draft: Draft): number {
  return Math.max(lineEnd(draft), characterAfter(draft));
}

function moveVertically(direction: -1 | 1): Action {
  return (editor) => {
    const column = editor.recent.column ?? columnOf(editor.draft);
    const cursor = lineBeside(editor.draft, direction, column);
    if (cursor === undefined) return recalled(editor, direction);
    return { ...moved(editor, cursor), recent: { column } };
  };
}

/** A word is undone as a whole. */
function typed(editor: Editor, text: string): Editor {
  const draft = withInserted(editor.draft, text);
  const continuesWord = editor.recent.action === "type" && text !== " ";
  const next = continuesWord ? { ...editor, draft } : edited(editor, draft);
  return { ...next, recent: { action: "type" } };
}

const undo: Action = (editor) => ({
  ...editor,
  draft: editor.undoable.at(-1) ?? editor.draft,
  undoable: editor.undoable.slice(0, -1),
  recent: {},
});

const deleteOrClose: Action = (editor) =>
  editor.draft.text === "" ? { ...editor, ending: "closed" } : deleteTo(characterAfter)(editor);

const enter: Action = (editor) => ({ ...editor, ending: "entered" });

const BINDINGS: readonly (readonly [keys: string, action: Action])[] = [
  ["left ctrl+b", moveTo(characterBefore)],
  ["right ctrl+f", moveTo(characterAfter)],
  ["alt+b alt+left ctrl+left", moveTo(wordBefore)],
  ["alt+f alt+right ctrl+right", moveTo(wordAfter)],
  ["home ctrl+a", moveTo(lineStart)],
  ["end ctrl+e", moveTo(lineEnd)],
  ["alt+< ctrl+home", moveTo(() => 0)],
  ["alt+> ctrl+end", moveTo(({ text }) => text.length)],
  ["up ctrl+p", moveVertically(-1)],
  ["down ctrl+n", moveVertically(1)],
  ["pageup alt+p", (editor) => recalled(editor, -1)],
  ["pagedown alt+n", (editor) => recalled(editor, 1)],
  ["ctrl+r", (editor) => ({ ...editor, search: { query: "", isFound: true }, recent: {} })],
  ["backspace", deleteTo(characterBefore)],
  ["delete", deleteTo(characterAfter)],
  ["ctrl+d", deleteOrClose],
  ["ctrl+w alt+backspace", killTo(wordBefore)],
  ["alt+d ctrl+delete", killTo(wordAfter)],
  ["ctrl+u", killTo(lineStart)],
  ["ctrl+k", killTo(restOfLine)],
  ["ctrl+y", (editor) => edited(editor, withInserted(editor.draft, editor.killed))],
  ["ctrl+t", (editor) => edited(editor, transposed(editor.draft))],
  ["ctrl+_", undo],
  ["ctrl+c", (editor) => ({ ...editor, ending: "cancelled" })],
  ["enter", enter],
];

const ACTIONS: ReadonlyMap<string, Action> = new Map(
  BINDINGS.flatMap(([keys, action]) => keys.split(" ").map((key) => [key, action] as const)),
);

function withNewLine(editor: Editor): Editor {
  return edited(editor, indented(withInserted(editor.draft, "\n")));
}

function afterTab(editor: Editor, vocabulary: Vocabulary): Editor {
  const { text, cursor } = editor.draft;
  const start = lineStart(editor.draft);
  const isInIndentation = text !== "" && text.slice(start, cursor).trim() === "";
  if (isInIndentation) return edited(editor, indented(editor.draft));
  const { draft, choices } = completed(editor.draft, vocabulary);
  return { ...edited(editor, draft), recent: { choices } };
}

function codeKey(editor: Editor, { name }: Key, vocabulary: Vocabulary): Editor | undefined {
  if (name === "tab") return afterTab(editor, vocabulary);
  if (name === "ctrl+o") return moved(withNewLine(editor), editor.draft.cursor);
  const breaksLine = name === "alt+enter" || (name === "enter" && !isComplete(editor.draft.text));
  return breaksLine ? withNewLine(editor) : undefined;
}

/** With a vocabulary the entry is code; without one it is a line of plain text. */
export function afterKey(editor: Editor, key: Key, vocabulary?: Vocabulary): Editor {
  if (editor.search) {
    const next = searched(editor, editor.search.query, key);
    return next ?? afterKey({ ...editor, search: undefined }, key, vocabulary);
  }
  if (key.name === "text") return typed(editor, key.text ?? "");
  if (key.name === "paste") return edited(editor, withInserted(editor.draft, key.text ?? ""));
  const asCode = vocabulary && codeKey(editor, key, vocabulary);
  return asCode ?? ACTIONS.get(key.name)?.(editor) ?? editor;
}
