// The worker's side: one environment, in which the evaluations of all tabs take turns.

import { Fault } from "../../../liscript/extending.ts";
import {
  createCompiler,
  Environment,
  type EnvironmentOptions,
  formatError,
  formatWarning,
  type Thread,
} from "../../../liscript/running.ts";
import { listOf } from "../../../liscript/values.ts";
import { IMAGE_CLASSES } from "./images.ts";
import type { Activity, Piece, Request, Update } from "./protocol.ts";
import { Screen } from "./screen.ts";
import { swingClasses } from "./swing.ts";
import { appended } from "./transcript.ts";
import { Button, Choice, SwingWindow } from "./widgets.ts";

const MEMORY_BYTES = 256 * 2 ** 20;
const SLICE = 20_000;
const OUTBOX_BYTES = 2 ** 16;
const MILLISECONDS_PER_TURN = 15;
/** How long windows wait for a busy program, which may be halfway through a picture. */
const MILLISECONDS_FOR_A_PICTURE = 150;
const MOST_EVALUATIONS = 32;
const LONGEST_VALUE = 5000;
const MOST_NAMES = 2000;

interface Evaluation {
  readonly tab: number;
  readonly thread: Thread;
  wakesAt: number;
}

export class Engine {
  readonly #environment: Environment;
  readonly #screen = new Screen();
  readonly #evaluations = new Set<Evaluation>();
  /** Each tab that has news, with its unsent output. */
  readonly #news = new Map<number, Piece[]>();
  readonly #send: (update: Update) => void;
  /** It never runs. It holds the open windows, so that they count as memory. */
  #keeper: Thread;
  #currentTab = 0;
  #handled = 0;
  #isPageReady = true;
  #screenSentAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    platform: Pick<EnvironmentOptions, "clock" | "newSeed">,
    send: (update: Update) => void,
  ) {
    const swing = swingClasses({
      setVisible: (frame, isVisible) => this.#setVisible(frame, isVisible),
      currentTab: () => this.#currentTab,
    });
    this.#environment = new Environment({
      ...platform,
      memoryBytes: MEMORY_BYTES,
      compiler: createCompiler(),
      classes: [...IMAGE_CLASSES, ...swing],
    });
    this.#keeper = this.#environment.newThread(false);
    this.#send = send;
  }

  handle(request: Request): void {
    if (request.kind === "shown") this.#isPageReady = true;
    else this.#handled++;
    if ("tab" in request) this.#tell(request.tab);
    if (request.kind === "evaluate")
      this.#begin(request.tab, this.#environment.start(request.source, true));
    else if (request.kind === "answer") this.#reader(request.tab)?.answer(request.line);
    else if (request.kind === "stop")
      for (const thread of this.#threadsOf(request.tab)) thread.interrupt();
    else if ("id" in request) this.#useWidget(request);
    this.#takeTurn();
  }

  #setVisible(frame: SwingWindow, isVisible: boolean): void {
    this.#screen.setVisible(frame, isVisible);
    this.#keeper.value = listOf([...this.#screen.frames]);
  }

  /** The memory limit ends whichever thread holds the most, and that may be the keeper. */
  #dropWindows(running: Thread): void {
    this.#screen.frames = [];
    this.#keeper = this.#environment.newThread(false);
    running.fail(new Fault("out of memory: the windows held too much, and were closed", "memory"));
  }

  #useWidget(request: Extract<Request, { id: number }>): void {
    const widget = this.#screen.find(request.id);
    if (widget instanceof SwingWindow) this.#setVisible(widget, false);
    if (widget instanceof Choice && request.kind === "select") widget.selected = request.index;
    if (!(widget instanceof Button && widget.isEnabled && widget.fields[0])) return;
    if (this.#evaluations.size < MOST_EVALUATIONS)
      this.#begin(widget.tab, this.#environment.call(widget.fields[0], []));
    else
      this.#tell(widget.tab, { kind: "note", text: "A click was dropped: too much is running." });
  }

  #begin(tab: number, thread: Thread): void {
    thread.outbox.capacity = OUTBOX_BYTES;
    this.#evaluations.add({ tab, thread, wakesAt: 0 });
    this.#tell(tab);
  }

  #threadsOf(tab: number): Thread[] {
    return [...this.#evaluations].flatMap((other) => (other.tab === tab ? other.thread : []));
  }

  #reader(tab: number): Thread | undefined {
    return this.#threadsOf(tab).find(({ status }) => status.kind === "reading");
  }

  #activityOf(tab: number): Activity {
    if (this.#reader(tab)) return "reading";
    return this.#threadsOf(tab).length > 0 ? "running" : "idle";
  }

  #tell(tab: number, ...pieces: Piece[]): void {
    this.#news.set(tab, appended(this.#news.get(tab) ?? [], pieces));
  }

  /** Evaluates for a moment, and then leaves time for requests such as `stop`. */
  #takeTurn(): void {
    clearTimeout(this.#timer);
    const end = performance.now() + MILLISECONDS_PER_TURN;
    for (let now = performance.now(); now < end; now = performance.now()) {
      const next = [...this.#evaluations].find((evaluation) => dueAt(evaluation) <= now);
      if (!next) break;
      this.#runSlice(next);
    }
    const wait = Math.min(...[...this.#evaluations].map(dueAt)) - performance.now();
    if (wait < Infinity) this.#timer = setTimeout(() => this.#takeTurn(), Math.ceil(wait));
    if (this.#isPageReady) this.#publish(wait <= 0);
  }

  #runSlice(evaluation: Evaluation): void {
    const { tab, thread } = evaluation;
    this.#currentTab = tab;
    try {
      thread.run(SLICE);
    } catch (bug) {
      // The thread has failed and will say so. The other tabs go on.
      console.error(bug);
    }
    if (this.#keeper.hasEnded) this.#dropWindows(thread);
    const { status } = thread;
    // Adding it again puts it behind the others.
    this.#evaluations.delete(evaluation);
    if (!thread.hasEnded) this.#evaluations.add(evaluation);
    if (status.kind === "sleeping") evaluation.wakesAt = performance.now() + status.milliseconds;
    const pieces = takePieces(thread);
    if (pieces.length > 0 || thread.hasEnded || status.kind === "reading")
      this.#tell(tab, ...pieces);
  }

  #publish(isBusy: boolean): void {
    const now = performance.now();
    const showsScreen = !isBusy || now - this.#screenSentAt > MILLISECONDS_FOR_A_PICTURE;
    if (showsScreen) this.#screenSentAt = now;
    const screen = showsScreen ? this.#screen.takeUpdate() : undefined;
    if (!screen && this.#news.size === 0) return;
    const tabs = Array.from(this.#news, ([id, pieces]) => ({
      id,
      pieces,
      activity: this.#activityOf(id),
    }));
    this.#news.clear();
    this.#isPageReady = false;
    const names = tabs.length > 0 ? this.#names() : undefined;
    this.#send({ tabs, screen, names, handled: this.#handled });
  }

  #names(): string[] {
    const names: string[] = [];
    for (const [name] of this.#environment.globals.definitions())
      if (names.push(name) === MOST_NAMES) break;
    return names;
  }
}

function dueAt({ thread: { status }, wakesAt }: Evaluation): number {
  if (status.kind === "reading") return Infinity;
  return status.kind === "sleeping" ? wakesAt : 0;
}

function takePieces({ outbox, status }: Thread): Piece[] {
  const pieces = outbox
    .take()
    .map(
      (item): Piece =>
        item.kind === "warning"
          ? { kind: "warning", text: formatWarning(item.warning) }
          : { kind: "output", text: item.text },
    );
  if (status.kind === "failed" && status.error.kind === "interrupted")
    pieces.push({ kind: "note", text: "Stopped. The definitions are kept." });
  else if (status.kind === "failed")
    pieces.push({ kind: "error", text: formatError(status.error) });
  else if (status.kind === "done" && status.text !== undefined) {
    const cut = status.text.length > LONGEST_VALUE ? "..." : "";
    pieces.push({ kind: "value", text: status.text.slice(0, LONGEST_VALUE) + cut });
  }
  return pieces;
}
