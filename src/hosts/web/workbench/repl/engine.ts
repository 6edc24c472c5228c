// The worker's side: one environment, in which the evaluations of all tabs take turns.

import { ReplGame } from "../../../../cartridge/repl/repl-game.ts";
import { UserError } from "../../../../common/user-error.ts";
import { Fault } from "../../../../liscript/extending.ts";
import {
  createCompiler,
  Environment,
  type EnvironmentOptions,
  Scheduler,
  type Task,
  type Thread,
  type Written,
} from "../../../../liscript/running.ts";
import { NEWEST_EDITION } from "../../../../liscript/tooling.ts";
import { listOf, sketch } from "../../../../liscript/values.ts";
import { helpFor } from "../../../../repl/help.ts";
import { gridLines } from "../../../../rooms/play/frame-text.ts";
import { errorProblem, plainProblem, warningProblem } from "../problems.ts";
import { IMAGE_CLASSES } from "../windows/images.ts";
import { Screen } from "../windows/screen.ts";
import { swingClasses } from "../windows/swing.ts";
import { Button, Choice, SwingWindow } from "../windows/widgets.ts";
import { MANUAL } from "./manual.ts";
import type { Activity, EvaluationRequest, Piece, Request, Update } from "./protocol.ts";
import { appended } from "./transcript.ts";

const MEMORY_BYTES = 256 * 2 ** 20;
const SLICE = 20_000;
const OUTBOX_BYTES = 2 ** 16;
const MILLISECONDS_PER_TURN = 15;
/** How long windows wait for a busy program, which may be halfway through a picture. */
const MILLISECONDS_FOR_A_PICTURE = 150;
const MOST_EVALUATIONS = 32;
const LONGEST_VALUE = 5000;
const MOST_NAMES = 2000;

interface Evaluation extends Task {
  readonly tab: number;
  /** The file whose run began it, or made the window in which it was clicked. */
  readonly program: string | undefined;
  /** That file has been run again. */
  isReplaced?: boolean;
}

