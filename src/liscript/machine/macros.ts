// Parameter lists, and the expansion of macros by substitution.

import { LIMITS } from "../limits.ts";
import { Fault, WrongOperand } from "../values/fault.ts";
import { isList, itemsOf } from "../values/kinds.ts";
import { allocate, BYTES, refuseBeyondMemory, spend, spendEffort } from "../values/meter.ts";
import { type MacroUse, Place } from "../values/place.ts";
import { sketch } from "../values/print.ts";
import { fieldAccessIn } from "../values/records.ts";
import {
  Form,
  type List,
  type Macro,
  Pair,
  placedPair,
  placeOf,
  Text,
  type Value,
} from "../values/values.ts";
import { cellsToExpand, fuelFor, spendOnCopying } from "./measure.ts";

/** Throws a Fault for a keyword, and for `a.b`. */
export function refuseAsVariable(name: Value): void {
  if (name instanceof Form)
    throw new Fault(`${name.name} is a keyword, and cannot name a variable`);
  const access = fieldAccessIn(name);
  if (!access) return;
  const copy = `(with ${sketch(access.target)} ${sketch(access.field)} ...)`;
  throw new Fault(
    `${sketch(name)} is a field, and cannot name a variable; a record never changes, but ${copy} gives a changed copy`,
  );
}

const WRITTEN_CHARACTERS_PER_EFFORT = 16;

/** Any value can be a parameter. No symbol can reach one whose name is longer than a symbol's. */
function nameOfOddParameter(param: Value): string {
  const name =
    param instanceof Text
      ? param.value.slice(0, LIMITS.symbolLength + 1)
      : sketch(param, LIMITS.symbolLength);
  spendEffort(name.length / WRITTEN_CHARACTERS_PER_EFFORT);
  return name;
}

export function parameterNames(params: Value, needer = ""): string[] {
  if (!isList(params)) throw new WrongOperand("a list of parameters", params, needer);
  return itemsOf(params).map((param) => {
    refuseAsVariable(param);
    return typeof param === "string" ? param : nameOfOddParameter(param);
  });
}

/** In the library alone, such a last parameter always gets a list, which a macro splices in. */
export function isRestName(name: string | undefined): boolean {
  return name?.endsWith("...") ?? false;
}

/** The last parameter gets a list of the operands if more than one is left. Those left over get (). */
function pairUp(
  { isLibrary }: Macro,
  names: readonly string[],
  operands: List,
): Map<string, Value> {
  const bindings = new Map<string, Value>();
  let rest = operands;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    const takesAll = index === names.length - 1 && (rest?.cdr || (isLibrary && isRestName(name)));
    bindings.set(name, takesAll ? rest : (rest?.car ?? null));
    rest = rest?.cdr ?? null;
  }
  return bindings;
}

/** The cells that come from the macro's body remember `via`. */
export function expand(
  macro: Macro,
  operands: List,
  via?: MacroUse,
  names: readonly string[] = parameterNames(macro.params),
): List {
  const bindings = pairUp(macro, names, operands);
  // A copy is built from its end, so the cells of all the open lists wait here.
  const waiting: Pair[] = [];
  const substitute = (list: List): List => {
    const outerCells = waiting.length;
    for (let cell = list; cell !== null; cell = cell.cdr) waiting.push(cell);
    allocate((waiting.length - outerCells) * (BYTES.pair + BYTES.object));
    let copy: List = null;
    while (waiting.length > outerCells) copy = copyOnto(copy, waiting.pop() as Pair);
    return copy;
  };
  const copyOnto = (rest: List, cell: Pair): List => {
    const { car } = cell;
    const bound = typeof car === "string" ? bindings.get(car) : undefined;
    if (bound !== undefined && macro.isLibrary && isRestName(car as string)) return bound as List;
    const element = car instanceof Pair ? substitute(car) : bound === undefined ? car : bound;
    const place = placeOf(cell);
    return placedPair(
      element,
      rest,
      place && new Place(place.source, place.start, place.element, via),
    );
  };
  return substitute(macro.body);
}

/** For an expansion that a program asks for, and that no cache keeps. */
export function expandAtCost(macro: Macro, operands: List): List {
  const cells = cellsToExpand(macro);
  spend(fuelFor(cells));
  spendOnCopying(2 * cells);
  refuseBeyondMemory(cells * BYTES.pair);
  return expand(macro, operands);
}
