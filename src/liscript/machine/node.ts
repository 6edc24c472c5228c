// An expression that has been analysed. The interpreter runs nodes, and the compiler reads them.

import { shownName } from "../values/forms.ts";
import type { Place } from "../values/place.ts";
import { Form, Func, Pair, Primitive, type Value } from "../values/values.ts";
import type { Code } from "./code.ts";
import { type Held, PAUSED, postpone, type Result, saveFrame } from "./cpu.ts";
import type { Expansion } from "./expansion.ts";
import type { Origin } from "./origin.ts";
import type { Scope } from "./scope.ts";

/** One empty array for all nodes. An array each would add much to the size of a paused thread. */
export const NONE: readonly never[] = [];

/** The memory that nodes take, and its mark in a census. */
export interface NodeMemory {
  bytes: number;
  mark: number;
}

/** Turns expressions into nodes, for one function. It is implemented in forms/, which knows every kind of node. */
export interface Context {
  readonly code: Code;
  /** The macro expansions that the expression stands in, innermost first. */
  readonly expansions: readonly Expansion[];
  readonly origin: Origin;
  readonly memory: NodeMemory;
  /** The context for the result of a macro that is used in this one. */
  inside(expansion: Expansion): Context;
  /** `nearby` serves if the expression has no place of its own. Lists inside it are left for later. */
  analyse(expression: Value, nearby: Place | undefined, isTail: boolean): Node;
  /** Puts a node in `nodes[index]`. A list is analysed only when that node is first evaluated. */
  putLazily(
    nodes: Node[],
    index: number,
    expression: Value,
    nearby: Place | undefined,
    isTail?: boolean,
  ): void;
}

/** An expression, and where it stands. */
export interface Site {
  readonly context: Context;
  /** Analysing it again gives an equal node. That is how a frame is stored. */
  readonly expression: Value;
  readonly place: Place | undefined;
  /** Its value is that of the function which it stands in. */
  readonly isTail: boolean;
}

/** The fields of a class with many subclasses are only declared: V8 is very slow to initialise them. */
export abstract class Node implements Site {
  declare readonly context: Context;
  declare readonly expression: Value;
  declare readonly place: Place | undefined;
  declare readonly isTail: boolean;

  constructor({ context, expression, place, isTail }: Site) {
    this.context = context;
    this.expression = expression;
    this.place = place;
    this.isTail = isTail;
  }

  /** `depth` is what is left of the JavaScript stack, in frames of about the size of this one. */
  abstract evaluate(scope: Scope, depth: number): Result;

  /** Whether a frame at that step has any use for its scope. */
  needsScope(_step: number): boolean {
    return true;
  }

  /** Its name in error messages. */
  get label(): string {
    const head = this.expression instanceof Pair ? this.expression.car : null;
    if (head instanceof Form) return shownName(head.name);
    if (head instanceof Primitive) return head.name;
    if (head instanceof Func && head.code.name !== "") return head.code.name;
    return typeof head === "string" ? head : "a function";
  }

  /** Whether calling that code from here only repeats the function that this stands in. */
  isLoopingCall(callee: Code): boolean {
    return this.isTail && callee === this.context.code.owner;
  }
}

/** A node that evaluates others, and so can be paused in the middle. */
export abstract class Compound extends Node {
  /** Steps count from 0. Stored threads hold them, so none may change its meaning. */
  abstract get steps(): number;

  /** Goes on with the value that the step was waiting for. */
  abstract resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result;
}

/** Most frames hold one value or none, and need no array. */
export function hold(values: Value[]): Held {
  return values.length > 1 ? values : values[0];
}

export function heldValues(held: Held): Value[] {
  if (held === undefined) return [];
  return Array.isArray(held) ? held : [held as Value];
}

/** Evaluates its children in order, then does something with their values. A step is a child. */
export abstract class Strict extends Compound {
  declare readonly children: Node[];

  constructor(site: Site, children: Node[]) {
    super(site);
    this.children = children;
  }

  abstract finish(values: Value[], scope: Scope, depth: number): Result;

  /** Whether `finish` uses its scope. */
  get usesScope(): boolean {
    return false;
  }

  get steps(): number {
    return this.children.length;
  }

  override needsScope(step: number): boolean {
    return step !== this.children.length - 1 || step < 0 || this.usesScope;
  }

  evaluate(scope: Scope, depth: number): Result {
    return depth < 0 ? postpone(this, scope) : this.collect([], scope, depth - 1);
  }

  resume(_step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    const values = heldValues(held);
    values.push(value);
    return this.collect(values, scope, depth);
  }

  protected collect(values: Value[], scope: Scope, depth: number): Result {
    const { children } = this;
    for (let step = values.length; step < children.length; step++) {
      const value = (children[step] as Node).evaluate(scope, depth - 1);
      if (value === PAUSED) return saveFrame(step, this, scope, hold(values));
      values.push(value);
    }
    return this.finish(values, scope, depth - 1);
  }
}
