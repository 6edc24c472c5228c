// The first pass: from a function of the loaded game to a tree, with the engine's own macros.

import { Fault } from "../../liscript/extending.ts";
import type { Closure } from "../../liscript/running.ts";
import { assertionHeading, expand as substitute } from "../../liscript/tooling.ts";
import {
  Form,
  type List,
  Macro,
  Pair,
  Primitive,
  placeOf,
  type Value,
} from "../../liscript/values.ts";
import { builtin, constant, type Expander, type Syntax } from "./expander.ts";
import { expandForm } from "./forms.ts";
import { Names } from "./names.ts";
import { standInFor } from "./stand-ins.ts";
import { type Origin, OutsideSubset } from "./subset.ts";
import type { Lambda, Tree } from "./tree.ts";

/** A macro that uses itself may stop when the game runs, but never stops here. */
const DEEPEST = 300;
const MOST_EXPRESSIONS = 200_000;

/** Each with its own place in the source, where it has one. */
function syntaxOf(list: List, nearby: Origin): Syntax[] {
  const items: Syntax[] = [];
  for (let cell = list; cell !== null; cell = cell.cdr) {
    const place = placeOf(cell);
    items.push({ value: cell.car, origin: place ? { offset: place.element } : nearby });
  }
  return items;
}

class FunctionExpander implements Expander {
  readonly names: Names;
  #depth = 0;
  #expressions = 0;

  constructor(func: Closure) {
    this.names = new Names(func.scope);
  }

  expand({ value, origin: nearby }: Syntax): Tree {
    if (typeof value === "string") return this.names.read(value, nearby);
    if (!(value instanceof Pair)) return constant(value, nearby);
    const place = placeOf(value);
    const origin = place ? { offset: place.start } : nearby;
    if (++this.#depth > DEEPEST || ++this.#expressions > MOST_EXPRESSIONS) {
      const reason =
        "this nests too deep or is too long; if a macro uses itself, make it a function";
      throw new OutsideSubset(reason, origin);
    }
    try {
      return this.#expandList(value, origin);
    } catch (thrown) {
      // The engine would find a malformed form only on reaching it.
      throw thrown instanceof Fault ? new OutsideSubset(thrown.message, origin) : thrown;
    } finally {
      this.#depth--;
    }
  }

  #expandList(list: Pair, origin: Origin): Tree {
    const head = this.names.peek(list.car);
    if (head instanceof Macro || head instanceof Form) this.names.relyOn(list.car, origin);
    if (head instanceof Macro) return this.expand({ value: substitute(head, list.cdr), origin });
    const [first, ...operands] = syntaxOf(list, origin) as [Syntax, ...Syntax[]];
    if (head instanceof Form) return expandForm(this, head.name, { list, operands, origin });
    if (head instanceof Primitive && head.name === "assert")
      return this.#failedAssertion(operands, origin);

    const callee = this.expand(first);
    const trees = operands.map((operand, index) => {
      const at = { index, count: operands.length };
      const standIn = standInFor(head, this.names.peek(operand.value), at);
      if (!standIn) return this.expand(operand);
      this.names.relyOn(list.car, origin);
      this.names.relyOn(operand.value, operand.origin);
      return constant(standIn, operand.origin);
    });
    return { kind: "call", callee, operands: trees, origin };
  }

  /** The quoted test is code, which the machine cannot hold, so its text is made here. */
  #failedAssertion([quotedTest, ...parts]: Syntax[], origin: Origin): Tree {
    const test = ((quotedTest as Syntax).value as Pair).cdr?.car as Value;
    const operands = [
      constant(assertionHeading(test, parts.length > 0), origin),
      ...parts.map((part) => this.expand(part)),
    ];
    return builtin("error", operands, origin);
  }
}

/** `origin` serves for code that has no place of its own. Throws an OutsideSubset. */
export function expandFunction(func: Closure, origin: Origin): Lambda & Tree {
  const expander = new FunctionExpander(func);
  const { names } = expander;
  const { parameters, arity, body } = func.code;
  const lambda = names.inFunction([...parameters], arity < 0, () => ({
    scope: names.scope,
    body: expander.expand({ value: body, origin }),
  }));
  names.resolve();
  return { kind: "lambda", ...lambda, origin };
}
