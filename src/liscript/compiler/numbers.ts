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
  isDoubleTest,
  isNumber,
  NEVER,
  type NumberType,
  numberIn,
  type Operand,
  TYPE_TESTS,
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

function typeTest(operand: Operand, type: NumberType): string {
  const { code, isDouble } = operand;
  if (fits(operand.type, type)) return "true";
  if (!fits(type, operand.type)) return "false";
  if (!isDouble) return TYPE_TESTS[type](code);
  if (type === "double") return isDouble;
  return type === "small" ? `!${isDouble} && (${code} | 0) === ${code}` : `!${isDouble}`;
}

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
  translation.exitIf(`!(${typeTest(operand, type)})`, otherwise);
  const isWrapped = operand.type === "any" && fits("double", type);
  const narrowed = isWrapped
    ? { ...flow.copy(operand, type), boxed: operand.code }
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

function safeTest({ code }: Operand): string {
  return `abs(${code}) <= ${Number.MAX_SAFE_INTEGER}`;
}

/** Whether `===` tells if anything equals it. */
function isUnique({ type, constant }: Operand): boolean {
  return (
    fits(type, "integer") || type === "boolean" || constant === null || typeof constant === "string"
  );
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
    const [a, b] = [this.#expect(this.#a, "number"), this.#expect(this.#b, "number")];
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
    if (this.#node.seen & other) return this.#onAnything(name);
    if (this.#a.type !== "double" && this.#b.type !== "double") {
      if (this.#hasSeenOnly(small)) return this.#onSmall(name);
      if (this.#hasSeenOnly(small | plain)) return this.#onIntegers(name);
      if (this.#hasSeenOnly(doubleOnLeft | doubleOnBoth)) this.#expect(this.#a, "double");
      else if (this.#hasSeenOnly(doubleOnRight | doubleOnBoth)) this.#expect(this.#b, "double");
      else return this.#onMixture(name);
    }
    return this.#translation.flow.compute(this.#plainly(OPERATORS[name]), "double");
  }

  /** For a node that meets both integers and doubles, as in a function that many callers share. */
  #onMixture(name: Operator): Operand {
    const translation = this.#translation;
    const { flow } = translation;
    const operands = [this.#a, this.#b].map((operand) =>
      expectType(operand, "number", this.#otherwise, translation),
    );
    const [a = "", b = ""] = operands.map(({ code }) => code);
    const tests = operands.map(isDoubleTest).filter((test) => test !== "false");
    return flow.choose((arrive) => {
      flow.when(tests.join(" || ") || "false", () =>
        arrive(flow.compute(`${a} ${OPERATORS[name]} ${b}`, "double")),
      );
      const result = this.#exactly(name, a, b);
      translation.exitIf(`!(${safeTest(result)})`, this.#otherwise);
      return result;
    });
  }

  /** For a node that has met a bigint, or has failed. */
  #onAnything(name: Operator): Operand {
    const { flow } = this.#translation;
    const both = (type: NumberType): string =>
      `${typeTest(this.#a, type)} && ${typeTest(this.#b, type)}`;
    return flow.choose((arrive) => {
      flow.when(both("integer"), () => {
        const result = this.#exactly(name, this.#a.code, this.#b.code);
        flow.when(safeTest(result), () => arrive(result));
        arrive(this.#inGeneral("any"));
      });
      const inexact = `${numberIn(this.#a)} ${OPERATORS[name]} ${numberIn(this.#b)}`;
      flow.when(both("number"), () => arrive(flow.compute(inexact, "double")));
      return this.#inGeneral("any");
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
    const unique = [this.#a, this.#b].find(isUnique);
    if (unique) {
      // V8 compares in one instruction only if it has seen one kind of value there.
      const kind = fits(unique.type, "integer") ? "number" : typeof unique.constant;
      const other = unique === this.#a ? this.#b : this.#a;
      const needsKind = other.type === "any" && (kind === "number" || kind === "string");
      const guard = needsKind ? `typeof ${other.code} === "${kind}" && ` : "";
      return this.#translation.flow.compute(`${guard}${a} === ${b}`, "boolean");
    }
    const { flow } = this.#translation;
    const left = flow.compute(a).code;
    const isSimple = `typeof ${left} === "string" || (typeof ${left} === "number" && ${left} === ${left})`;
    return flow.choose((arrive) => {
      flow.when(isSimple, () => arrive(flow.compute(`${left} === ${b}`, "boolean")));
      return this.#inGeneral("boolean");
    });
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
