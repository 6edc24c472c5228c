// The terminal device: taking it over, reading it, and giving it back as it was.
import { openSync, writeSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { Size } from "../../../common/size.ts";
import { UserError } from "../../../common/user-error.ts";
import { decodeInput, decodeLeftover, type TerminalEvent } from "./decode-input.ts";

// Alternate screen, no cursor, no wrapping, focus reports.
const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h";
const LEAVE_SCREEN = "\x1b[?2026l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
const STOP_FOCUS_REPORTS = "\x1b[?1004l";
// Presses, drags and releases, in the SGR encoding.
const START_MOUSE_REPORTS = "\x1b[?1002h\x1b[?1006h";
const STOP_MOUSE_REPORTS = "\x1b[?1002l\x1b[?1006l";
const ASK_KEYBOARD_FLAGS = "\x1b[?u";
const ASK_BACKGROUND = "\x1b]11;?\x1b\\";
const ASK_DEVICE_ATTRIBUTES = "\x1b[c";
// Kitty keyboard protocol: unambiguous keys (1), releases (2), layout (4), for every key (8), with
// the text that it types (16).
const PUSH_KEYBOARD_FLAGS = "\x1b[>31u";
const POP_KEYBOARD_FLAGS = "\x1b[<u";
const FLAGS_FOR_RELEASES = 2 | 8;

// Only waiting tells a lone Esc from the start of a sequence. A begun sequence may take longer.
const ESCAPE_WAIT_MS = 40;
const SEQUENCE_WAIT_MS = 500;
const DRAIN_WAIT_MS = 200;

const NEEDS_TERMINAL = "this needs an interactive terminal";

/** The keyboard is still there when standard input is a piped file. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync("/dev/tty", "r"));
  } catch {
    throw new UserError(`${NEEDS_TERMINAL}, and there is no keyboard`);
  }
}

export function hasScreen(): boolean {
  return process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

export class Terminal {
  /** Whether a key press will be followed by its release. */
  reportsReleases = false;

  readonly #keyboard: ReadStream;
  readonly #listener: (events: readonly TerminalEvent[]) => void;
  #state: "left" | "entered" | "draining" = "left";
  #pushedFlags = false;
  #reportsMouse = false;
  #rest = "";
  #restTimer: NodeJS.Timeout | undefined;
  #drained: (() => void) | undefined;

  /** `closed` is called when the terminal goes away. */
  constructor(listener: (events: readonly TerminalEvent[]) => void, closed: () => void) {
    if (!hasScreen()) throw new UserError(`${NEEDS_TERMINAL}, and standard output is not one`);
    this.#listener = listener;
    this.#keyboard = openKeyboard();
    this.#keyboard.setEncoding("utf8");
    this.#keyboard.on("data", (chunk: string) => this.#read(chunk));
    this.#keyboard.on("end", closed).on("error", closed);
  }

  get size(): Size {
    // A serial line reports no size.
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  get isEntered(): boolean {
    return this.#state === "entered";
  }

  enter(): void {
    // First, because in a background job this stops the process until it is in front again.
    this.#keyboard.setRawMode(true);
    this.#keyboard.resume();
    this.#state = "entered";
    process.stdout.write(ENTER_SCREEN + ASK_KEYBOARD_FLAGS + ASK_BACKGROUND);
  }

  /** While this is on, the terminal's own text selection needs Shift. */
  reportMouse(isWanted: boolean): void {
    if (isWanted === this.#reportsMouse || !this.isEntered) return;
    this.#reportsMouse = isWanted;
    process.stdout.write(isWanted ? START_MOUSE_REPORTS : STOP_MOUSE_REPORTS);
  }

  /** Leaves once the terminal has sent all it had, so that no late report reaches the shell. */
  async leave(): Promise<void> {
    if (this.#state !== "entered") return;
    this.#state = "draining";
    process.stdout.write(this.#stopReports() + ASK_DEVICE_ATTRIBUTES);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, DRAIN_WAIT_MS);
      this.#drained = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.leaveAtOnce();
  }

  /** Safe to call twice, from an exit listener, and on a terminal that has closed. */
  leaveAtOnce(): void {
    if (this.#state === "left") return;
    this.#state = "left";
    clearTimeout(this.#restTimer);
    this.#rest = "";
    try {
      writeSync(process.stdout.fd, this.#stopReports() + LEAVE_SCREEN);
      this.#keyboard.setRawMode(false);
    } catch {
      // The terminal is gone, and with it the need to restore it.
    }
    this.#keyboard.pause();
  }

  /** Each screen has its own stack of keyboard flags, so this must come before the switch back. */
  #stopReports(): string {
    const pop = this.#pushedFlags ? POP_KEYBOARD_FLAGS : "";
    const mouse = this.#reportsMouse ? STOP_MOUSE_REPORTS : "";
    this.#pushedFlags = false;
    this.#reportsMouse = false;
    this.reportsReleases = false;
    return pop + mouse + STOP_FOCUS_REPORTS;
  }

  #read(chunk: string): void {
    clearTimeout(this.#restTimer);
    const { events, rest } = decodeInput(this.#rest + chunk);
    this.#rest = rest;
    if (rest !== "") {
      const wait = rest.length <= 2 ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      this.#restTimer = setTimeout(() => {
        this.#rest = "";
        this.#deliver(decodeLeftover(rest));
      }, wait);
    }
    this.#deliver(events);
  }

  #deliver(events: readonly TerminalEvent[]): void {
    if (this.#state !== "entered") {
      if (events.some((event) => event.kind === "device-attributes")) this.#drained?.();
      return;
    }
    for (const event of events) {
      if (event.kind === "keyboard-flags") this.#negotiateKeyboard(event.flags);
    }
    this.#listener(events);
  }

  /** The first answer shows that the protocol exists; the second, which flags were accepted. */
  #negotiateKeyboard(flags: number): void {
    if (this.#pushedFlags) {
      this.reportsReleases = (flags & FLAGS_FOR_RELEASES) === FLAGS_FOR_RELEASES;
      return;
    }
    this.#pushedFlags = true;
    process.stdout.write(PUSH_KEYBOARD_FLAGS + ASK_KEYBOARD_FLAGS);
  }
}
