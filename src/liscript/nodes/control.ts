// Sequences, choices and loops.

import {
  cpu,
  failAt,
  type Held,
  PAUSED,
  postpone,
  type Result,
  saveFrame,
} from "../machine/cpu.ts";
import { HotSpot } from "../machine/hot-spot.ts";
import { cellsToRun, fuelFor } from "../machine/measure.ts";
import { Compound, type Node, type Site } from "../machine/node.ts";
import type { Scope } from "../machine/scope.ts";
import { WrongValue } from "../values/fault.ts";
import { meter } from "../values/meter.ts";
import { OK, type Value } from "../values/values.ts";

function refuseTest(node: Node, value: Value): Result {
  return failAt(node, new WrongValue("true or false", value, node.label));
}

/** It has at least one child. A step is any child but the last. */
export class Sequence extends Compound {
  readonly children: Node[];

  constructor(site: Site, children: Node[]) {
    super(site);
    this.children = children;
  }

  get steps(): number {
    return this.children.length - 1;
  }

  evaluate(scope: Scope, depth: number): Result {
    return depth < 0 ? postpone(this, scope) : this.#from(0, scope, depth - 2);
  }

  resume(step: number, scope: Scope, _held: Held, _value: Value, depth: number): Result {
    return this.#from(step + 1, scope, depth);
  }

  #from(first: number, scope: Scope, depth: number): Result {
    const { children } = this;
    const last = children.length - 1;
    for (let step = first; step < last; step++) {
      if ((children[step] as Node).evaluate(scope, depth) === PAUSED)
        return saveFrame(step, this, scope);
    }
    return (children[last] as Node).evaluate(scope, depth);
  }
}

/** Its children are tests and results in turn, then perhaps a last result. A step is a test's index. */
export class Cond extends Compound {
  readonly children: Node[];
  readonly #label: string;

  constructor(site: Site, label: string, children: Node[]) {
    super(site);
    this.#label = label;
    this.children = children;
  }

  override get label(): string {
    return this.#label;
  }

  get steps(): number {
    return this.children.length - 1;
  }

  evaluate(scope: Scope, depth: number): Result {
    return depth < 0 ? postpone(this, scope) : this.#from(0, scope, depth - 2);
  }

  resume(step: number, scope: Scope, _held: Held, value: Value, depth: number): Result {
    if (value === true) return (this.children[step + 1] as Node).evaluate(scope, depth);
    return value === false ? this.#from(step + 2, scope, depth) : refuseTest(this, value);
  }

  #from(first: number, scope: Scope, depth: number): Result {
    const { children } = this;
    let step = first;
    for (; step < children.length - 1; step += 2) {
      const verdict = (children[step] as Node).evaluate(scope, depth);
      if (verdict === true) return (children[step + 1] as Node).evaluate(scope, depth);
      if (verdict !== false)
        return verdict === PAUSED ? saveFrame(step, this, scope) : refuseTest(this, verdict);
    }
    return step < children.length ? (children[step] as Node).evaluate(scope, depth) : OK;
  }
}

/** The steps of a loop. At the last, a turn has been paid for and has not begun. */
export const LOOP_STEPS = { test: 0, body: 1, turn: 2 } as const;

/** Its children are the test and the body. */
export class While extends Compound {
  readonly children: Node[];
  /** The fuel for one turn. */
  readonly cost: number;
  readonly spot: HotSpot;

  constructor(site: Site, children: Node[]) {
    super(site);
    this.children = children;
    this.cost = fuelFor(cellsToRun(site.expression, site.context.origin));
    this.spot = new HotSpot(site.context.code, this);
  }

  get steps(): number {
    return 3;
  }

  evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    while (true) {
      const compiled = this.spot.visit();
      if (compiled !== undefined) return compiled.run(scope, depth - 1);
      meter.fuel -= this.cost;
      if (meter.fuel < 0 || cpu.mustUnwind) {
        cpu.isAtCheckpoint = meter.fuel < 0;
        return saveFrame(LOOP_STEPS.turn, this, scope);
      }
      const result = this.#turn(scope, depth - 3);
      if (result !== true) return result;
    }
  }

  resume(step: number, scope: Scope, _held: Held, value: Value, depth: number): Result {
    let result: Result = true;
    if (step === LOOP_STEPS.turn) result = this.#turn(scope, depth);
    if (step === LOOP_STEPS.test) result = this.#afterTest(value, scope, depth);
    return result === true ? this.evaluate(scope, depth) : result;
  }

  /** Gives true if another turn follows. */
  #turn(scope: Scope, depth: number): Result {
    const verdict = (this.children[0] as Node).evaluate(scope, depth);
    return verdict === PAUSED
      ? saveFrame(LOOP_STEPS.test, this, scope)
      : this.#afterTest(verdict, scope, depth);
  }

  #afterTest(verdict: Value, scope: Scope, depth: number): Result {
    if (verdict !== true) return verdict === false ? OK : refuseTest(this, verdict);
    const result = (this.children[1] as Node).evaluate(scope, depth);
    return result === PAUSED ? saveFrame(LOOP_STEPS.body, this, scope) : true;
  }
}
