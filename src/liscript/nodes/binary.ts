// Arithmetic, comparison and equality.
import { callPrimitive } from "../machine/calls.ts";
import { type Held, PAUSED, postpone, type Result, saveFrame } from "../machine/cpu.ts";
import { Compound, type Node, type Site, Strict } from "../machine/node.ts";
import type { Scope } from "../machine/scope.ts";
import { equal, isShortText } from "../values/equal.ts";
import { isInteger } from "../values/kinds.ts";
import { ARITHMETIC, COMPARISONS, calculate, comparable, double } from "../values/numbers.ts";
import { Primitive, Text, type Value, WholeDouble } from "../values/values.ts";
import { Constant, slotOf } from "./leaves.ts";

export type Operator = keyof typeof ARITHMETIC;
export type Relation = keyof typeof COMPARISONS;

function ofTwo(
  name: string,
  run: (a: Value, b: Value) => ReturnType<Primitive["run"]>,
): [string, Primitive] {
  return [
    name,
    new Primitive(name, { min: 2, run: (args) => run(args[0] as Value, args[1] as Value) }),
  ];
}

/** These define the operations. The nodes below add shortcuts for the common cases. */
const PRIMITIVES: ReadonlyMap<string, Primitive> = new Map([
  ...Object.entries(ARITHMETIC).map(([name, operation]) =>
    ofTwo(name, (a, b) => calculate(operation, a, b)),
  ),
  ...Object.entries(COMPARISONS).map(([name, test]) =>
    ofTwo(name, (a, b) => test(comparable(a), comparable(b))),
  ),
  ofTwo("eq?", equal),
]);

export abstract class Binary<Name extends string = string> extends Strict {
  readonly name: Name;
  seen = 0;
  readonly #primitive: Primitive;
  protected readonly leftSlot: number;
  protected readonly rightSlot: number;
  protected readonly rightValue: Value | undefined;

  constructor(site: Site, name: Name, children: Node[]) {
    super(site, children);
    this.name = name;
    this.#primitive = PRIMITIVES.get(name) as Primitive;
    this.leftSlot = slotOf(children[0]);
    this.rightSlot = slotOf(children[1]);
    this.rightValue = children[1] instanceof Constant ? children[1].value : undefined;
  }

  abstract combine(a: Value, b: Value): Result;

  override evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    const { leftSlot, rightSlot, children } = this;
    const a =
      leftSlot > 0 ? (scope[leftSlot] as Value) : (children[0] as Node).evaluate(scope, depth - 1);
    if (a === PAUSED) return saveFrame(0, this, scope);
    let b = this.rightValue;
    if (b === undefined) {
      b =
        rightSlot > 0
          ? (scope[rightSlot] as Value)
          : (children[1] as Node).evaluate(scope, depth - 1);
      if (b === PAUSED) return saveFrame(1, this, scope, a);
    }
    return this.combine(a, b);
  }

  override resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    return step === 1
      ? this.combine(held as Value, value)
      : super.resume(step, scope, held, value, depth);
  }

  finish(values: Value[]): Result {
    return this.combine(values[0] as Value, values[1] as Value);
  }

  protected inGeneral(a: Value, b: Value): Result {
    return callPrimitive(this.#primitive, [a, b], this);
  }
}

/** What a node has met, as bits. The compiler builds on them. */
export const SEEN = {
  /** Operands and a result of 32 bits. */
  small: 1,
  /** Integers and a result that a JavaScript number holds; for a comparison, any numbers but bigints. */
  plain: 2,
  /** A Double on the left, or on the right, with any number but a bigint on the other side. */
  doubleOnLeft: 4,
  doubleOnRight: 8,
  doubleOnBoth: 16,
  other: 32,
} as const;

function onSmall(operator: Operator, a: number, b: number): number {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return b > 0 ? (a / b) | 0 : Number.NaN;
    case "mod":
      return b > 0 ? (a % b) | 0 : Number.NaN;
  }
}

function compare(relation: Relation, a: number, b: number): boolean {
  switch (relation) {
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    case "=":
      return a === b;
    case "/=":
      return a !== b;
  }
}

function unboxed(value: Value): number | undefined {
  if (typeof value === "number") return value;
  return value instanceof WholeDouble ? value.value : undefined;
}

export class Arithmetic extends Binary<Operator> {
  combine(a: Value, b: Value): Result {
    if (typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b) {
      const result = onSmall(this.name, a, b);
      if ((result | 0) === result) {
        this.seen |= SEEN.small;
        return result | 0;
      }
    }
    return this.#onOthers(a, b);
  }

