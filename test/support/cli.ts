import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openTerminal } from "./pty.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const PLAYFOLD = join(ROOT, "dist/playfold.cjs");
/** For `node -r`. It stops the command's time, which a terminal's `pass` then moves. */
export const HAND_CLOCK = join(import.meta.dirname, "hand-clock.cjs");

/** A folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "playfold-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the built command without a terminal, in a home of its own. */
export function playfold(args, { input = "", env = {}, cwd = ROOT, home = scratchFolder() } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PLAYFOLD, ...args], {
    input,
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", PLAYFOLD_HOME: home, ...env },
  });
  return { status, stdout, stderr };
}

/** Runs any program in a terminal that is closed when the running test ends. */
export function inTerminal(file, args, { home = scratchFolder(), env = {}, ...options } = {}) {
  const terminal = openTerminal(file, args, {
    cwd: ROOT,
    ...options,
    env: { HOME: home, PLAYFOLD_HOME: home, ...env },
  });
  onTestFinished(() => terminal.kill());
  return Object.assign(terminal, { home });
}

/** Use `handClock` wherever time could change what the test looks for. */
export function playfoldInTerminal(args, { handClock = false, ...options } = {}) {
  const preload = handClock ? ["-r", HAND_CLOCK] : [];
  return inTerminal(process.execPath, [...preload, PLAYFOLD, ...args], options);
}
