// Many mistakes are no errors in Liscript: an unbound name, for example, stands for itself.
// These warnings point such mistakes out, and never change a result.

import { MARK_NAME, NEWEST_EDITION } from "../editions.ts";
import { form, keywordsIn } from "../values/forms.ts";
import { car, cdr, isList, isNumeric, itemsOf } from "../values/kinds.ts";
import type { Place, Source } from "../values/place.ts";
import { sketch } from "../values/print.ts";
import { Form, Pair, placeOf, Text, type Value } from "../values/values.ts";
import type { Code } from "./code.ts";
import { cpu, type Result, type Stop, stopFor } from "./cpu.ts";
import type { Node } from "./node.ts";
import { Closure, lookUp, type Scope } from "./scope.ts";
import { nameMeantBy } from "./spelling.ts";

/** A program can make any number of names, so only this many are remembered. */
const MOST_NAMES = 100;

/** Remembers where warnings have been given, so that a loop gives each once. */
export class WarnedPlaces {
  readonly #offsets = new WeakMap<Source, Set<number>>();
  readonly #names = new Set<string>();

  /** False if it was known already. A name stands in for a place that is not known. */
  add(place: Place | string): boolean {
    if (typeof place === "string") {
      if (this.#names.has(place) || this.#names.size >= MOST_NAMES) return false;
      this.#names.add(place);
      return true;
    }
    const offsets = this.#offsets.get(place.source) ?? new Set();
    if (offsets.has(place.start)) return false;
    this.#offsets.set(place.source, offsets.add(place.start));
    return true;
  }
}

/** Innermost first. */
function namesVisibleIn(code: Code): string[] {
  const levels: string[][] = [];
  for (let at: Code | null = code; at !== null; at = at.parent) levels.push([...at.slots.keys()]);
  return [
    ...levels.flat(),
    ...keywordsIn(code.edition),
    "true",
    "false",
    ...code.globals.names(code.edition),
  ];
}

/** Such as "; did you mean map?", or nothing. */
function spellingSuggestion(name: string, code: Code): string {
  const nearest = nameMeantBy(name, namesVisibleIn(code));
  if (!nearest) return "";
  return `; did you mean ${nearest}${nearest.endsWith("?") ? "" : "?"}`;
}

/** For a name that is not defined: the edition that has it, or else the name that may have been meant. */
export function suggestion(name: string, code: Code): string {
  const newer = code.globals.builtins.describeNewer(name, code.edition);
  return newer ? `; ${newer}` : spellingSuggestion(name, code);
}

/** For a test that gave `got`, if the `cond` is written as in other Lisps. */
export function adviceOnCond(cond: Value, got: Value): string | undefined {
  if (got === "else") return "write the last result without else";
  const operands = itemsOf(cdr(cond));
  const hasClauses =
    operands.slice(0, -1).every((operand) => operand instanceof Pair && operand.cdr !== null) &&
    operands.some((clause) => car(clause) instanceof Pair || car(clause) === "else");
  return hasClauses
    ? "write (cond test result test result last), with no parentheses around a pair"
    : undefined;
}

const ADVICE_ON_MARK = `; to choose an edition, write (${MARK_NAME} ${NEWEST_EDITION}) once, before all other code`;

function describeUnboundCall(name: string, scope: Scope): string {
  const advice = name === MARK_NAME ? ADVICE_ON_MARK : suggestion(name, scope[0]);
  return `${name} is not defined, so nothing is called${advice}`;
}

export function warnOfUnboundCall(name: string, scope: Scope, place: Place | undefined): void {
  if (lookUp(scope, name) === undefined)
    cpu.runtime.warn(place ?? name, () => describeUnboundCall(name, scope));
}

const INFIX_OPERATORS: ReadonlySet<Value> = new Set(
  "+ - * / mod < <= > >= = /= ++ eq?".split(" ").map(form),
);

/** For a list whose head gave plain data, so that the rest of it runs as a sequence. */
export function warnOfDataAsHead(list: Pair, head: Value, place: Place | undefined): void {
  const { car: name, cdr: rest } = list;
  if (place === undefined || rest === null) return;
  const operator = rest.car;
  if (operator instanceof Form && INFIX_OPERATORS.has(operator) && rest.cdr !== null) {
    const { name: sign } = operator;
    cpu.runtime.warn(place, () => `${sign} does nothing here; it comes first, as in (${sign} a b)`);
  } else if (typeof name === "string" && name !== head && name !== "nil") {
    cpu.runtime.warn(place, () => `${name} is ${sketch(head)}, so nothing is called`);
  } else if (isLiteralCall(list)) cpu.runtime.warn(place, () => describeLiteralCall(list));
}

const isLiteral = (value: Value): boolean => isNumeric(value) || value instanceof Text;

/** In parentheses of its own, it begins with a number or is nothing but constants. A string before code may be a remark. */
function isLiteralCall(list: Pair): boolean {
  const place = placeOf(list);
  if (!place || place.start === place.element) return false;
  return isNumeric(list.car) || itemsOf(list).every(isLiteral);
}

function describeLiteralCall(list: Pair): string {
  const { source, element } = placeOf(list) as Place;
  const sign = source.text.charAt(element);
  const head = sketch(list.car);
  const asData = `for a list, write '${sketch(list)} or (list ...)`;
  if (sign !== "+" && sign !== "-")
    return `${head} is no function, so nothing is called; ${asData}`;
  const typed = sign + head.replace("-", "");
  return `${typed} is a number, so nothing is called; put a space after ${sign}, or ${asData}`;
}

/** The library's functions that take an item and then a list. */
const SEARCHES: ReadonlySet<string> = new Set(["elem", "noelem", "elem-index"]);

/** For the first call from a place, since arguments that are swapped there always are. */
export function warnOfSwappedArguments([callee, item, items]: readonly Value[], call: Node): void {
  if (!(callee instanceof Closure && callee.code.globals.isLibrary)) return;
  const { name } = callee.code;
  if (!SEARCHES.has(name) || !(item instanceof Pair) || items === undefined || isList(items))
    return;
  cpu.runtime.warn(
    call.place,
    () => `${name} takes the item first and then the list, but got ${sketch(items)} for the list`,
  );
}

/** For what is left of a list at the index that `list-ref` was given. */
export function elementOrWarning(rest: Value): Result {
  if (rest !== null || !cpu.runtime.mayPauseToWarn()) return car(rest);
  const describe = (): string =>
    "list-ref is past the end of the list, and gives (); indices count from 0";
  return stopFor({ kind: "warning", subject: "list-ref", describe });
}

/** For when the library is to call plain data, as in (map '(1 2) abs). */
export function warningOfNoFunction(callee: Value, scope: Scope): Stop {
  const isUnbound = typeof callee === "string" && lookUp(scope, callee) === undefined;
  return {
    kind: "warning",
    subject: isUnbound ? callee : "",
    describe: () =>
      isUnbound
        ? describeUnboundCall(callee, scope)
        : `${sketch(callee)} is given where a function belongs, so nothing is called`,
  };
}

export function warnOfUnboundAssignment(name: string, code: Code, place: Place | undefined): void {
  cpu.runtime.warn(
    place ?? name,
    () =>
      `${name} is not defined, so set! does nothing${spellingSuggestion(name, code) || "; def makes a variable"}`,
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export interface Arity {
  readonly min: number;
  readonly max: number;
}

export function describeArity(
  name: string,
  { min, max }: Arity,
  noun: string,
  given: number,
): string {
  let takes = `${min} to ${counted(max, noun)}`;
  if (min === max) takes = counted(min, noun);
  if (max === Infinity) takes = `at least ${counted(min, noun)}`;
  return `${name} takes ${takes}, but got ${given}`;
}

/** A last parameter with such a name is meant to collect arguments. */
export function collects(parameter: string): boolean {
  return (
    parameter === "args" ||
    parameter === "rest" ||
    parameter === "more" ||
    parameter.endsWith("...")
  );
}

export function warnOfArity(code: Code, given: number, call: Node): void {
  const { name, parameters } = code;
  const count = parameters.length;
  const last = parameters.at(-1) ?? "";
  if (collects(last) && given >= count - 1) return;
  cpu.runtime.warn(call.place ?? code.place, () => {
    const takes = describeArity(
      name || "this function",
      { min: count, max: count },
      "argument",
      given,
    );
    if (given < count) return `${takes}, so ${parameters[given]} is ()`;
    if (count === 0 || code.globals.isLibrary) return takes;
    return `${takes}, so ${last} is a list of the last ${given - count + 1} (name it ${last}... if that is meant)`;
  });
}
