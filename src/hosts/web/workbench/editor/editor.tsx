// One file in CodeMirror.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { assistance, type Vocabulary } from "./assistance.ts";
import { LISCRIPT } from "./language.ts";
import { reportMarks, syntaxMarks } from "./marks.ts";

export const PAUSE_IN_TYPING = 400;

interface Props {
  /** Another one is another file, with an undo history of its own. */
  readonly identity: object;
  readonly file: string;
  readonly text: string;
  readonly reports: readonly string[];
  readonly vocabulary: Vocabulary;
  onChange(text: string): void;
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
    closeBrackets(),
    LISCRIPT,
    assistance(() => latest().vocabulary),
    // Tab is left to the browser, so that the keyboard can leave the editor.
    keymap.of([
      { key: "Mod-Enter", run },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      const text = docChanged && state.doc.toString();
      if (text !== false && text !== latest().text) latest().onChange(text);
    }),
  ];
}

function showMarks(view: EditorView, { file, reports }: Props): void {
  const { doc } = view.state;
  const marks = [...syntaxMarks(doc), ...reportMarks(doc, file, reports)];
  const distinct = new Map<string, Diagnostic>(
    marks.map((mark) => [mark.from + mark.message, mark]),
  );
  view.dispatch(setDiagnostics(view.state, [...distinct.values()]));
}

export function Editor(props: Props): JSX.Element {
  const { identity, text, reports } = props;
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const states = useRef(new WeakMap<object, EditorState>());
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const state =
      states.current.get(identity) ??
      EditorState.create({ doc: text, extensions: extensionsFor(() => latest.current) });
    const created = new EditorView({ state, parent: box.current as HTMLElement });
    view.current = created;
    // There is nothing to do with an empty file but to type in it.
    if (state.doc.length === 0) created.focus();
    return () => {
      states.current.set(identity, created.state);
      created.destroy();
    };
  }, [identity]);

  // Another page may have changed the file.
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    if (doc.toString() !== text)
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [identity, text]);

  useEffect(() => {
    const mark = (): void => showMarks(view.current as EditorView, latest.current);
    const timer = setTimeout(mark, PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [identity, text, reports.join()]);

  return <div class="bench-editor" ref={box} />;
}
