// A list whose head is no keyword. The head's value decides what the list means.

import { callPrimitive, callValue } from "../machine/calls.ts";
import type { Code } from "../machine/code.ts";
import {
  AGAIN,
  cpu,
  failAt,
  type Held,
  PAUSED,
  postpone,
  type Result,
  saveCall,
  saveFrame,
} from "../machine/cpu.ts";
import { Expansion, withNewest } from "../machine/expansion.ts";
import { Compound, heldValues, hold, NONE, type Node, type Site } from "../machine/node.ts";
import { DISPOSABLE, lasting, type Origin, WRITTEN } from "../machine/origin.ts";
import { Closure, FIRST_SLOT, type Scope } from "../machine/scope.ts";
import {
  warnOfDataAsHead,
  warnOfSwappedArguments,
  warnOfUnboundCall,
} from "../machine/warnings.ts";
import { form } from "../values/forms.ts";
import { itemsOf } from "../values/kinds.ts";
import { Form, type List, Macro, Pair, Primitive, placeOf, type Value } from "../values/values.ts";
import type { Binding } from "./binding.ts";
import { Parameter, slotOf } from "./leaves.ts";
import { Name } from "./variables.ts";

const MOST_EXPANSIONS = 4;

/** Step 0 is the head. Step n is argument n, and holds the head's value and the arguments so far. */
export class Apply extends Compound {
  /** The head; then, once something has been called from here, the arguments. */
  readonly children: Node[];
  readonly operands: List;
  readonly count: number;
  /** The library calls whatever it is given, so that no macro sees the library's variables. */
  readonly callsAnything: boolean;
  hasCalled = false;
  /** Whether it has called the function that it stands in, in tail position. */
  hasLooped = false;
  /** The code of every function that it has called. Null if that is not one, or must not be kept. */
  onlyCallee: Code | null = null;
  expansions: readonly Expansion[] = NONE;
  /** This call has seen too many macros to cache them all, so compiled code leaves the others to the interpreter. */
  isMegamorphic = false;
  /** The operands as a sequence, or null if there are none. Undefined until the head gives plain data. */
  sequence: Node | null | undefined = undefined;
  /** Whether the head has ever been an unbound name, which evaluates to itself. */
  hasSeenUnboundHead = false;
  /** Set if the head is a name. */
  readonly #binding: Binding | undefined;
  /** For each child, the slot of the parameter that it reads, or 0. */
  #slots: readonly number[] = NONE;
  #hasCheckedArguments = false;

  constructor(site: Site, list: Pair) {
    super(site);
    this.operands = list.cdr;
    this.count = 0;
    for (let cell = list.cdr; cell !== null; cell = cell.cdr) this.count++;
    this.children = new Array(this.count + 1);
    site.context.putLazily(this.children, 0, list.car, site.place);
    const [head] = this.children;
    this.#binding = head instanceof Name ? head.binding : undefined;
    this.callsAnything = site.context.code.globals.isLibrary && head instanceof Parameter;
  }

  get steps(): number {
    return this.count + 1;
  }

  override needsScope(step: number): boolean {
    return step <= 0 || step !== this.count;
  }

  evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    const callee =
      this.#binding === undefined
        ? (this.children[0] as Node).evaluate(scope, depth - 1)
        : this.#binding.get(scope);
    if (callee === PAUSED) return saveFrame(0, this, scope);
    const latest = this.expansions.length > 0 ? this.expansions[0] : undefined;
    if (latest?.callee === callee) return latest.evaluate(scope, depth - 2);
    if (callee instanceof Closure && callee.code.arity === this.count && this.hasCalled)
      return this.#callExactly(callee, scope, depth - 2);
    if (callee instanceof Primitive && this.#hasCheckedArguments)
      return this.#callPrimitive(callee, scope, depth - 2);
    return this.actOn(callee, scope, depth - 2);
  }

  resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    if (step === 0) return this.actOn(value, scope, depth);
    const values = heldValues(held);
    const callee = values[0];
    const isReady = callee instanceof Closure && callee.code.arity === step && step === this.count;
    if (isReady && step <= 3) return this.#resumeDirectly(callee, values, value, depth - 1);
    values.push(value);
    return this.#call(values, scope, depth);
  }

  /** Deep recursion comes back this way, once for each call. `values` are the callee and the other arguments. */
  #resumeDirectly({ code, scope }: Closure, values: Value[], last: Value, depth: number): Result {
    let result: Result;
    if (code.arity === 1) result = code.direct(scope, depth, last);
    else if (code.arity === 2) result = code.direct(scope, depth, values[1] as Value, last);
    else result = code.direct(scope, depth, values[1] as Value, values[2] as Value, last);
    return result === PAUSED && !this.isLoopingCall(code) ? saveCall(this) : result;
  }

  /** Goes on once the head has given its value. */
  actOn(head: Value, scope: Scope, depth: number): Result {
    if (head instanceof Closure || head instanceof Primitive || this.callsAnything)
      return this.#call([head], scope, depth - 1);
    if (!(head instanceof Macro || head instanceof Form))
      return this.#goOnInSequence(head, scope, depth - 1);
    for (const expansion of this.expansions) {
      if (expansion.callee === head) return expansion.evaluate(scope, depth - 1);
    }
    return this.#expand(head, scope, depth - 1);
  }

  /** The usual case: the arguments go straight into the new scope. */
  #callExactly(callee: Closure, scope: Scope, depth: number): Result {
    const { code } = callee;
    const { children } = this;
    const inner = code.newScope(callee.scope);
    for (let step = 1; step < children.length; step++) {
      const slot = this.#slots[step] as number;
      const value =
        slot > 0 ? (scope[slot] as Value) : (children[step] as Node).evaluate(scope, depth);
      if (value === PAUSED) {
        const values = [callee, ...(inner.slice(FIRST_SLOT, FIRST_SLOT + step - 1) as Value[])];
        return saveFrame(step, this, scope, hold(values));
      }
      inner[FIRST_SLOT + step - 1] = value;
    }
    if (this.onlyCallee !== code) this.onlyCallee = null;
    if (this.isLoopingCall(code)) {
      this.hasLooped = true;
      cpu.nextScope = inner;
      return AGAIN;
    }
    const result = code.enter(inner, depth);
    return result === PAUSED ? saveCall(this) : result;
  }

  /** The same for a built-in, whose arguments go straight into an array of their size. */
  #callPrimitive(callee: Primitive, scope: Scope, depth: number): Result {
    const { children, count } = this;
    const args = new Array<Value>(count);
    for (let step = 1; step <= count; step++) {
      const value = (children[step] as Node).evaluate(scope, depth - 1);
      if (value === PAUSED)
        return saveFrame(step, this, scope, hold([callee, ...args.slice(0, step - 1)]));
      args[step - 1] = value;
    }
    return callPrimitive(callee, args, this);
  }

  #call(values: Value[], scope: Scope, depth: number): Result {
    this.#noteCallee(values[0] as Value);
    if (!this.hasCalled) {
      for (const [index, operand] of itemsOf(this.operands).entries())
        this.context.putLazily(this.children, index + 1, operand, this.place);
      this.#slots = this.children.map(slotOf);
      this.hasCalled = true;
    }
    for (let step = values.length; step <= this.count; step++) {
      const value = (this.children[step] as Node).evaluate(scope, depth);
      if (value === PAUSED) return saveFrame(step, this, scope, hold(values));
      values.push(value);
    }
    if (!this.#hasCheckedArguments) warnOfSwappedArguments(values, this);
    this.#hasCheckedArguments = true;
    return callValue(values[0] as Value, values.slice(1), this, depth - 1);
  }

  /** No census sees `onlyCallee`, so it keeps only code that is written in the same source as the call. */
  #noteCallee(callee: Value): void {
    const code = callee instanceof Closure ? callee.code : undefined;
    const isBeside = this.place !== undefined && code?.place?.source === this.place.source;
    if (!this.hasCalled && isBeside && code?.origin === WRITTEN) this.onlyCallee = code;
    else if (this.onlyCallee !== code) this.onlyCallee = null;
  }

  #expand(callee: Macro | Form, scope: Scope, depth: number): Result {
    let expansion = this.context.expansions.find((outer) =>
      outer.isRepeatedBy(callee, this.operands, this),
    );
    expansion?.noteRepeat(this.context.code);
    const others = this.expansions.filter(({ node }) => node !== undefined);
    try {
      expansion ??= new Expansion(callee, this.operands, this, this.#originBeside(others));
    } catch (thrown) {
      return failAt(this, thrown);
    }
    this.isMegamorphic ||= others.length === MOST_EXPANSIONS;
    // Compiled code must not go on using it, or the tiers would pay for different expansions.
    others[MOST_EXPANSIONS - 1]?.discard();
    this.expansions = withNewest(expansion, others, MOST_EXPANSIONS);
    return expansion.evaluate(scope, depth - 1);
  }

  /** For a new expansion, given those that are still cached here. */
  #originBeside(cached: readonly Expansion[]): Origin {
    const { origin } = this.context;
    if (cached.length < this.expansions.length)
      return { ...lasting(origin), paysForAnalysis: true };
    return cached.length === MOST_EXPANSIONS ? { ...origin, ...DISPOSABLE } : origin;
  }

  #goOnInSequence(head: Value, scope: Scope, depth: number): Result {
    if (typeof head === "string" && head === (this.expression as Pair).car)
      this.#noteUnboundHead(head, scope);
    if (this.sequence === undefined) {
      warnOfDataAsHead(this.expression as Pair, head, this.place);
      this.sequence =
        this.operands &&
        this.context.analyse(new Pair(form("begin"), this.operands), this.place, this.isTail);
    }
    return this.sequence === null ? head : this.sequence.evaluate(scope, depth);
  }

  #noteUnboundHead(name: string, scope: Scope): void {
    this.hasSeenUnboundHead = true;
    // A body that is only a name, as in (lambda () north), is no attempt at a call.
    const place = placeOf(this.expression);
    if (this.operands !== null || place?.start !== place?.element)
      warnOfUnboundCall(name, scope, this.place);
  }
}
