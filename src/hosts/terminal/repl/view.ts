// How an editor looks, for code and for a program's `read`.
import { PLAIN_PEN } from "../drawing/pen.ts";
import type { Theme } from "../drawing/theme.ts";
import type { Editor } from "./editor-state.ts";
import { highlighted } from "./highlight.ts";
import { inLines, type Layout, type Row, rowOf } from "./layout.ts";
import { editorNotes, type Meanings, reminderFor } from "./notes.ts";

export interface View {
  /** Once the editor has ended, this is how the entry stays on the screen. */
  entry(editor: Editor): Layout;
  notes(editor: Editor, width: number): Row[];
}

export interface Names extends Meanings {
  readonly known: ReadonlySet<string>;
}

function asNotes(lines: readonly string[], theme: Theme): Row[] {
  return lines.map((text) => rowOf({ text, pen: theme.ink("gray") }));
}

function endingMark({ ending }: Editor): string {
  return ending === "cancelled" ? "^C" : "";
}

export function codeView(prompt: string, theme: Theme, names: Names): View {
  const { edition, known } = names;
  const prompts = {
    first: rowOf({ text: prompt, pen: theme.bold() }),
    later: rowOf({ text: `${".".repeat(prompt.length - 1)} `, pen: theme.ink("gray") }),
  };
  return {
    entry(editor) {
      const spans = highlighted(editor.draft, { theme, edition, known, marksPair: !editor.ending });
      const mark = { text: endingMark(editor), pen: PLAIN_PEN };
      return inLines([...spans, mark], editor.draft.cursor, prompts);
    },
    notes(editor, width) {
      const notes = editorNotes(editor, width);
      return asNotes(notes.length > 0 ? notes : reminderFor(editor.draft, names, width), theme);
    },
  };
}

export function answerView(prompt: string, theme: Theme): View {
  const prompts = { first: rowOf({ text: prompt, pen: PLAIN_PEN }), later: [] };
  return {
    entry(editor) {
      const span = { text: editor.draft.text + endingMark(editor), pen: PLAIN_PEN };
      return inLines([span], editor.draft.cursor, prompts);
    },
    notes: (editor, width) => asNotes(editorNotes(editor, width), theme),
  };
}
