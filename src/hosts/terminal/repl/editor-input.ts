// Entries from the editor: this joins the keyboard, the editor and the screen.
import type { Size } from "../../../common/size.ts";
import { namesDefinedIn } from "../../../repl/completion.ts";
import type { Theme } from "../drawing/theme.ts";
import type { Vocabulary } from "./completion.ts";
import { afterKey } from "./editor.ts";
import { type Editor, newEditor } from "./editor-state.ts";
import type { Input } from "./input.ts";
import { Keyboard } from "./keyboard.ts";
import { type Key, lineByLine } from "./keys.ts";
import { LiveArea } from "./live-area.ts";
import type { ProgramConsole } from "./program-console.ts";
import { answerView, codeView, type View } from "./view.ts";

export interface History {
  /** Oldest first. */
  readonly entries: readonly string[];
  add(entry: string): void;
}

export interface EditorInputOptions {
  readonly console: ProgramConsole;
  readonly theme: Theme;
  readonly history: History;
  readonly vocabulary: Vocabulary;
}

interface Editing {
  editor: Editor;
  readonly view: View;
  /** An answer to `read` has none. */
  readonly vocabulary: Vocabulary | undefined;
  ended(editor: Editor): void;
}

function windowSize(): Size {
  // A serial line reports no size.
  return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
}

export class EditorInput implements Input {
  readonly #options: EditorInputOptions;
  readonly #keyboard: Keyboard;
  readonly #area = new LiveArea();
  readonly #answers: string[] = [];
  readonly #redefined = new Set<string>();
  #typedAhead: Key[] = [];
  #editing: Editing | undefined;
  #evaluation: AbortController | undefined;
  #killed = "";

  constructor(options: EditorInputOptions) {
    this.#options = options;
    this.#keyboard = new Keyboard({
      keys: (keys) => {
        this.#typedAhead = this.#typedAhead.concat(keys);
        this.#takeKeys();
      },
      suspending: () => this.#leaveOnScreen(),
      resumed: () => this.#show(),
    });
    process.stdout.on("resize", () => this.#show());
  }

  async readEntry(prompt: string): Promise<string | undefined> {
    const { console, theme, history, vocabulary } = this.#options;
    await console.endLine();
    const names = {
      edition: vocabulary.edition(),
      known: new Set(vocabulary.names()),
      redefined: this.#redefined,
      wordNamed: vocabulary.wordNamed,
    };
    const view = codeView(prompt, theme, names);
    const { draft, ending } = await this.#edit(history.entries, view, vocabulary);
    if (ending === "closed") return undefined;
    if (ending === "cancelled") return "";
    if (draft.text.trim() !== "") history.add(draft.text.trimEnd());
    return draft.text;
  }

  async readLine(): Promise<string | undefined> {
    const { console, theme } = this.#options;
    const view = answerView(console.takeOverLine(windowSize().width), theme);
    const { draft, ending } = await this.#edit(this.#answers, view, undefined);
    if (ending === "cancelled") this.#evaluation?.abort();
    if (ending !== "entered") return undefined;
    if (draft.text !== "" && draft.text !== this.#answers.at(-1)) this.#answers.push(draft.text);
    return draft.text;
  }

  interruptibly<Result>(
    source: string,
    evaluate: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    for (const name of namesDefinedIn(source)) this.#redefined.add(name);
    this.#evaluation = new AbortController();
    return evaluate(this.#evaluation.signal).finally(() => {
      this.#evaluation = undefined;
    });
  }

  close(): void {
    this.#keyboard.release();
    this.#options.console.close();
  }

  #edit(history: readonly string[], view: View, vocabulary?: Vocabulary): Promise<Editor> {
    return new Promise((ended) => {
      this.#editing = { editor: newEditor(history, this.#killed), view, vocabulary, ended };
      this.#takeKeys();
    });
  }

  #takeKeys(): void {
    const editing = this.#editing;
    if (!editing) {
      this.#interruptIfAsked();
      return;
    }
    const keys = editing.vocabulary ? this.#typedAhead : this.#typedAhead.flatMap(asTyped);
    let taken = 0;
    for (const key of keys) {
      if (editing.editor.ending) break;
      if (key.name === "ctrl+l") process.stdout.write(this.#area.clearScreen());
      editing.editor = afterKey(editing.editor, key, editing.vocabulary);
      taken++;
    }
    this.#typedAhead = keys.slice(taken);
    if (editing.editor.ending) this.#finish(editing);
    else this.#show();
  }

  /** As in a shell, Ctrl+C discards what was typed before it. */
  #interruptIfAsked(): void {
    const at = this.#typedAhead.findLastIndex(({ name }) => name === "ctrl+c");
    if (at < 0 || !this.#evaluation) return;
    this.#typedAhead = this.#typedAhead.slice(at + 1);
    this.#evaluation.abort();
  }

  #finish({ editor, ended }: Editing): void {
    this.#leaveOnScreen();
    this.#editing = undefined;
    this.#killed = editor.killed;
    ended(editor);
    // A Ctrl+C that came together with Enter is meant for the evaluation that now starts.
    setImmediate(() => this.#interruptIfAsked());
  }

  #show(): void {
    if (!this.#editing) return;
    const { editor, view } = this.#editing;
    const window = windowSize();
    const notes = view.notes(editor, window.width);
    process.stdout.write(this.#area.show(view.entry(editor), notes, window));
  }

  #leaveOnScreen(): void {
    if (!this.#editing) return;
    const { editor, view } = this.#editing;
    process.stdout.write(this.#area.leave(view.entry(editor), windowSize()));
  }
}

/** Each pasted line answers one `read`. */
function asTyped(key: Key): Key[] {
  return key.name === "paste" ? lineByLine(key.text ?? "") : [key];
}
