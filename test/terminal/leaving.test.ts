// However a game ends, the shell gets its terminal back as it was, and the game is kept.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { HAND_CLOCK, inTerminal, PLAYFOLD, scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { PATIENCE_MS } from "../support/patience.ts";
import { KEYS, timeMark } from "../support/pty.ts";

const PLAY = `'${process.execPath}' -r '${HAND_CLOCK}' '${PLAYFOLD}' play snake`;

function savesIn(home) {
  const saves = join(home, "saves");
  return existsSync(saves) ? readdirSync(saves).filter((name) => name.endsWith(".json")) : [];
}

async function playInShell(command = PLAY, options = {}) {
  const shell = inTerminal("bash", ["--norc"], {
    kittyFlags: 15,
    env: { PS1: "ready> " },
    ...options,
  });
  await shell.until("ready>");
  shell.type(`${command}\r`);
  await shell.until("Length");
  await shell.until(() => shell.output.includes("\x1b[>31u"));
  // A game that has not begun is not saved.
  await shell.pass(500);
  return shell;
}

/** Gives the status of the shell's last command. */
async function expectCleanShell(shell) {
  await shell.until(() => shell.isOnShellScreen() && /ready> *\n*$/.test(shell.screen()));
  shell.type("status=$?; clear; stty -a; echo status $status.\r");
  await shell.until(/status \d+\./);
  expect(shell.screen()).toMatch(/\sicanon.*\secho\s/s);
  const last = (sequence) => shell.output.lastIndexOf(`\x1b[${sequence}`);
  expect(last("?25h")).toBeGreaterThan(last("?25l"));
  expect(last("<u")).toBeGreaterThan(last(">15u"));
  expect(last("<u")).toBeLessThan(last("?1049l"));
  expect(shell.emulator.modes).toMatchObject({ sendFocusMode: false, wraparoundMode: true });
  return Number(/status (\d+)\./.exec(shell.screen())[1]);
}

describe.skipIf(lacksProgram("bash"))("in a shell", () => {
  test.each([
    ["Q", "\x1b[113u\x1b[113;1:3u", 0],
    ["Ctrl+C", KEYS.ctrlC, 130],
    ["Ctrl+C in the kitty protocol", "\x1b[99;5u", 130],
  ])("%s", async (_, keys, status) => {
    const shell = await playInShell();
    shell.type(keys);
    expect(await expectCleanShell(shell)).toBe(status);
    expect(savesIn(shell.home)).toHaveLength(1);
  });

  test("SIGTERM", async () => {
    const shell = await playInShell(`sh -c "echo pid \\$\\$.; exec ${PLAY}"`);
    process.kill(Number(/pid (\d+)\./.exec(shell.output)[1]), "SIGTERM");
    expect(await expectCleanShell(shell)).toBe(143);
    expect(savesIn(shell.home)).toHaveLength(1);
  });

  test("a crash is one line on the shell's screen", async () => {
    const fault = join(scratchFolder(), "fault.cjs");
    writeFileSync(
      fault,
      'process.stdin.on("data", (keys) => { if (keys.includes("!")) throw Error("boom"); });',
    );
    const shell = await playInShell(`NODE_OPTIONS='-r ${fault}' ${PLAY}`);
    shell.type("!");
    await shell.until("unexpected failure: Error: boom");
    expect(shell.screen()).not.toContain("    at ");
    expect(await expectCleanShell(shell)).toBe(1);
    expect(savesIn(shell.home)).toHaveLength(1);
  });

  test.each([
    ["directly", PLAY],
    ["through a wrapper", `sh -c "${PLAY}; true"`],
  ])("Ctrl+Z, a resize and fg, when started %s", async (_, command) => {
    const shell = await playInShell(command);
    shell.type(KEYS.ctrlZ);
    await shell.until("Stopped");
    await expectCleanShell(shell);
    shell.resize(120, 30);
    shell.type("clear; fg\r");
    await shell.until(() => !shell.isOnShellScreen() && /^ {26}╭/m.test(shell.screen()));
    expect(shell.screen()).toContain("Paused");
    shell.type("q");
    expect(await expectCleanShell(shell)).toBe(0);
  });

  test.skipIf(lacksProgram("ps"))(
    "closing the terminal ends the process and keeps the game",
    async () => {
      const shell = await playInShell(`sh -c "echo pid \\$\\$.; exec ${PLAY}"`);
      const pid = /pid (\d+)\./.exec(shell.output)[1];
      shell.hangUp();
      const isRunning = () =>
        /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
      await shell.until(() => !isRunning());
      expect(savesIn(shell.home)).toHaveLength(1);
    },
  );
});

test.skipIf(lacksProgram("tmux"))("it plays in tmux, which answers no keyboard query", async () => {
  const home = scratchFolder();
  const tmux = (...args) =>
    spawnSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, "socket"), ...args], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, PLAYFOLD_HOME: home, LANG: "C.UTF-8" },
    }).stdout;
  onTestFinished(() => tmux("kill-server"));
  tmux("new-session", "-d", "-x", "80", "-y", "24", `${PLAY} --edges solid --speed 4`);
  const screen = () => tmux("capture-pane", "-p");
  await expect.poll(screen, { timeout: PATIENCE_MS }).toContain("Length");
  tmux("send-keys", "Up", timeMark(10_000));
  await expect.poll(screen, { timeout: PATIENCE_MS }).toMatch(/''.*Game over/s);
});
