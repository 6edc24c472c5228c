// A function with its macros expanded and its special forms reduced to a few.
import type { Value } from "../../liscript/values.ts";
import type { Operation } from "./format.ts";
import type { Origin } from "./subset.ts";

export interface Variable {
  readonly owner: Procedure;
  /** Its place in the owner's part of the stack. */
  readonly slot: number;
  /** By `def` or `set!`. */
  isAssigned: boolean;
  isCaptured: boolean;
}

/** The variables of a function or a `let`. */
export interface Scope {
  readonly parent: Scope | undefined;
  readonly owner: Procedure;
  readonly variables: Map<string, Variable>;
}

export interface Procedure {
  readonly parent: Procedure | undefined;
  readonly parameterCount: number;
  /** Its last parameter always gets a list. */
  readonly collects: boolean;
  /** The parameters come first. Those of its `let`s are here too. */
  readonly variables: Variable[];
  readonly captures: Variable[];
}

export interface Lambda {
  readonly kind: "lambda";
  readonly scope: Scope;
  readonly body: Tree;
}

/** A name means the first of its variables whose `def` has run, or else its outer value. */
export interface Name {
  readonly kind: "name";
  readonly name: string;
  /** Innermost first. They are known only once the whole function has been expanded. */
  readonly candidates: Variable[];
  /** Left out if the last candidate is sure to be set. */
  outer?: Value;
}

export type Shape =
  | Lambda
  | Name
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "store"; readonly variable: Variable; readonly value: Tree }
  | { readonly kind: "if"; readonly test: Tree; readonly yes: Tree; readonly no: Tree }
  | { readonly kind: "sequence"; readonly steps: readonly Tree[] }
  | { readonly kind: "while"; readonly test: Tree; readonly body: Tree }
  | { readonly kind: "let"; readonly scope: Scope; readonly body: Tree }
  | { readonly kind: "call"; readonly callee: Tree; readonly operands: readonly Tree[] }
  | {
      readonly kind: "instruction";
      readonly operation: Operation;
      readonly a?: number;
      readonly b?: number;
      readonly operands: readonly Tree[];
    };

export type Tree = Shape & { readonly origin: Origin };

export type Of<Kind extends Tree["kind"]> = Extract<Tree, { kind: Kind }>;

/** A closure copies what never changes, and shares the rest. */
export function isBoxed({ isAssigned, isCaptured }: Variable): boolean {
  return isAssigned && isCaptured;
}

/** Its value, if that is known before the game runs. */
export function constantIn(tree: Tree): Value | undefined {
  if (tree.kind === "constant") return tree.value;
  return tree.kind === "name" && tree.candidates.length === 0 ? tree.outer : undefined;
}
