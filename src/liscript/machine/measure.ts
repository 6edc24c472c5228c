// The size of an expression, from which its cost in fuel follows.

import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { QUOTE } from "../values/forms.ts";
import { BYTES, meter, spendEffort } from "../values/meter.ts";
import { type Macro, Pair, type Value } from "../values/values.ts";
import { type Origin, WRITTEN } from "./origin.ts";

/** Running this many cells of straight code counts as one more step. */
const CELLS_PER_FUEL = 64;

export function fuelFor(cells: number): number {
  return 1 + Math.floor(cells / CELLS_PER_FUEL);
}

/** Measuring cannot be interrupted. Under a small limit on memory, only shared lists can be this large. */
function mostCells(): number {
  if (meter.isRestoring) return LIMITS.expressionCells;
  return Math.min(LIMITS.expressionCells, Math.floor(meter.memoryBytes / BYTES.word));
}

function tooLarge(): Fault {
  return new Fault(`the expression is too large: the limit is ${mostCells()} cells`, "memory");
}

function tooDeep(limit: number): Fault {
  return new Fault(`the expression is nested too deeply: the limit is ${limit} lists`, "memory");
}

/** Making this many nodes takes as long as a step may. */
const NODES_PER_EFFORT = 10;
/** The same for the cells that a function, a `let` or a loop measures. */
const MEASURED_CELLS_PER_EFFORT = 256;

/** Beyond this size, code is slower to run for the first time, cell for cell. */
const CELLS_IN_LARGE_CODE = 512;
const LARGE_CELLS_PER_EFFORT = 12;

/** For work that takes as long as making that many nodes. */
export function spendOnAnalysis(nodes: number, { paysForAnalysis }: Origin): void {
  if (paysForAnalysis) spendEffort(nodes / NODES_PER_EFFORT);
}

/** For code, in which quoted data costs nothing. Throws a Fault beyond the limit. */
export function cellsToRun(expression: Value, origin = WRITTEN): number {
  let cells = 0;
  const most = mostCells();
  let level = expression instanceof Pair ? [expression] : [];
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > LIMITS.builtNesting) throw tooDeep(LIMITS.builtNesting);
    const inside: Pair[] = [];
    for (const list of level) {
      for (let cell = list.car === QUOTE ? null : list; cell !== null; cell = cell.cdr) {
        if (++cells > most) throw tooLarge();
        if (cell.car instanceof Pair) inside.push(cell.car);
      }
    }
    level = inside;
  }
  const surplus = Math.max(cells - CELLS_IN_LARGE_CODE, 0);
  if (origin.paysForAnalysis)
    spendEffort(cells / MEASURED_CELLS_PER_EFFORT + surplus / LARGE_CELLS_PER_EFFORT);
  return cells;
}

/** Whether walking it costs no fuel. It looks at no more cells than that takes. */
export function isShort(tree: Value): boolean {
  const waiting = [tree];
  for (let cells = 0; waiting.length > 0; ) {
    const next = waiting.pop();
    if (!(next instanceof Pair)) continue;
    if (++cells === CELLS_PER_FUEL) return false;
    waiting.push(next.car, next.cdr);
  }
  return true;
}

/** For a macro's body, a pattern or a template. Once it has passed, recursion over it is safe. */
export function cellsToCopy(tree: Value): number {
  let cells = 0;
  const most = mostCells();
  const count = (list: Value, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooDeep(LIMITS.nesting);
    for (let cell = list; cell instanceof Pair; cell = cell.cdr) {
      if (++cells > most) throw tooLarge();
      if (cell.car instanceof Pair) count(cell.car, depth + 1);
    }
  };
  count(tree, 0);
  return cells;
}

export function cellsToExpand({ params, body }: Macro): number {
  return cellsToCopy(body) + cellsToCopy(params);
}

/** Copying this many cells of a template, or matching them, takes as long as a step may. */
const COPIED_CELLS_PER_EFFORT = 22;

export function spendOnCopying(cells: number): void {
  spendEffort(cells / COPIED_CELLS_PER_EFFORT);
}
