// What a browser must fetch, and how long it takes to draw a board and to answer a move.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { EXAMPLE_GAMES } from "../src/examples.ts";
import { launchBrowser } from "../test/web/support/chromium.ts";
import type { Figure } from "./figure.ts";
import { PLAYFOLD, scratchFolder } from "./scratch.ts";
import { runNode } from "./whole-process.ts";

const SITE = "dist/web";

/** The files, with all that they import at once. */
function withImports(names: readonly string[]): Set<string> {
  const found = new Set(names);
  for (const name of found) {
    const code = readFileSync(join(SITE, name), "utf8");
    for (const [, imported = ""] of code.matchAll(/(?:from|import)"\.\/([^"]+)"/g))
      found.add(imported);
  }
  return found;
}

function chunksNamed(pattern: RegExp): string[] {
  return readdirSync(SITE).filter((name) => pattern.test(name));
}

/** In KB, with all that the files import at once. */
function gzipped(names: readonly string[]): number {
  const sizes = [...withImports(names)].map(
    (name) => gzipSync(readFileSync(join(SITE, name))).length,
  );
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

function exported(source: string): string {
  const page = join(scratchFolder(), "game.html");
  runNode([PLAYFOLD, "export", source, "--to", "html", "-o", page]);
  return page;
}

/** A board of 40x30 with two layers of 16x16 sprites. `view` says how they move with the ticks. */
function fullBoard(speed: number, view: string): string {
  const frames = (row: string): string => `${row} ${[...row].reverse().join("")}\n`.repeat(16);
  const file = join(scratchFolder(), "board.liscript");
  writeFileSync(
    file,
    `(edition 2) (def title "Board" width 40 height 30) (defn speed () ${speed})
     (def ground (sprite "" "#224422 #336633" "${frames("0011001100110101")}"))
     (def thing (sprite "x" "#cc4444 #ffcc44" "${frames("..0110011001....")}"))
     (defn half (odd) (filter (lambda (at) (= odd (mod (spot-x at) 2))) (all-spots)))
     (def halves (list (half 0) (half 1)))
     (defn init () 0) (defn on-tick (n) (+ n 1)) (defn view (n) ${view})`,
  );
  return file;
}

const BOARDS: Readonly<Record<string, [speed: number, view: string]>> = {
  "2,400 sprites that all change 60 times a second": [
    60,
    "(list (draw (frame n ground) (all-spots)) (draw (frame n thing) (all-spots)))",
  ],
  "600 sprites that slide over 1,200": [
    10,
    "(list (draw ground (all-spots)) (named 'thing (draw thing (list-ref (mod n 2) halves))))",
  ],
};
const FRAMES = { warmUp: 120, measured: 300 };

/** Milliseconds a frame of the page's own CPU time in all scripts: the game's, and the drawing. */
async function scriptTime(file: string): Promise<number> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 1150 } });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const secondsAfter = async (frames: number): Promise<number> => {
      await page.evaluate(
        `(async () => { for (let n = 0; n < ${frames}; n++) await new Promise(requestAnimationFrame); })()`,
      );
      const { metrics } = await devTools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN;
    };
    await page.goto(pathToFileURL(file).href);
    await page.getByRole("button", { name: "Start" }).click();
    const before = await secondsAfter(FRAMES.warmUp);
    const seconds = (await secondsAfter(FRAMES.measured)) - before;
    if (await page.locator(".ending, .overlay").count()) throw new Error("The game has stopped");
    return (1000 * seconds) / FRAMES.measured;
  } finally {
    await browser.close();
  }
}

/** The person's moves. The first answer also waits for the game's code to be compiled. */
const COLUMNS = ["4", "1", "7"];
const SLOWDOWN_OF_A_PHONE = 4;

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
}

const ANSWER_TIME = `new Promise((resolve) => addEventListener("keydown", async () => {
  const start = performance.now();
  do await new Promise(requestAnimationFrame); while (document.querySelector("li.thinking"));
  resolve(performance.now() - start);
}, { once: true }))`;

/** In milliseconds. */
async function answer(
  browser: Browser,
  page: Page,
  key: string,
): Promise<[wait: number, task: number]> {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.evaluate(`void (window.answerTime = ${ANSWER_TIME})`);
  await page.keyboard.press(key);
  const wait: number = await page.evaluate("answerTime");
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && tid === mainThread);
  if (tasks.length === 0) throw new Error("The trace has no task of the page");
  return [wait, Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000];
}

/** How the computer's thinking shares the page's main thread. `address` is that of the exported game. */
async function* thinkingFigures(address: string): AsyncIterable<Figure> {
  const browser = await launchBrowser();
  try {
    for (const rate of [1, SLOWDOWN_OF_A_PHONE]) {
      const page = await browser.newPage();
      await page.goto(address);
      await page.getByRole("button", { name: "Start" }).click();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate });
      const answers: [number, number][] = [];
      for (const key of COLUMNS) answers.push(await answer(browser, page, key));
      await page.close();
      const machine = rate === 1 ? "" : `, with a CPU ${rate} times slower`;
      yield {
        name: `Ms until the computer's slowest answer at Four in a Row${machine}`,
        value: Math.max(...answers.map(([wait]) => wait)),
        ...(rate === 1 && { atMost: 1000 }),
      };
      yield {
        name: `Ms of the page's longest task meanwhile${machine}`,
        value: Math.max(...answers.map(([, task]) => task)),
      };
    }
  } finally {
    await browser.close();
  }
}

export async function* webFigures(): AsyncIterable<Figure> {
  const first = ["index.html", "icon.svg", "style.css", "main.js", ...chunksNamed(/^arcade-/)];
  yield { name: "KB of the arcade's first load, with gzip", value: gzipped(first), atMost: 150 };
  const pictures = chunksNamed(/covers-|^thumbnail-/);
  yield {
    name: "KB with the pictures that follow it",
    value: gzipped([...first, ...pictures]),
    atMost: 150,
  };
  const sizes = EXAMPLE_GAMES.map(({ id }) => statSync(exported(`examples/${id}.liscript`)).size);
  yield {
    name: "KB of the largest example as one page",
    value: Math.max(...sizes) / 1000,
    atMost: 400,
  };
  for (const [name, [speed, view]] of Object.entries(BOARDS)) {
    const value = await scriptTime(exported(fullBoard(speed, view)));
    yield { name: `Script ms a frame, 40x30: ${name}`, value, atMost: 4 };
  }
  yield* thinkingFigures(pathToFileURL(exported("examples/four.liscript")).href);
}
