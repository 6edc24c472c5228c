// Arithmetic and comparison, specialised to what the interpreter has seen at each node.
import {
  Arithmetic,
  type Binary,
  type Chain,
  Comparison,
  type Operator,
  type Relation,
  SEEN,
} from "../nodes/binary.ts";
import {
  box,
  fits,
  isNumber,
  NEVER,
  type NumberType,
  type Operand,
  TYPE_TESTS,
  unbox,
} from "./operand.ts";
import type { Resumption, Translation } from "./translation.ts";

const OPERATORS: Readonly<Record<Operator | Relation, string>> = {
  "+": "+",
  "-": "-",
  "*": "*",
  "/": "/",
  mod: "%",
  "<": "<",
  "<=": "<=",
  ">": ">",
  ">=": ">=",
  "=": "===",
  "/=": "!==",
};

/** Exits unless the operand has the type. */
function expectType(
  given: Operand,
  type: NumberType,
  otherwise: Resumption,
  translation: Translation,
): Operand {
  const { flow } = translation;
  const operand = flow.knowledge.of(given);
  if (fits(operand.type, type)) return operand;
  if (!fits(type, operand.type)) return translation.exit(otherwise);
  translation.exitIf(`!(${TYPE_TESTS[type](operand.code)})`, otherwise);
  const narrowed =
    type === "double"
      ? { ...flow.compute(unbox(operand.code), type), boxed: operand.code }
      : { code: operand.code, type };
  flow.knowledge.narrow(operand, narrowed);
  return narrowed;
}

/** Exits unless it is a number. Gives an expression for the nearest JavaScript number. */
export function expectNumber(
  operand: Operand,
  otherwise: Resumption,
  translation: Translation,
): string {
  if (isNumber(operand)) return operand.code;
  const x = operand.code;
  translation.exitIf(`typeof ${x} !== "number" && !isNumeric(${x})`, otherwise);
  return `(typeof ${x} === "number" ? ${x} : toNumber(${x}))`;
}

/** Exits unless it is a number and no bigint. Gives an expression for the JavaScript number. */
function expectPlain(given: Operand, otherwise: Resumption, translation: Translation): string {
  const operand = translation.flow.knowledge.of(given);
  if (!isNumber(operand)) translation.exitIf(`!${plainTest(operand)}`, otherwise);
  return numberIn(operand);
}

function numberIn(operand: Operand): string {
  return isNumber(operand) ? operand.code : unbox(operand.code);
}

function plainTest(operand: Operand): string {
  const { code } = operand;
  return isNumber(operand)
    ? "true"
    : `(typeof ${code} === "number" || ${code} instanceof WholeDouble)`;
}

function integerTest({ code, type }: Operand): string {
  return type === "any" ? TYPE_TESTS.integer(code) : `${fits(type, "integer")}`;
}

function safeTest({ code }: Operand): string {
  return `abs(${code}) <= ${Number.MAX_SAFE_INTEGER}`;
}

class Operation {
  readonly #node: Binary;
  readonly #a: Operand;
  readonly #b: Operand;
  readonly #translation: Translation;
  /** From here the interpreter does the operation itself. */
  readonly #otherwise: Resumption;

  constructor(node: Binary, a: Operand, b: Operand, translation: Translation) {
    this.#node = node;
    this.#a = a;
    this.#b = b;
    this.#translation = translation;
    this.#otherwise = { node, step: 1, held: [a], value: b };
  }

  #hasSeenOnly(bits: number): boolean {
    return (this.#node.seen & ~bits) === 0;
  }

  #expect(operand: Operand, type: NumberType): string {
    return expectType(operand, type, this.#otherwise, this.#translation).code;
  }

  #plainly(operator: string): string {
    const [a, b] = [this.#a, this.#b].map((operand) =>
      expectPlain(operand, this.#otherwise, this.#translation),
    );
    return `${a} ${operator} ${b}`;
  }

