// One file in CodeMirror. It closes no bracket and no quote, so code comes out as it was typed.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { withoutMark } from "../../../../liscript/tooling.ts";
import { type Document, fileOf } from "../files/documents.ts";
import type { Painting } from "../painter/painter.tsx";
import type { Problem } from "../problems.ts";
import { assistance, type Vocabulary } from "./assistance.ts";
import { changesPainter, closePainter, handles, isPainting } from "./handles.ts";
import { LISCRIPT } from "./language.ts";
import { problemMarks, syntaxMarks } from "./marks.ts";

export const PAUSE_IN_TYPING = 400;

interface Props {
  readonly document: Document;
  readonly problems: readonly Problem[];
  readonly vocabulary: Vocabulary;
  onChange(text: string): void;
  /** Undefined when the painter closes. */
  onPaint(painting: Painting | undefined): void;
  /** The selection is empty if there is none. */
  onRun(selection: string): void;
}

/** With blanks for all that comes before it, so that its errors have their places in the file. */
function selectionInPlace(state: EditorState): string {
  const { from, to, empty } = state.selection.main;
  return empty ? "" : state.sliceDoc(0, from).replace(/[^\n]/gu, " ") + state.sliceDoc(from, to);
}

function extensionsFor(latest: () => Props): Extension {
  const run = ({ state }: EditorView): boolean => {
    latest().onRun(selectionInPlace(state));
    return true;
  };
  return [
    lineNumbers(),
    lintGutter(),
    history(),
    highlightSpecialChars(),
    bracketMatching(),
    LISCRIPT,
    assistance(() => latest().vocabulary),
    handles(() => latest().vocabulary.program),
    keymap.of([
      { key: "Mod-Enter", run },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
    EditorView.updateListener.of((update) => {
      if (!changesPainter(update)) return;
      const takesFocus = update.transactions.some((each) => each.isUserEvent("select.paint"));
      latest().onPaint(isPainting(update.state) ? { view: update.view, takesFocus } : undefined);
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      const text = docChanged && state.doc.toString();
      if (text !== false && text !== latest().document.text) latest().onChange(text);
    }),
  ];
}

function showMarks(view: EditorView, { document, problems }: Props): void {
  const { doc } = view.state;
  const marks = [...syntaxMarks(doc), ...problemMarks(doc, fileOf(document), problems)];
  const distinct = new Map<string, Diagnostic>(
    marks.map((mark) => [mark.from + mark.message, mark]),
  );
  view.dispatch(setDiagnostics(view.state, [...distinct.values()]));
}

/** A file's undo history, cursor and scrolling, which last while other files and pages are shown. */
interface Editing {
  props: Props;
  state: EditorState;
  scrollTo?: StateEffect<unknown>;
}

const EDITINGS = new WeakMap<Document, Editing>();

function editingFor(props: Props): Editing {
  const { document } = props;
  const editing: Editing = EDITINGS.get(document) ?? {
    props,
    state: EditorState.create({
      doc: document.text,
      extensions: extensionsFor(() => editing.props),
    }),
  };
  EDITINGS.set(document, editing);
  editing.props = props;
  return editing;
}

export function Editor(props: Props): JSX.Element {
  const { text, name } = props.document;
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const editing = editingFor(props);

  useLayoutEffect(() => {
    const { state, scrollTo } = editing;
    const created = new EditorView({ state, scrollTo, parent: box.current as HTMLElement });
    view.current = created;
    // There is nothing to do with an empty file but to type in it.
    if (withoutMark(text) === "") {
      created.dispatch({ selection: { anchor: state.doc.length } });
      created.focus();
    }
    return () => {
      closePainter(created);
      editing.state = created.state;
      editing.scrollTo = created.scrollSnapshot();
      created.destroy();
    };
  }, [editing]);

  // Another page may have changed the file, or Solve may have added to it.
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const shown = editor.state.doc.toString();
    if (shown === text) return;
    const from = text.startsWith(shown) ? shown.length : 0;
    editor.dispatch({
      changes: { from, to: shown.length, insert: text.slice(from) },
      effects: from > 0 ? EditorView.scrollIntoView(text.length, { y: "center" }) : [],
    });
  }, [editing, text]);

  useEffect(() => {
    const mark = (): void => showMarks(view.current as EditorView, editing.props);
    const timer = setTimeout(mark, PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [editing, text, name, props.problems.map((problem) => problem.text).join()]);

  return <div class="bench-editor" ref={box} />;
}
