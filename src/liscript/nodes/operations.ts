// Special forms that evaluate all their operands.
import { callPrimitive } from "../machine/calls.ts";
import { type Held, PAUSED, postpone, type Result, saveFrame } from "../machine/cpu.ts";
import { type Node, type Site, Strict } from "../machine/node.ts";
import type { Scope } from "../machine/scope.ts";
import { asList } from "../values/kinds.ts";
import { allocate, BYTES } from "../values/meter.ts";
import { Pair, type Primitive, type Value } from "../values/values.ts";
import { slotOf } from "./leaves.ts";

export class Operation extends Strict {
  readonly primitive: Primitive;

  constructor(site: Site, primitive: Primitive, children: Node[]) {
    super(site, children);
    this.primitive = primitive;
  }

  override get usesScope(): boolean {
    return this.primitive.usesScope;
  }

  finish(values: Value[], scope: Scope): Result {
    return callPrimitive(this.primitive, values, this, scope);
  }
}

/** Takes one value, and neither fails nor costs anything. */
export class Query extends Strict {
  readonly ask: (value: Value) => Value;
  readonly #slot: number;

  constructor(site: Site, ask: (value: Value) => Value, children: Node[]) {
    super(site, children);
    this.ask = ask;
    this.#slot = slotOf(children[0]);
  }

  override evaluate(scope: Scope, depth: number): Result {
    if (this.#slot > 0) return this.ask(scope[this.#slot] as Value);
    if (depth < 0) return postpone(this, scope);
    const value = (this.children[0] as Node).evaluate(scope, depth - 1);
    return value === PAUSED ? saveFrame(0, this, scope) : this.ask(value);
  }

  finish(values: Value[]): Result {
    return this.ask(values[0] as Value);
  }
}

function consOf(item: Value, rest: Value): Pair {
  allocate(BYTES.pair);
  return new Pair(item, asList(rest));
}

/** It has at least one child. */
export class Cons extends Strict {
  /** Two operands, the usual case, need no array. */
  override evaluate(scope: Scope, depth: number): Result {
    const { children } = this;
    if (children.length !== 2 || depth < 0) return super.evaluate(scope, depth);
    const item = (children[0] as Node).evaluate(scope, depth - 1);
    if (item === PAUSED) return saveFrame(0, this, scope);
    const rest = (children[1] as Node).evaluate(scope, depth - 1);
    if (rest === PAUSED) return saveFrame(1, this, scope, item);
    return consOf(item, rest);
  }

  /** A list that is built by deep recursion comes back this way, once for each element. */
  override resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    return step === 1 && this.children.length === 2
      ? consOf(held as Value, value)
      : super.resume(step, scope, held, value, depth);
  }

  finish(values: Value[]): Result {
    let list = asList(values[values.length - 1] as Value);
    for (let index = values.length - 2; index >= 0; index--)
      list = new Pair(values[index] as Value, list);
    allocate(this.bytes);
    return list;
  }

  get bytes(): number {
    return Math.max(this.children.length - 1, 1) * BYTES.pair;
  }
}
