// Every figure is a count, or a ratio between things measured in the same run.

import { cpus } from "node:os";
import { chatFigures } from "./chat.ts";
import { delayFigures } from "./chat-delay.ts";
import { checkFigures } from "./check.ts";
import type { Figure } from "./figure.ts";
import { labyrinthFigures } from "./labyrinth.ts";
import { handlerFigures } from "./liscript-handlers.ts";
import { memoryFigures } from "./liscript-memory.ts";
import { compiledFigures, interpretedFigures } from "./liscript-speed.ts";
import { stepFigures } from "./liscript-steps.ts";
import { numworksFigures } from "./numworks.ts";
import { onlineFigures } from "./online/online.ts";
import { opponentFigures, solvingFigures } from "./search.ts";
import { snakeFigures } from "./snake.ts";
import { terminalFigures } from "./terminal.ts";
import { tetrisFigures } from "./tetris.ts";
import { webFigures } from "./web.ts";
import { bookFigures, generatorFigures, solverFigures } from "./words.ts";

const SUITES: Record<string, () => AsyncIterable<Figure>> = {
  terminal: terminalFigures,
  snake: snakeFigures,
  tetris: tetrisFigures,
  labyrinth: labyrinthFigures,
  check: checkFigures,
  solver: solverFigures,
  generator: generatorFigures,
  book: bookFigures,
  liscript: compiledFigures,
  "liscript-handlers": handlerFigures,
  interpreter: interpretedFigures,
  "liscript-memory": memoryFigures,
  "liscript-steps": stepFigures,
  search: solvingFigures,
  opponents: opponentFigures,
  chat: chatFigures,
  "chat-delay": delayFigures,
  online: onlineFigures,
  web: webFigures,
  numworks: numworksFigures,
};

function verdict({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `${value <= atMost ? "meets" : "MISSES"} at most ${atMost}`;
  if (atLeast !== undefined) return `${value >= atLeast ? "meets" : "MISSES"} at least ${atLeast}`;
  return "";
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of wanted) {
  const suite = SUITES[name];
  if (!suite) {
    console.error(`No benchmark "${name}". There are: ${Object.keys(SUITES).join(", ")}`);
    process.exit(2);
  }
  console.log(`\n${name}`);
  for await (const figure of suite()) {
    const value = figure.value.toLocaleString("en", { maximumFractionDigits: 2 });
    const notes = [verdict(figure), figure.detail].filter(Boolean).join("; ");
    console.log(`  ${figure.name.padEnd(58)} ${value.padStart(10)}  ${notes}`);
    if (notes.startsWith("MISSES")) process.exitCode = 1;
  }
}
