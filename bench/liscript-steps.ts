// The time that a step takes at worst, against an ordinary one.
import { createCompiler } from "../src/liscript/running.ts";
import { EDITIONS, editionOfFile } from "../src/liscript/tooling.ts";
import { SLOW_TURNS } from "../test/liscript/support/slow-steps.ts";
import { type Figure, median, ownTime } from "./figure.ts";
import { Sandbox, type Subject } from "./hostile-calls.ts";

const MOST_RATIO = 100;
const ORDINARY = "(set! count (+ count 1))";
/** Every call gets a short run, and the slowest of each name then get long ones. */
const SHORT_FUEL = 300;
const LONG_FUEL = 60_000;
const FINALISTS = 3;
const NAMES_SHOWN = 8;

interface Timed {
  readonly call: string;
  readonly microseconds: number;
}

/** A loop that fails or waits ends after one turn, and has no rate. */
function timeLoop(sandbox: Sandbox, call: string, fuel: number): Timed {
  let used = 0;
  const milliseconds = ownTime(() => {
    used = sandbox.run(`(while true ${call})`, fuel).fuelUsed;
  });
  return { call, microseconds: used < fuel ? 0 : (milliseconds * 1000) / used };
}

function slowestFirst(a: Timed, b: Timed): number {
  return b.microseconds - a.microseconds;
}

/** A run can be slowed by chance, so one that looks too slow is repeated. */
function timeWell(sandbox: Sandbox, call: string, ordinary: number, fuel = LONG_FUEL): Timed {
  const first = timeLoop(sandbox, call, fuel);
  if (first.microseconds < (ordinary * MOST_RATIO) / 2) return first;
  const second = timeLoop(sandbox, call, fuel);
  return second.microseconds < first.microseconds ? second : first;
}

function worstOf(sandbox: Sandbox, { calls }: Subject, ordinary: number): Timed[] {
  return Array.from(calls, (call) => timeLoop(sandbox, call, SHORT_FUEL))
    .sort(slowestFirst)
    .slice(0, FINALISTS)
    .filter(({ microseconds }) => microseconds > (ordinary * MOST_RATIO) / 4)
    .map(({ call }) => timeWell(sandbox, call, ordinary))
    .sort(slowestFirst)
    .slice(0, 1);
}

export async function* stepFigures(): AsyncIterable<Figure> {
  const plain = new Sandbox(1);
  plain.define("(def count 0)");
  const ordinary = median([1, 2, 3, 4, 5].map(() => timeLoop(plain, ORDINARY, 5e6).microseconds));
  const figureOf = (name: string, { microseconds }: Timed): Figure => ({
    name,
    value: microseconds / ordinary,
    atMost: MOST_RATIO,
    detail: `${microseconds.toFixed(2)} µs`,
  });
  yield {
    name: "ns for an ordinary step: an interpreted loop that counts",
    value: ordinary * 1000,
  };
  for (const { name, setup, turn, memoryBytes } of SLOW_TURNS) {
    const sandbox = new Sandbox(editionOfFile(setup), createCompiler(), memoryBytes);
    sandbox.define(setup);
    yield figureOf(name, timeWell(sandbox, turn, ordinary, 6 * LONG_FUEL));
  }
  for (const edition of EDITIONS.toReversed()) {
    const sandbox = new Sandbox(edition);
    const worst = Array.from(sandbox.subjects(), (subject) => worstOf(sandbox, subject, ordinary));
    yield { name: `names and members tried in edition ${edition}`, value: worst.length };
    for (const [place, timed] of worst.flat().sort(slowestFirst).entries()) {
      const figure = figureOf(timed.call, timed);
      if (place < NAMES_SHOWN || figure.value > MOST_RATIO) yield figure;
    }
  }
}
