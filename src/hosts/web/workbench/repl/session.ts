// The page's side of the worker: the REPL tabs, and the windows as they were last sent.

import { type Edition, NEWEST_EDITION, type Source } from "../../../../liscript/tooling.ts";
import { describeWorkerFailure } from "../../load-failure.ts";
import { Observable } from "../../observable.ts";
import type { Program } from "../files/programs.ts";
import { type Problem, plainProblem } from "../problems.ts";
import type { ScreenUpdate, WindowView } from "../windows/views.ts";
import type { Activity, EvaluationRequest, Opening, Piece, Request, Update } from "./protocol.ts";
import { appended } from "./transcript.ts";

export const MOST_TABS = 8;
const MOST_PROBLEMS = 50;
const MOST_ENTRIES = 200;
const HELD = "it uses a file that came from a link; open that, and press Run if you trust it";

export interface Tab {
  readonly id: number;
  activity: Activity;
  pieces: readonly Piece[];
  history: readonly string[];
  draft: string;
  /** Which entry of the history is in the field, counted from the end. The new one is 0. */
  stepsBack: number;
  /** What was in the field at each other step, so that recalling loses nothing. */
  readonly draftsAside: Map<number, string>;
  /** Lines that were entered while it was running, which wait for their turn. */
  readonly typedAhead: string[];
  /** What Tab has offered for the draft. */
  choices: readonly string[];
  /** The number of its last request. An update from before that tells nothing of its activity. */
  lastRequest: number;
  /** The file that it is running whole, if that is what it was last asked. */
  program?: string | undefined;
}

export interface FileRun {
  readonly program: Program;
  /** Identifies a file that is run whole. */
  readonly id?: string;
  /** What is evaluated, if that is only a part of the program. */
  readonly selection?: Program;
}

export class Session extends Observable {
  tabs: Tab[] = [];
  current: Tab;
  names: readonly string[] = [];
  /** That of entries. */
  edition: Edition = NEWEST_EDITION;
  /** The errors and warnings since a file was last run. */
  problems: readonly Problem[] = [];
  windows: readonly WindowView[] = [];
  pictures = new Map<number, ImageData>();
  readonly #startWorker: () => Worker;
  /** Closed tabs whose evaluations have yet to stop. */
  readonly #closing = new Set<number>();
  #worker: Worker | undefined;
  #requests = 0;
  #tabsMade = 0;
  #entriesMade = 0;
  #seed: number | undefined;

  constructor(startWorker: () => Worker) {
    super();
    this.#startWorker = startWorker;
    this.current = this.addTab();
  }

  addTab(): Tab {
    const tab = this.#openTab(++this.#tabsMade, "idle");
    this.choose(tab);
    return tab;
  }