  #inGeneral(type: "boolean" | "any"): Operand {
    return this.#translation.await(
      `${this.#translation.name(this.#node)}.combine(${box(this.#a)}, ${box(this.#b)})`,
      type,
    );
  }

  calculate(name: Operator): Operand {
    const { small, plain, doubleOnLeft, doubleOnRight, doubleOnBoth, other } = SEEN;
    if (this.#node.seen === 0) return this.#translation.exit(this.#otherwise);
    if (this.#node.seen & other) return this.#onMixture(name);
    if (this.#a.type !== "double" && this.#b.type !== "double") {
      if (this.#hasSeenOnly(small)) return this.#onSmall(name);
      if (this.#hasSeenOnly(small | plain)) return this.#onIntegers(name);
      if (this.#hasSeenOnly(doubleOnLeft | doubleOnBoth)) this.#expect(this.#a, "double");
      else if (this.#hasSeenOnly(doubleOnRight | doubleOnBoth)) this.#expect(this.#b, "double");
      else return this.#onMixture(name);
    }
    return this.#translation.flow.compute(this.#plainly(OPERATORS[name]), "double");
  }

  /** For a node that meets several kinds of number, as in a function that many callers share. */
  #onMixture(name: Operator): Operand {
    const translation = this.#translation;
    const { flow } = translation;
    const { small, plain, doubleOnLeft, doubleOnRight, doubleOnBoth, other } = SEEN;
    const { seen } = this.#node;
    const both = (test: (operand: Operand) => string): string =>
      `${test(this.#a)} && ${test(this.#b)}`;
    const slowly = (): Operand =>
      seen & other ? this.#inGeneral("any") : translation.exit(this.#otherwise);
    return flow.choose((arrive) => {
      flow.when(both(integerTest), () => {
        if (seen & (small | plain)) {
          const result = this.#exactly(name, this.#a.code, this.#b.code);
          flow.when(safeTest(result), () => arrive(result));
        }
        arrive(slowly());
      });
      if (seen & (doubleOnLeft | doubleOnRight | doubleOnBoth)) {
        const inexact = `${numberIn(this.#a)} ${OPERATORS[name]} ${numberIn(this.#b)}`;
        flow.when(both(plainTest), () => arrive(flow.compute(inexact, "double")));
      }
      return slowly();
    });
  }

  #onSmall(name: Operator): Operand {
    const translation = this.#translation;
    const [a, b] = [this.#expect(this.#a, "small"), this.#expect(this.#b, "small")];
    if (name === "/" || name === "mod") {
      const divisor = this.#b.constant;
      translation.exitIf(
        typeof divisor === "number" ? `${divisor <= 0}` : `${b} <= 0`,
        this.#otherwise,
      );
      return translation.flow.compute(`(${a} ${OPERATORS[name]} ${b}) | 0`, "small");
    }
    const { code } = translation.flow.compute(`${a} ${OPERATORS[name]} ${b}`);
    translation.exitIf(`(${code} | 0) !== ${code}`, this.#otherwise);
    // A product can be -0.
    return name === "*"
      ? translation.flow.compute(`${code} | 0`, "small")
      : { code, type: "small" };
  }

  #onIntegers(name: Operator): Operand {
    const [a, b] = [this.#expect(this.#a, "integer"), this.#expect(this.#b, "integer")];
    const result = this.#exactly(name, a, b);
    this.#translation.exitIf(`!(${safeTest(result)})`, this.#otherwise);
    return result;
  }

  /** The result holds only if it passes `safeTest`, which that of a zero divisor does not. */
  #exactly(name: Operator, a: string, b: string): Operand {
    const exact = `${a} ${OPERATORS[name]} ${b}`;
    // Adding 0 turns -0 into 0.
    return this.#translation.flow.compute(
      name === "/" ? `trunc(${exact}) + 0` : `${exact} + 0`,
      "integer",
    );
  }

  compare(name: Relation): Operand {
    const { flow } = this.#translation;
    if (this.#node.seen & SEEN.other) return this.#inGeneral("boolean");
    if (this.#node.seen === SEEN.small)
      for (const operand of [this.#a, this.#b])
        if (operand.type === "any") this.#expect(operand, "small");
    return flow.compute(this.#plainly(OPERATORS[name]), "boolean");
  }

  isEqual(): Operand {
    const [a, b] = [box(this.#a), box(this.#b)];
    const isUnique = ({ type, constant }: Operand): boolean =>
      fits(type, "integer") ||
      type === "boolean" ||
      constant === null ||
      typeof constant === "string";
    if (isUnique(this.#a) || isUnique(this.#b))
      return this.#translation.flow.compute(`${a} === ${b}`, "boolean");
    // Comparing two bigints may cost fuel.
    return this.#translation.await(
      `(${a} === ${b} && typeof ${a} !== "bigint") || ${this.#translation.name(this.#node)}.combine(${a}, ${b})`,
      "boolean",
    );
  }
}

function combine(node: Binary, a: Operand, b: Operand, translation: Translation): Operand {
  const { knowledge } = translation.flow;
  const operation = new Operation(node, knowledge.of(a), knowledge.of(b), translation);
  if (node instanceof Arithmetic) return operation.calculate(node.name);
  return node instanceof Comparison ? operation.compare(node.name) : operation.isEqual();
}

export function translateBinary(node: Binary, translation: Translation): Operand {
  const [a = NEVER, b = NEVER] = translation.translateAll(node, node.children);
  return combine(node, a, b, translation);
}

export function translateChain(node: Chain, translation: Translation): Operand {
  return translation.flow.choose((arrive) => {
    let held: Operand[] = [];
    for (const [index, child] of node.children.entries()) {
      const value = translation.during({ node, step: 2 * index, held }, () =>
        translation.translate(child),
      );
      const [previous] = held;
      held = [value];
      if (!previous) continue;
      const verdict = translation.during({ node, step: 2 * index + 1, held }, () =>
        combine(node.link, previous, value, translation),
      );
      translation.flow.when(`!${verdict.code}`, () => arrive(translation.constant(false)));
    }
    return translation.constant(true);
  });
}