export class Engine {
  readonly #environment: Environment;
  readonly #game: ReplGame;
  readonly #screen = new Screen();
  readonly #scheduler = new Scheduler<Evaluation>({
    slice: SLICE,
    output: { when: "streamed", bytes: OUTBOX_BYTES },
    now: () => performance.now(),
    afterSlice: ({ thread }) => this.#dropWindowsIfTooLarge(thread),
    onOutput: ({ tab }, written) => this.#tell(tab, ...written.map(pieceFor)),
    onRead: ({ tab }) => this.#tell(tab),
    onEnd: ({ tab, thread, isReplaced }) =>
      this.#tell(tab, ...(isReplaced ? [] : endingOf(thread, this.#game))),
  });
  /** Each tab that has news, with its unsent output. */
  readonly #news = new Map<number, Piece[]>();
  readonly #send: (update: Update) => void;
  /** It never runs. It holds the open windows, so that they count as memory. */
  #keeper: Thread;
  #handled = 0;
  #isPageReady = true;
  #screenSentAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    platform: Pick<EnvironmentOptions, "clock" | "newSeed">,
    send: (update: Update) => void,
  ) {
    const swing = swingClasses({
      setVisible: (frame, isVisible) => {
        frame.program ??= this.#scheduler.current?.program;
        this.#setVisible(frame, isVisible);
      },
      currentTab: () => (this.#scheduler.current as Evaluation).tab,
    });
    this.#environment = new Environment({
      ...platform,
      edition: NEWEST_EDITION,
      memoryBytes: MEMORY_BYTES,
      compiler: createCompiler(),
      classes: [...IMAGE_CLASSES, ...swing],
    });
    this.#game = new ReplGame(this.#environment);
    this.#keeper = this.#environment.newThread(false);
    this.#send = send;
  }

  handle(request: Request): void {
    if (request.kind === "shown") this.#isPageReady = true;
    else this.#handled++;
    if ("tab" in request) this.#tell(request.tab);
    if (request.kind === "evaluate") this.#evaluate(request);
    else if (request.kind === "help") this.#reply(request.tab, () => this.#help(request.name));
    else if (request.kind === "option")
      this.#reply(request.tab, () => this.#game.setOption(request.typed));
    else if (request.kind === "answer") this.#answer(request.tab, request.line);
    else if (request.kind === "stop")
      for (const { thread } of this.#evaluationsOf(request.tab)) thread.interrupt();
    else if ("id" in request) this.#useWidget(request);
    this.#takeTurn();
  }

  #evaluate({ tab, source, edition, whole, program }: EvaluationRequest): void {
    // Programs with windows have had their own use for names such as frame and label.
    if (whole) this.#game.adopt(whole, edition ?? this.#environment.edition, "replaced");
    if (program !== undefined) this.#endRunOf(program);
    const thread = this.#environment.start(source, true, edition);
    // An entry that begins with a mark chooses the edition of later entries too.
    if (edition === undefined) this.#environment.edition = thread.edition;
    this.#begin({ tab, thread, program });
  }

  /** The new run takes over the program's globals, so the old one's windows and loops would act on those. */
  #endRunOf(program: string): void {
    for (const evaluation of this.#scheduler.tasks) {
      if (evaluation.program !== program) continue;
      evaluation.isReplaced = true;
      evaluation.thread.interrupt();
    }
    for (const frame of this.#screen.frames)
      if (frame.program === program) this.#setVisible(frame, false);
  }

  #help(name: string): string {
    const environment = this.#environment;
    const value = environment.globals.ownValue(name);
    return helpFor(name, {
      manual: MANUAL,
      edition: environment.edition,
      word: this.#game.wordNamed(name),
      ownValue: value === undefined ? undefined : sketch(value, LONGEST_VALUE),
      names: () => environment.names(),
    });
  }

  #reply(tab: number, command: () => string): void {
    try {
      this.#tell(tab, { kind: "output", text: `${command()}\n` });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#tell(tab, plainProblem(error.message));
    }
  }

  #setVisible(frame: SwingWindow, isVisible: boolean): void {
    this.#screen.setVisible(frame, isVisible);
    this.#keeper.value = listOf([...this.#screen.frames]);
  }

  /** The memory limit ends whichever thread holds the most, and that may be the keeper. */
  #dropWindowsIfTooLarge(running: Thread): void {
    if (!this.#keeper.hasEnded) return;
    this.#screen.frames = [];
    this.#keeper = this.#environment.newThread(false);
    running.fail(new Fault("out of memory: the windows held too much, and were closed", "memory"));
  }

  #useWidget(request: Extract<Request, { id: number }>): void {
    const widget = this.#screen.find(request.id);
    if (widget instanceof SwingWindow) this.#setVisible(widget, false);
    if (widget instanceof Choice && request.kind === "select") widget.selected = request.index;
    if (!(widget instanceof Button && widget.isEnabled && widget.fields[0])) return;
    if (this.#scheduler.tasks.length < MOST_EVALUATIONS)
      this.#begin({
        tab: widget.tab,
        thread: this.#environment.call(widget.fields[0], []),
        program: widget.window?.program,
      });
    else
      this.#tell(widget.tab, { kind: "note", text: "A click was dropped: too much is running." });
  }

  #begin(evaluation: Evaluation): void {
    this.#scheduler.add(evaluation);
    this.#tell(evaluation.tab);
  }

  #evaluationsOf(tab: number): Evaluation[] {
    return this.#scheduler.tasks.filter((evaluation) => evaluation.tab === tab);
  }

  #reader(tab: number): Evaluation | undefined {
    return this.#evaluationsOf(tab).find(({ thread }) => thread.status.kind === "reading");
  }

  #answer(tab: number, line: string): void {
    const reader = this.#reader(tab);
    if (reader) this.#scheduler.answer(reader, line);
  }

  #activityOf(tab: number): Activity {
    if (this.#reader(tab)) return "reading";
    return this.#evaluationsOf(tab).length > 0 ? "running" : "idle";
  }

  #tell(tab: number, ...pieces: Piece[]): void {
    this.#news.set(tab, appended(this.#news.get(tab) ?? [], pieces));
  }

  /** Evaluates for a moment, and then leaves time for requests such as `stop`. */
  #takeTurn(): void {
    clearTimeout(this.#timer);
    const end = performance.now() + MILLISECONDS_PER_TURN;
    try {
      this.#scheduler.run(() => performance.now() < end);
    } catch (bug) {
      // The thread has failed and will say so. The other tabs go on.
      console.error(bug);
    }
    const wait = this.#scheduler.nextRunAt - performance.now();
    if (wait < Infinity) this.#timer = setTimeout(() => this.#takeTurn(), Math.ceil(wait));
    if (this.#isPageReady) this.#publish(wait <= 0);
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
    this.#send({ tabs, screen, names, edition: this.#environment.edition, handled: this.#handled });
  }

  #names(): string[] {
    const names: string[] = [];
    for (const [name] of this.#environment.globals.definitions())
      if (names.push(name) === MOST_NAMES) break;
    return names;
  }
}

function pieceFor(item: Written): Piece {
  return item.kind === "warning"
    ? warningProblem(item.warning)
    : { kind: "output", text: item.text };
}

function endingOf({ status }: Thread, game: ReplGame): Piece[] {
  if (status.kind === "failed") {
    return status.error.kind === "interrupted"
      ? [{ kind: "note", text: "Stopped. The definitions are kept." }]
      : [errorProblem(game.pinpointed(status.error))];
  }
  if (status.kind !== "done" || status.text === undefined) return [];
  const text = game.show(status.value, gridLines) ?? status.text;
  const cut = text.length > LONGEST_VALUE ? "..." : "";
  return [{ kind: "value", text: text.slice(0, LONGEST_VALUE) + cut }];
}