  #openTab(id: number, activity: Activity): Tab {
    const tab: Tab = {
      id,
      activity,
      pieces: [],
      history: [],
      draft: "",
      stepsBack: 0,
      draftsAside: new Map(),
      typedAhead: [],
      choices: [],
      lastRequest: 0,
    };
    this.tabs.push(tab);
    return tab;
  }

  choose(tab: Tab): void {
    this.current = tab;
    this.changed();
  }

  closeTab(tab: Tab): void {
    if (tab.activity !== "idle") this.#closing.add(tab.id);
    this.stop(tab);
    const index = this.tabs.indexOf(tab);
    this.tabs.splice(index, 1);
    this.choose(this.tabs[Math.max(index - 1, 0)] ?? this.addTab());
  }

  /** In the tab where it is still running, or else in the current tab, or if that is busy in another. */
  runFile(run: FileRun, description = run.program.source.name): void {
    const isRunningIt = ({ program, activity }: Tab): boolean =>
      activity !== "idle" && program !== undefined && program === run.id;
    const tab =
      this.tabs.find(isRunningIt) ??
      [this.current, ...this.tabs].find(({ activity }) => activity === "idle");
    if (!tab && this.tabs.length >= MOST_TABS) {
      this.show(this.current, { kind: "note", text: "Every tab is busy. Stop one first." });
      return;
    }
    this.current = tab ?? this.addTab();
    this.show(this.current, { kind: "note", text: `Running ${description}` });
    this.load(this.current, run);
  }

  load(tab: Tab, { program, id, selection = program }: FileRun): void {
    this.problems = [];
    const { edition, source: whole } = program;
    this.#evaluateProgram(tab, selection, { edition, whole, program: id });
  }

  #evaluateProgram(
    tab: Tab,
    { source, problem, isHeld }: Program,
    details: Pick<EvaluationRequest, "edition" | "whole" | "program">,
  ): void {
    const obstacle = isHeld ? plainProblem(HELD) : problem;
    if (!obstacle) {
      this.#start(tab, { kind: "evaluate", tab: tab.id, source, ...details });
      return;
    }
    this.problems = [obstacle];
    this.show(tab, obstacle);
  }

  /** Shows an entry or a command after its prompt, as the terminal does. Errors cite that number. */
  echo(tab: Tab, text: string): void {
    const prompt = `${this.#entriesMade + 1}> `;
    const laterPrompt = `${".".repeat(prompt.length - 1)} `;
    this.show(tab, { kind: "entry", text: prompt + text.replaceAll("\n", `\n${laterPrompt}`) });
    this.#remember(tab, text);
  }

  /** `withUsedFiles` finds what the entry uses. */
  evaluate(tab: Tab, text: string, withUsedFiles: (entry: Source) => Program): void {
    const entry = withUsedFiles({ name: `<${++this.#entriesMade}>`, text });
    this.#evaluateProgram(tab, entry, entry.used.length > 0 ? { whole: entry.source } : {});
  }

  setOption(tab: Tab, typed: string): void {
    this.#start(tab, { kind: "option", tab: tab.id, typed });
  }

  /** For a program that waits in `read`. */
  answer(tab: Tab, line: string): void {
    this.show(tab, { kind: "output", text: `${line}\n` });
    this.#start(tab, { kind: "answer", tab: tab.id, line });
    this.#remember(tab, line);
  }

  help(tab: Tab, name: string): void {
    this.#start(tab, { kind: "help", tab: tab.id, name });
  }

  #remember(tab: Tab, text: string): void {
    if (text !== "" && text !== tab.history.at(-1))
      tab.history = [...tab.history, text].slice(-MOST_ENTRIES);
  }

  stop(tab: Tab): void {
    if (tab.activity !== "idle") this.send({ kind: "stop", tab: tab.id });
  }

  /** The choice shows at once, without waiting for the worker. */
  select(choice: { readonly id: number; selected: number }, index: number): void {
    choice.selected = index;
    this.send({ kind: "select", id: choice.id, index });
  }

  /** Ends the worker. The next request starts a new one. */
  reset(note = "All definitions and windows are gone.", seed?: number): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#seed = seed;
    this.#requests = 0;
    this.#entriesMade = 0;
    this.edition = NEWEST_EDITION;
    this.#closing.clear();
    this.names = [];
    this.problems = [];
    this.windows = [];
    this.pictures = new Map();
    for (const tab of this.tabs) Object.assign(tab, { activity: "idle", lastRequest: 0 });
    this.show(this.current, { kind: "note", text: note });
  }

  send(request: Request): void {
    this.#worker ??= this.#connect();
    this.#worker.postMessage(request);
    this.#requests++;
  }

  #start(tab: Tab, request: Request): void {
    this.send(request);
    tab.activity = "running";
    tab.lastRequest = this.#requests;
    if (request.kind !== "answer") tab.program = "program" in request ? request.program : undefined;
  }

  show(tab: Tab, piece: Piece): void {
    tab.pieces = appended(tab.pieces, [piece]);
    this.changed();
  }

  #connect(): Worker {
    const worker = this.#startWorker();
    worker.postMessage({ seed: this.#seed } satisfies Opening);
    worker.addEventListener("error", (event) =>
      this.reset(
        describeWorkerFailure(
          event,
          "The evaluator failed, and its definitions are gone. Try again.",
        ),
      ),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<Update>) => {
      if (worker !== this.#worker) return;
      this.#take(data);
      requestAnimationFrame(() => worker.postMessage({ kind: "shown" } satisfies Request));
    });
    return worker;
  }

  #take({ tabs, names, edition, screen, handled }: Update): void {
    for (const { id, activity, pieces } of tabs) {
      if (this.#closing.has(id)) {
        if (activity === "idle") this.#closing.delete(id);
        continue;
      }
      const tab = this.tabs.find((open) => open.id === id) ?? this.#reopen(id, activity, pieces);
      if (!tab) continue;
      if (handled >= tab.lastRequest) tab.activity = activity;
      tab.pieces = appended(tab.pieces, pieces);
      for (const piece of pieces)
        if ("position" in piece) this.problems = [...this.problems, piece].slice(-MOST_PROBLEMS);
    }
    this.names = names ?? this.names;
    this.edition = edition;
    if (screen) this.#takeScreen(screen);
    this.changed();
  }

  /** A button outlives the tab that made it, which comes back when a click has something to show. */
  #reopen(id: number, activity: Activity, pieces: readonly Piece[]): Tab | undefined {
    return activity === "idle" && pieces.length === 0 ? undefined : this.#openTab(id, activity);
  }

  #takeScreen({ windows, imageIds, pictures }: ScreenUpdate): void {
    this.windows = windows;
    for (const { id, pixels } of pictures) this.pictures.set(id, pixels);
    const shown = new Set(imageIds);
    for (const id of this.pictures.keys()) if (!shown.has(id)) this.pictures.delete(id);
  }
}
