// Nodes with no children.
import { failAt, pauseBefore, type Result } from "../machine/cpu.ts";
import { Node, type Site } from "../machine/node.ts";
import type { Scope } from "../machine/scope.ts";
import type { Fault } from "../values/fault.ts";
import { meter } from "../values/meter.ts";
import type { Place } from "../values/place.ts";
import type { Value } from "../values/values.ts";

export class Constant extends Node {
  readonly value: Value;

  constructor(site: Site, value: Value) {
    super(site);
    this.value = value;
  }

  evaluate(): Value {
    return this.value;
  }
}

/** A parameter of the function that it stands in, which is always bound. */
export class Parameter extends Node {
  readonly slot: number;

  constructor(site: Site, slot: number) {
    super(site);
    this.slot = slot;
  }

  evaluate(scope: Scope): Value {
    return scope[this.slot] as Value;
  }
}

/** Most operands are parameters, and a parent that reads one itself saves a call. It is 0 for any other node. */
export function slotOf(node: Node | undefined): number {
  return node instanceof Parameter ? node.slot : 0;
}

/** A list that has never been evaluated. On its first evaluation it is analysed, and the result replaces it. */
export class Lazy extends Node {
  readonly #siblings: Node[];
  readonly #index: number;
  readonly #onReach: (() => void) | undefined;

  /** An atom waits too if a watcher wants to know of it. `cell` is the place of the cell that holds it. */
  constructor(site: Site, siblings: Node[], index: number, cell?: Place) {
    super(site);
    this.#onReach = site.context.code.globals.watcher?.waitFor(site.expression, cell);
    this.#siblings = siblings;
    this.#index = index;
  }

  evaluate(scope: Scope, depth: number): Result {
    if (this.#siblings[this.#index] === this) {
      this.#onReach?.();
      this.#siblings[this.#index] = this.context.analyse(this.expression, this.place, this.isTail);
      // Code that neither calls nor loops has no other checkpoint, and its nodes take memory.
      if (meter.fuel < 0) return pauseBefore(this.#siblings[this.#index] as Node, scope);
    }
    return (this.#siblings[this.#index] as Node).evaluate(scope, depth - 1);
  }
}

/** A malformed expression, which is an error only if it is evaluated. */
export class Broken extends Node {
  readonly #fault: Fault;

  constructor(site: Site, fault: Fault) {
    super(site);
    this.#fault = fault;
  }

  evaluate(): Result {
    return failAt(this, this.#fault);
  }
}
