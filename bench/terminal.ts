// The built command in a real pseudo-terminal: 80x24, truecolour.
import { setTimeout as sleep } from "node:timers/promises";
import { openTerminal } from "../test/support/pty.ts";
import { type Figure, median } from "./figure.ts";
import { PLAYFOLD, scratchFolder } from "./scratch.ts";

const START_UP_RUNS = 31;
const END_OF_FIRST_FRAME = "\x1b[?2026l";

/** The whole process's CPU time in milliseconds. One that draws is killed at its first frame. */
async function cpuOfNode(args: readonly string[], home: string, draws: boolean): Promise<number> {
  const script = '"$@" </dev/tty & echo "pid $!;"; wait; times';
  const terminal = openTerminal("bash", ["-c", script, "bash", process.execPath, ...args], {
    env: { PLAYFOLD_HOME: home },
  });
  if (draws) {
    await terminal.until(() => terminal.output.includes(END_OF_FIRST_FRAME));
    process.kill(Number(/pid (\d+);/.exec(terminal.output)?.[1]), "SIGKILL");
  }
  await terminal.ended();
  // The last two of the four times are the children's: user and system.
  const times = [...terminal.output.matchAll(/0m(\d+\.\d+)s/g)].slice(-2);
  return times.reduce((sum, [, seconds]) => sum + Number(seconds) * 1000, 0);
}

async function firstFrame(args: readonly string[]): Promise<Figure> {
  const home = scratchFolder();
  const bare: number[] = [];
  const ours: number[] = [];
  for (let run = 0; run < START_UP_RUNS; run++) {
    bare.push(await cpuOfNode(["-e", "0"], home, false));
    ours.push(await cpuOfNode([PLAYFOLD, ...args], home, true));
  }
  return {
    name: `CPU to the first frame / node -e 0: ${args.join(" ") || "the menu"}`,
    value: median(ours) / median(bare),
    atMost: 2,
    detail: `${median(ours).toFixed(0)} ms / ${median(bare).toFixed(0)} ms`,
  };
}

/** Starts a game, and gives the size of what is written for each of `keys`, or each tick. */
async function bytesPerUpdate(args: readonly string[], keys: readonly string[]): Promise<number[]> {
  const terminal = openTerminal(process.execPath, [PLAYFOLD, "play", ...args, "--seed", "1"], {
    env: { PLAYFOLD_HOME: scratchFolder() },
  });
  await terminal.until(() => terminal.output.includes(END_OF_FIRST_FRAME));
  const sizes: number[] = [];
  for (const key of keys) {
    const before = terminal.output.length;
    terminal.type(key);
    await terminal.until(() => terminal.output.length > before);
    await sleep(5);
    sizes.push(Buffer.byteLength(terminal.output.slice(before)));
  }
  terminal.kill();
  await terminal.ended();
  return sizes;
}

function byteFigure(name: string, sizes: readonly number[], atMost: number): Figure {
  const detail = `median ${median(sizes)} of ${sizes.length} moves`;
  return { name: `Bytes for ${name}, at worst`, value: Math.max(...sizes), atMost, detail };
}

/** Every piece, flat and on end, one column each way. Gravity and the clock are left out. */
async function sidewaysMoves(): Promise<number[]> {
  const sizes: number[] = [];
  for (const piece of "IJLOSTZ") {
    const keys = piece === "O" ? ["s", "a", "d", "d"] : ["s", "a", "d", "d", "x", "a", "d"];
    const updates = await bytesPerUpdate(["tetris", "--queue", piece], keys);
    sizes.push(...updates.filter((_, index) => "ad".includes(keys[index] ?? "")));
  }
  return sizes;
}

export async function* terminalFigures(): AsyncIterable<Figure> {
  yield await firstFrame(["play", "snake"]);
  yield await firstFrame(["play", "tetris"]);
  yield await firstFrame([]);
  const lap = ["w", "a", "s", "d"].flatMap((key) => [key, "", "", ""]);
  yield byteFigure("a Snake move", await bytesPerUpdate(["snake"], [...lap, ...lap]), 100);
  yield byteFigure("a Tetris move with its ghost", await sidewaysMoves(), 200);
}
