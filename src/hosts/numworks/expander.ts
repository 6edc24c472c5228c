// What the rules for special forms are built from.
import { OK, type Pair, type Value } from "../../liscript/values.ts";
import { BUILTINS, type Builtin, KINDS, type Kind, type Operation } from "./format.ts";
import type { Names } from "./names.ts";
import type { Origin } from "./subset.ts";
import type { Tree } from "./tree.ts";

export interface Syntax {
  readonly value: Value;
  readonly origin: Origin;
}

/** One use of a special form. */
export interface FormUse {
  readonly list: Pair;
  readonly operands: readonly Syntax[];
  readonly origin: Origin;
}

/** Expressions must be expanded in the order in which they run, so that `names` can follow. */
export interface Expander {
  readonly names: Names;
  expand(syntax: Syntax): Tree;
}

export function constant(value: Value, origin: Origin): Tree {
  return { kind: "constant", value, origin };
}

export function sequence(steps: readonly Tree[], origin: Origin): Tree {
  return steps.length === 0 ? constant(OK, origin) : { kind: "sequence", steps, origin };
}

export function instruction(operation: Operation, operands: Tree[], origin: Origin, a = 0): Tree {
  return { kind: "instruction", operation, a, operands, origin };
}

export function builtin(name: Builtin, operands: readonly Tree[], origin: Origin): Tree {
  const [a, b] = [operands.length, BUILTINS.indexOf(name)];
  return { kind: "instruction", operation: "builtin", a, b, operands, origin };
}

export function kindMask(kinds: readonly Kind[]): number {
  return kinds.reduce((mask, kind) => mask | (1 << KINDS.indexOf(kind)), 0);
}

export interface Rule {
  readonly min: number;
  /** Further operands are ignored. */
  readonly max?: number;
  expand(expander: Expander, use: FormUse): Tree;
}

export const all = (expander: Expander, { operands }: FormUse): Tree[] =>
  operands.map((operand) => expander.expand(operand));

export const operand = ({ operands }: FormUse, index: number): Syntax => operands[index] as Syntax;

export function strict(
  min: number,
  max: number,
  make: (trees: Tree[], origin: Origin) => Tree,
): Rule {
  return { min, max, expand: (expander, use) => make(all(expander, use), use.origin) };
}
