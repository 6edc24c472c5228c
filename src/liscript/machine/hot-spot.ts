// A function or a loop, which is compiled once it has run often enough.

import type { Value } from "../values/values.ts";
import type { Assumption, Cached } from "./assumptions.ts";
import type { Code } from "./code.ts";
import type { CompilingBudget } from "./compiling-budget.ts";
import { cpu, type Result } from "./cpu.ts";
import type { Expansion } from "./expansion.ts";
import type { Node } from "./node.ts";
import type { Scope } from "./scope.ts";

/** Runs a function whose arguments have no scope yet. */
export type Direct = (parent: Scope, depth: number, ...args: Value[]) => Result;

export interface Compiled {
  run(scope: Scope, depth: number): Result;
  /** Undefined for a loop, which is only ever run in its scope. */
  readonly direct: Direct | undefined;
  readonly assumptions: ReadonlySet<Assumption>;
  readonly characters: number;
}

export interface Compiler {
  /** How often something runs before it is compiled. */
  readonly threshold: number;
  /** Undefined if it is better left to the interpreter. */
  compile(spot: HotSpot, budget: CompilingBudget): Compiled | undefined;
}

/** The wait doubles each time that code is discarded, so that compiling never takes most of the time. */
const MOST_DOUBLINGS = 8;
const NEVER = 2 ** 29;

export class HotSpot implements Cached {
  /** The function or block that it runs in. */
  readonly code: Code;
  /** That function itself, a `while`, or a macro that repeats itself. */
  readonly subject: Code | Node | Expansion;
  /** Whether its variables have proved to need a scope, rather than JavaScript variables. */
  needsScope = false;
  #compiled: Compiled | undefined = undefined;
  /** Runs until the next attempt to compile. */
  #countdown: number;
  #attempts = 0;

  constructor(code: Code, subject: Code | Node | Expansion) {
    this.code = code;
    this.subject = subject;
    this.#countdown = code.globals.compiler?.threshold ?? NEVER;
  }

  get holds(): Cached["holds"] {
    return [this.code, "expression" in this.subject ? this.subject.expression : null];
  }

  /** Counts one run, and gives the compiled code to use for it, if any. */
  visit(): Compiled | undefined {
    if (this.#compiled === undefined) {
      if (--this.#countdown >= 0) return undefined;
      this.#compile();
    }
    return cpu.mustUnwind ? undefined : this.#compiled;
  }

  #compile(): void {
    const { compiler, compiled: cache } = this.code.globals;
    const { compiling } = cpu.runtime;
    if (compiler && !compiling.allowsAttempt) {
      this.#countdown = compiler.threshold;
      return;
    }
    const doublings = Math.min(this.#attempts++, MOST_DOUBLINGS);
    const compiled = compiler?.compile(this, compiling);
    this.#countdown = compiler && compiled ? compiler.threshold * 2 ** doublings : NEVER;
    if (!compiled) return;
    cache.keep(this, compiled.characters);
    for (const assumption of compiled.assumptions) assumption.add(this);
    this.#compiled = compiled;
    if (compiled.direct) this.code.direct = compiled.direct;
  }

  /** The code may be running, so the thread must unwind before it goes on. */
  discard(): void {
    if (!this.#compiled) return;
    for (const assumption of this.#compiled.assumptions) assumption.remove(this);
    if (this.#compiled.direct) this.code.direct = this.code.interpret;
    this.#compiled = undefined;
    cpu.mustUnwind = true;
  }
}
