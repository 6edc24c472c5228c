// Making closures, and the new scope of a `let`.
import type { Code, Lambda } from "../machine/code.ts";
import { failAt, postpone, type Result, settle } from "../machine/cpu.ts";
import { Node, type Site } from "../machine/node.ts";
import { bytesOfScope, Closure, type Scope } from "../machine/scope.ts";
import { allocate, BYTES } from "../values/meter.ts";

abstract class Nesting extends Node {
  readonly #lambda: Lambda;
  /** Undefined until the node is first evaluated. */
  code: Code | undefined = undefined;

  constructor(site: Site, lambda: Lambda) {
    super(site);
    this.#lambda = lambda;
  }

  protected abstract run(code: Code, scope: Scope, depth: number): Result;

  evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    try {
      this.code ??= this.context.code.nested(this.#lambda);
    } catch (thrown) {
      return failAt(this, thrown);
    }
    return this.run(this.code, scope, depth - 2);
  }
}

export function closure(code: Code, scope: Scope): Closure {
  allocate(BYTES.object + bytesOfScope(scope));
  return new Closure(code, scope);
}

export class MakeClosure extends Nesting {
  protected run(code: Code, scope: Scope): Result {
    return settle(closure(code, scope));
  }
}

/** Evaluates its body in a new scope. */
export class Block extends Nesting {
  protected run(code: Code, scope: Scope, depth: number): Result {
    return code.node.evaluate(code.newScope(scope), depth);
  }
}
