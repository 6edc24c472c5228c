// The loop behind every full screen: keys and ticks in, changed cells out, and a clean way out.
import { constants } from "node:os";
import { type Bindings, boundTo, COMMANDS, firstKeys } from "../../arcade/bindings.ts";
import type { Size } from "../../common/size.ts";
import type { Appearance } from "./device/appearance.ts";
import type { KeyEvent, MouseEvent, TerminalEvent } from "./device/decode-input.ts";
import { Terminal } from "./device/terminal.ts";
import { Ticker } from "./device/ticker.ts";
import { paintChanges } from "./drawing/paint.ts";
import {
  above,
  centered,
  cropped,
  type Glyph,
  type Picture,
  paragraph,
} from "./drawing/picture.ts";
import { createTheme, type Theme } from "./drawing/theme.ts";
import { type Hint, hintLine } from "./drawing/widgets.ts";
import type { NextScene, Scene, Surroundings } from "./scene.ts";

type EndingSignal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT";

const ENDING_SIGNALS: readonly EndingSignal[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

// Long enough for the stop signal to land. The timer then fires as soon as the job goes on.
const STOP_WAIT_MS = 30;

const WAYS_OUT = ["menu", "back", "quit"];
const ONLY_QUIT: Bindings = COMMANDS.filter(({ name }) => name === "quit");

function tooSmallNotice(
  needed: Size,
  bindings: Bindings,
  { window, theme }: Surroundings,
): Picture {
  const hints = WAYS_OUT.map((name): Hint => [firstKeys(bindings, name), name]);
  const width = Math.max(needed.width, window.width);
  const height = Math.max(needed.height, window.height);
  const lines = [
    paragraph("Window too small", window.width, theme.bold("yellow")),
    paragraph(`Needs ${width}x${height}, has ${window.width}x${window.height}.`, window.width),
    hintLine(hints, theme, window.width),
  ];
  return cropped(above(lines, "center"), window);
}

/** The cell of a game's grid that is drawn nearest to a place in the window. */
function nearestCell(picture: Picture | null, x: number, y: number): Glyph["cell"] {
  let nearest: Glyph["cell"];
  let least = Infinity;
  for (const [row, glyphs] of picture?.rows.entries() ?? []) {
    for (const [column, { cell }] of glyphs.entries()) {
      const distance = Math.abs(column - x) + Math.abs(row - y);
      if (cell && distance < least) [nearest, least] = [cell, distance];
    }
  }
  return nearest;
}

class SceneLoop {
  readonly #terminal = new Terminal(
    (events) => this.#receive(events),
    () => process.exit(128 + constants.signals.SIGHUP),
  );
  readonly #ticker = new Ticker({
    rate: () => (this.#fits && this.#terminal.isEntered ? (this.#scene?.rate?.() ?? null) : null),
    tick: () => this.#scene?.tick?.(),
    ticked: () => (this.#scene?.isOver?.() ? this.#end() : this.#paint()),
  });
  readonly #appearance: Appearance;
  readonly #finished: () => void;
  readonly #unsubscribe: (() => void)[] = [];
  #scene: Scene | null;
  #theme: Theme;
  #shown: Picture | null = null;
  #fits = true;
  /** Events not yet handled. They pile up only while the next scene loads. */
  #waiting: TerminalEvent[] = [];
  #isLoading = false;
  #dragged: Glyph["cell"];

  constructor(scene: Scene, appearance: Appearance, finished: () => void) {
    this.#scene = scene;
    this.#appearance = appearance;
    this.#theme = createTheme(appearance);
    this.#finished = finished;
  }

  start(): void {
    // Ahead of other listeners, so that what they print lands on the shell's screen.
    this.#listen(process, "uncaughtException", () => this.#abandon());
    this.#listen(process, "exit", () => this.#abandon());
    for (const signal of ENDING_SIGNALS) this.#listen(process, signal, () => this.#end(signal));
    this.#listen(process, "SIGTSTP", this.#suspend);
    this.#listen(process.stdout, "resize", () => this.#repaint());
    this.#listen(process.stdout, "drain", () => this.#refresh());
    this.#terminal.enter();
    try {
      this.#scene?.open?.(() => this.#refresh());
      this.#repaint();
    } catch (error) {
      this.#abandon();
      throw error;
    }
  }

  #listen(emitter: NodeJS.EventEmitter, event: string, listener: () => void): void {
    emitter.prependListener(event, listener);
    this.#unsubscribe.push(() => emitter.off(event, listener));
  }

  get #surroundings(): Surroundings {
    const { size, reportsReleases } = this.#terminal;
    return { theme: this.#theme, window: size, reportsReleases };
  }

  #receive(events: readonly TerminalEvent[]): void {
    const queue = this.#waiting.concat(events);
    this.#waiting = [];
    for (const [index, event] of queue.entries()) {
      if (this.#isLoading) this.#waiting = queue.slice(index);
      if (this.#isLoading || !this.#terminal.isEntered) break;
      if (event.kind === "key") this.#key(event);
      if (event.kind === "mouse") this.#point(event);
      if (event.kind === "focus" && !event.focused) this.#scene?.interrupt?.();
      if (event.kind === "background" && event.light && this.#appearance.background === "auto") {
        this.#theme = createTheme({ ...this.#appearance, background: "light" });
      }
    }
    this.#refresh();
  }

  #key(event: KeyEvent): void {
    const pressed = event.action === "press" ? event.key : null;
    if (pressed === "ctrl+c") {
      if (this.#scene?.mayEnd?.() ?? true) this.#end("SIGINT");
    } else if (pressed === "ctrl+z") this.#suspend();
    else if (pressed === "ctrl+l") this.#shown = null;
    else if (this.#fits || (this.#scene?.bindings && this.#leadsAway(pressed))) {
      this.#show(this.#scene?.key(event, this.#surroundings) ?? null);
    } else if (this.#leadsAway(pressed)) this.#end();
  }

  /** A drag that leaves the grid is held at its edge, however fast it left. */
  #point({ phase, x, y }: MouseEvent): void {
    const shown = this.#shown;
    const under = shown?.rows[y]?.[x]?.cell;
    if (phase === "second") {
      if (under) this.#scene?.point?.(phase, under.x, under.y);
      return;
    }
    const dragged = this.#dragged && (under ?? nearestCell(shown, x, y) ?? this.#dragged);
    const cell = phase === "down" ? under : dragged;
    this.#dragged = phase === "up" ? undefined : cell;
    if (cell) this.#scene?.point?.(phase, cell.x, cell.y);
  }

  #leadsAway(key: string | null): boolean {
    return WAYS_OUT.includes(boundTo(this.#scene?.bindings ?? ONLY_QUIT, key ?? "") ?? "");
  }

  #show(next: NextScene): void {
    if (next instanceof Promise) {
      this.#isLoading = true;
      next.then((loaded) => {
        this.#isLoading = false;
        if (this.#scene) this.#show(loaded);
        this.#receive([]);
      });
      return;
    }
    if (next === this.#scene) return;
    if (next === null) {
      this.#end();
      return;
    }
    this.#closeScene();
    this.#scene = next;
    this.#fits = true;
    next.open?.(() => this.#refresh());
  }

  #closeScene(): void {
    const scene = this.#scene;
    this.#scene = null;
    this.#ticker.stop();
    scene?.close?.();
  }

  #repaint(): void {
    this.#shown = null;
    this.#refresh();
  }

  #refresh(): void {
    this.#paint();
    this.#terminal.reportMouse(this.#scene?.wantsPointer?.() ?? false);
    this.#ticker.update();
  }

  #paint(): void {
    // A terminal that has fallen behind gets the newest picture when it has caught up.
    if (!this.#scene || !this.#terminal.isEntered || process.stdout.writableNeedDrain) return;
    const surroundings = this.#surroundings;
    const { window } = surroundings;
    const picture = this.#scene.draw(surroundings);
    this.#fits = picture.width <= window.width && picture.height <= window.height;
    if (!this.#fits) this.#scene.interrupt?.();
    const bindings = this.#scene.bindings ?? ONLY_QUIT;
    const next = centered(
      this.#fits ? picture : tooSmallNotice(picture, bindings, surroundings),
      window,
    );
    const output = paintChanges(this.#shown, next);
    this.#shown = next;
    if (output !== "") process.stdout.write(output);
  }

  readonly #suspend = async (): Promise<void> => {
    if (!this.#terminal.isEntered || process.platform === "win32") return;
    this.#scene?.interrupt?.();
    this.#ticker.stop();
    await this.#terminal.leave();
    // Our listener replaces the default stop. The whole group stops, or a wrapper would hang.
    process.off("SIGTSTP", this.#suspend);
    process.kill(0, "SIGTSTP");
    await new Promise((resolve) => setTimeout(resolve, STOP_WAIT_MS));
    if (!this.#scene) return;
    process.on("SIGTSTP", this.#suspend);
    this.#terminal.enter();
    // A resize in the meantime was reported to the shell, not to us.
    process.kill(process.pid, "SIGWINCH");
    this.#repaint();
  };

  async #end(signal?: EndingSignal): Promise<void> {
    if (!this.#scene) return;
    this.#closeScene();
    await this.#terminal.leave();
    if (signal) process.exit(128 + constants.signals[signal]);
    this.#abandon();
    this.#finished();
  }

  #abandon(): void {
    try {
      this.#closeScene();
    } finally {
      this.#terminal.leaveAtOnce();
      // Last, because a closing terminal sends SIGHUP twice, and the second must not cut the save short.
      for (const unsubscribe of this.#unsubscribe.splice(0)) unsubscribe();
    }
  }
}

/** Shows scenes until one ends the program. Ctrl+C and signals end the process instead. */
export function runScenes(first: Scene, appearance: Appearance): Promise<void> {
  return new Promise((resolve) => new SceneLoop(first, appearance, resolve).start());
}
