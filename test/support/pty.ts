// A real pseudo-terminal wired to a terminal emulator.
import { spawn } from "@lydell/node-pty";
import unicode11 from "@xterm/addon-unicode11";
import xterm from "@xterm/headless";
import { PATIENCE_MS } from "./patience.ts";

// These three are as in hand-clock.cjs.
const FIRST_MARK = 0xf0000;
const RECEIPT_CODE = 7777;
const RECEIPT = `\x1b]${RECEIPT_CODE};\x07`;

const STEP_MS = 100;
const MOST_STEPS = 600;

/** Typed at a command that has the hand clock, it lets up to a minute pass. */
export const timeMark = (milliseconds) => String.fromCodePoint(FIRST_MARK + milliseconds);

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
};

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function createEmulator(cols, rows) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  emulator.loadAddon(new unicode11.Unicode11Addon());
  emulator.unicode.activeVersion = "11";
  return emulator;
}

function screenLines(emulator) {
  const buffer = emulator.buffer.active;
  return Array.from({ length: emulator.rows }, (_, y) =>
    buffer
      .getLine(buffer.baseY + y)
      .translateToString()
      .trimEnd(),
  );
}

/** The emulator lacks the kitty keyboard protocol, so this plays the terminal's part in it. */
function offerKittyKeyboard(emulator, answer, acceptedFlags) {
  const stack = [0];
  const on = (prefix, handle) =>
    emulator.parser.registerCsiHandler({ prefix, final: "u" }, (parameters) => {
      handle(parameters);
      return true;
    });
  on("?", () => answer(`\x1b[?${stack.at(-1)}u`));
  on(">", ([flags]) => stack.push(flags & acceptedFlags));
  on("<", () => stack.pop());
}

export function openTerminal(file, args, options = {}) {
  const { cols = 80, rows = 24, env = {}, cwd, kittyFlags, background } = options;
  const emulator = createEmulator(cols, rows);
  const child = spawn(file, args, {
    cols,
    rows,
    cwd,
    name: env.TERM ?? "xterm-256color",
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", COLORTERM: "truecolor", ...env },
  });
  let ending = null;
  let written = "";
  let receipts = 0;
  const type = (keys) => {
    if (!ending) child.write(keys);
  };
  const shows = (wanted) => {
    // A real terminal shows nothing of a synchronized update before its end.
    if (emulator.modes.synchronizedOutputMode) return false;
    if (typeof wanted === "function") return wanted();
    const screen = terminal.screen();
    return typeof wanted === "string" ? screen.includes(wanted) : wanted.test(screen);
  };
  const terminal = {
    emulator,
    pid: child.pid,
    /** Everything that the program has written. */
    get output() {
      return written.replaceAll(RECEIPT, "");
    },
    type,
    lines: () => screenLines(emulator),
    screen: () => screenLines(emulator).join("\n"),
    cell: (x, y) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y).getCell(x),
    isOnShellScreen: () => emulator.buffer.active.type === "normal",
    /** Waits for text, a pattern or a condition. */
    async until(wanted) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!shows(wanted)) {
        if (Date.now() > deadline) throw new Error(`Never saw ${wanted}:\n${terminal.screen()}`);
        await sleep(5);
      }
    },
    /** With the hand clock: lets time pass after the keys so far, and waits until all is drawn. */
    async pass(milliseconds) {
      const before = receipts;
      type(timeMark(milliseconds));
      await terminal.until(() => receipts > before);
    },
    /** With the hand clock: lets time pass, for up to a minute, and stops it when that is seen. */
    async passUntil(wanted) {
      await terminal.pass(0);
      for (let steps = 0; !shows(wanted); steps++) {
        if (steps === MOST_STEPS) throw new Error(`Never saw ${wanted}:\n${terminal.screen()}`);
        await terminal.pass(STEP_MS);
      }
    },
    /** Waits for the program to end, and gives its status. */
    async ended() {
      await terminal.until(() => ending !== null);
      await new Promise((resolve) => emulator.write("", resolve));
      return ending.signal ? 128 + ending.signal : ending.exitCode;
    },
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    /** Closes the terminal's end, as closing its window does. */
    hangUp: () => child.destroy(),
    kill(signal = "SIGKILL") {
      if (!ending) child.kill(signal);
    },
  };
  child.onData((data) => {
    written += data;
    emulator.write(data);
  });
  child.onExit((event) => {
    ending = event;
  });
  emulator.onData(type);
  emulator.parser.registerOscHandler(RECEIPT_CODE, () => {
    receipts++;
    return true;
  });
  if (kittyFlags) offerKittyKeyboard(emulator, type, kittyFlags);
  if (background) {
    emulator.parser.registerOscHandler(11, () => {
      type(`\x1b]11;rgb:${background}\x1b\\`);
      return true;
    });
  }
  return terminal;
}
