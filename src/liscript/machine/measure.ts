// The size of an expression, from which its cost in fuel follows.
import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { QUOTE } from "../values/forms.ts";
import { type Macro, Pair, type Value } from "../values/values.ts";

/** Running this many cells of straight code counts as one more step. */
const CELLS_PER_FUEL = 64;

export function fuelFor(cells: number): number {
  return 1 + Math.floor(cells / CELLS_PER_FUEL);
}

function tooLarge(): Fault {
  return new Fault(
    `the expression is too large: the limit is ${LIMITS.expressionCells} cells`,
    "memory",
  );
}

function tooDeep(limit: number): Fault {
  return new Fault(`the expression is nested too deeply: the limit is ${limit} lists`, "memory");
}

/** For code, in which quoted data costs nothing. Throws a Fault beyond the limit. */
export function cellsToRun(expression: Value): number {
  let cells = 0;
  let level = expression instanceof Pair ? [expression] : [];
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > LIMITS.builtNesting) throw tooDeep(LIMITS.builtNesting);
    const inside: Pair[] = [];
    for (const list of level) {
      for (let cell = list.car === QUOTE ? null : list; cell !== null; cell = cell.cdr) {
        if (++cells > LIMITS.expressionCells) throw tooLarge();
        if (cell.car instanceof Pair) inside.push(cell.car);
      }
    }
    level = inside;
  }
  return cells;
}

/** For a macro's body, a pattern or a template. Once it has passed, recursion over it is safe. */
export function cellsToCopy(tree: Value): number {
  let cells = 0;
  const count = (list: Value, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooDeep(LIMITS.nesting);
    for (let cell = list; cell instanceof Pair; cell = cell.cdr) {
      if (++cells > LIMITS.expressionCells) throw tooLarge();
      if (cell.car instanceof Pair) count(cell.car, depth + 1);
    }
  };
  count(tree, 0);
  return cells;
}

export function cellsToExpand({ params, body }: Macro): number {
  return cellsToCopy(body) + cellsToCopy(params);
}