  #onOthers(a: Value, b: Value): Result {
    const left = unboxed(a);
    const right = unboxed(b);
    if (left === undefined || right === undefined || (isInteger(a) && isInteger(b))) {
      const result = this.inGeneral(a, b);
      const isPlain = typeof a === "number" && typeof b === "number" && typeof result === "number";
      this.seen |= isPlain ? SEEN.plain : SEEN.other;
      return result;
    }
    if (isInteger(a)) this.seen |= SEEN.doubleOnRight;
    else this.seen |= isInteger(b) ? SEEN.doubleOnLeft : SEEN.doubleOnBoth;
    return double(ARITHMETIC[this.name].onNumbers(left, right));
  }
}

export class Comparison extends Binary<Relation> {
  combine(a: Value, b: Value): Result {
    if (typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b) {
      this.seen |= SEEN.small;
      return compare(this.name, a, b);
    }
    const left = unboxed(a);
    const right = unboxed(b);
    const isPlain = left !== undefined && right !== undefined;
    this.seen |= isPlain ? SEEN.plain : SEEN.other;
    return isPlain ? compare(this.name, left, right) : this.inGeneral(a, b);
  }
}

export class Equality extends Binary<"eq?"> {
  combine(a: Value, b: Value): Result {
    const isSimple = typeof a !== "object" || typeof b !== "object" || a === null || b === null;
    // NaN is the one value that `===` takes for different from itself.
    if (typeof a === "number") return a === b || (Number.isNaN(a) && Number.isNaN(b));
    if (typeof a === "bigint" && typeof b === "bigint") return this.inGeneral(a, b);
    if (isSimple) return a === b;
    return isShortText(a) ? b instanceof Text && a.value === b.value : this.inGeneral(a, b);
  }
}

/**
 * Tests each adjacent pair of three or more children, and stops at the first that fails.
 * Step 2n is child n, and holds the one before. Step 2n + 1 is the test that ends at child n, and holds it.
 */
export class Chain extends Compound {
  readonly link: Binary;
  readonly children: Node[];

  constructor(site: Site, link: Binary, children: Node[]) {
    super(site);
    this.link = link;
    this.children = children;
  }

  get steps(): number {
    return 2 * this.children.length;
  }

  evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    const first = (this.children[0] as Node).evaluate(scope, depth - 1);
    return first === PAUSED
      ? saveFrame(0, this, scope)
      : this.#from(1, first, undefined, scope, depth - 2);
  }

  resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    if (step === 0) return this.#from(1, value, undefined, scope, depth);
    if (step % 2 === 0) return this.#from(step / 2, held as Value, value, scope, depth);
    return value === true && this.#from((step + 1) / 2, held as Value, undefined, scope, depth);
  }

  /** `known` is the value of the child at `first`, if it has been evaluated. */
  #from(first: number, before: Value, known: Result, scope: Scope, depth: number): Result {
    let previous = before;
    for (let index = first; index < this.children.length; index++) {
      const child = this.children[index] as Node;
      const value = index === first && known !== undefined ? known : child.evaluate(scope, depth);
      if (value === PAUSED) return saveFrame(2 * index, this, scope, previous);
      const verdict = this.link.combine(previous, value);
      if (verdict === PAUSED) return saveFrame(2 * index + 1, this, scope, value);
      if (verdict === false) return false;
      previous = value;
    }
    return true;
  }
}

/**
 * Arithmetic on a long row of children, from the left. Step 2n is child n, and holds the result so
 * far. Step 2n + 1 is the operation that ends at child n.
 */
export class Fold extends Compound {
  readonly #link: Arithmetic;
  readonly #children: Node[];

  constructor(site: Site, link: Arithmetic, children: Node[]) {
    super(site);
    this.#link = link;
    this.#children = children;
  }

  get steps(): number {
    return 2 * this.#children.length;
  }

  evaluate(scope: Scope, depth: number): Result {
    if (depth < 0) return postpone(this, scope);
    const first = (this.#children[0] as Node).evaluate(scope, depth - 1);
    return first === PAUSED ? saveFrame(0, this, scope) : this.#from(1, first, scope, depth - 2);
  }

  resume(step: number, scope: Scope, held: Held, value: Value, depth: number): Result {
    const total = held === undefined ? value : this.#link.combine(held as Value, value);
    if (total === PAUSED) return saveFrame(step + 1, this, scope);
    return this.#from(Math.floor(step / 2) + 1, total, scope, depth);
  }

  #from(first: number, before: Value, scope: Scope, depth: number): Result {
    let total: Result = before;
    for (let index = first; index < this.#children.length; index++) {
      const value = (this.#children[index] as Node).evaluate(scope, depth);
      if (value === PAUSED) return saveFrame(2 * index, this, scope, total);
      total = this.#link.combine(total, value);
      if (total === PAUSED) return saveFrame(2 * index + 1, this, scope);
    }
    return total;
  }
}
