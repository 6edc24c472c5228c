// Loaded into the command with `node -r`. Time then passes only when a test says so, by typing the
// character FIRST_MARK + milliseconds. That keeps time and keys in the order in which they were sent.
const { ReadStream } = require("node:tty");

const FIRST_MARK = 0xf0000;
const MARK = /([\u{f0000}-\u{ffffd}])/u;
/** A terminal shows nothing of it. It follows all that was drawn in that time. */
const RECEIPT = "\x1b]7777;\x07";

const real = { setTimeout, clearTimeout, emit: ReadStream.prototype.emit };
const timers = new Set();
let now = 0;
let keyboard;

process.uptime = () => now / 1000;

globalThis.setTimeout = (callback, milliseconds = 0, ...args) => {
  // No mark can arrive while the shell has the keyboard.
  if (!keyboard?.isRaw) return real.setTimeout(callback, milliseconds, ...args);
  const timer = { due: now + Math.max(milliseconds, 1), run: () => callback(...args) };
  timer.unref = () => timer;
  timers.add(timer);
  return timer;
};

globalThis.clearTimeout = (timer) => {
  if (!timers.delete(timer)) real.clearTimeout(timer);
};

function runUntil(end) {
  for (;;) {
    const [next] = [...timers].sort((a, b) => a.due - b.due);
    if (!next || next.due > end) break;
    timers.delete(next);
    now = next.due;
    next.run();
  }
  now = end;
}

const { setRawMode } = ReadStream.prototype;
ReadStream.prototype.setRawMode = function (isRaw) {
  keyboard = this;
  return setRawMode.call(this, isRaw);
};

ReadStream.prototype.emit = function (event, ...args) {
  if (event !== "data") return real.emit.call(this, event, ...args);
  for (const part of String(args[0]).split(MARK)) {
    if (MARK.test(part)) {
      runUntil(now + part.codePointAt(0) - FIRST_MARK);
      process.stdout.write(RECEIPT);
    } else if (part !== "") real.emit.call(this, event, part);
  }
  return true;
};
