// The library takes a keyword or a macro where it wants a function, as in (foldl + 0 items). The
// machine has neither, so a function that does the same is passed in its place.

import { Closure } from "../../liscript/running.ts";
import { libraryFor, read } from "../../liscript/tooling.ts";
import { Form, type List, listOf, type Value } from "../../liscript/values.ts";

/** For each leading operand, how many arguments the library calls it with, or 0 if it does not. */
const CALLS_WITH: ReadonlyMap<string, readonly number[]> = new Map(
  Object.entries({
    map: [1],
    filter: [1],
    any: [1],
    all: [1],
    span: [1],
    mapa: [1],
    "sort-by": [1],
    find: [1],
    "find-index": [1],
    count: [1],
    "map-indexed": [2],
    foldl: [2],
    foldr: [2],
    zipwith: [2],
    "dict-update": [0, 1],
    ntimes: [0, 1],
    unfold: [0, 1, 1],
  }),
);

/** For `apply`, where the number of arguments is not known. */
function folding({ name }: Form): Closure | undefined {
  if (!["+", "-", "*", "/", "mod", "++"].includes(name)) return undefined;
  const start = name === "++" ? '"" all...' : "(+ (car all...)) (cdr all...)";
  const body = read(`foldl (lambda (next so-far) ${name} so-far next) ${start}`) as List;
  const { topScope } = libraryFor(undefined);
  const code = topScope[0].nested({ name, params: listOf(["all..."]), body, place: undefined });
  return new Closure(code, topScope);
}

/** What to pass for `operand`, which is at `index` among the `count` operands of a call. */
export function standInFor(
  callee: Value | undefined,
  operand: Value | undefined,
  { index, count }: { readonly index: number; readonly count: number },
): Closure | undefined {
  if (!(callee instanceof Closure && callee.code.globals.isLibrary) || !operand) return undefined;
  const { name } = callee.code;
  if (name === "apply")
    return index === 0 && operand instanceof Form ? folding(operand) : undefined;
  const arity = (name === "mapcar" ? [count - 1] : CALLS_WITH.get(name))?.[index];
  return arity ? libraryFor(undefined).standIn(operand, arity) : undefined;
}
