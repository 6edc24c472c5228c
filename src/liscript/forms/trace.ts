// `trace` rewrites an expression, one level at a time, into one that logs itself. So nothing else pays for it.

import { cpu } from "../machine/cpu.ts";
import { expandAtCost } from "../machine/macros.ts";
import { fuelFor, spendOnAnalysis, spendOnCopying } from "../machine/measure.ts";
import { DISPOSABLE } from "../machine/origin.ts";
import { Closure } from "../machine/scope.ts";
import { closure } from "../nodes/functions.ts";
import { expectInteger, expectList } from "../values/expect.ts";
import { quoted, use } from "../values/forms.ts";
import { car, cdr, isFunction, itemsOf, listOf, normalizedBody } from "../values/kinds.ts";
import { spend } from "../values/meter.ts";
import { withDisplay } from "../values/print.ts";
import { Form, type List, Macro, Pair, Text, type Value } from "../values/values.ts";
import { operation, type Rules, rewrite } from "./rule.ts";

/** The log grows with the square of the depth. */
const MOST_DEPTH = 10_000;

const expectDepth = (value: Value | undefined): number => expectInteger(value, 1, MOST_DEPTH);

function traced(depth: number, expression: Value): Value {
  return expression instanceof Pair || typeof expression === "string"
    ? use("%traced", [depth, expression])
    : expression;
}

const UNEVALUATED = new Set([
  "quote",
  "lambda",
  "macro",
  "%lambda",
  "%macro",
  "%let",
  "trace",
  "%traced",
]);

function evaluates(name: string, operand: Value, index: number): boolean {
  if (name === "def" || name === "set!" || name === "get")
    return index % 2 === 1 || typeof operand !== "string";
  if (name === "%record") return index % 2 === 1;
  if (name === "%with") return index % 2 === 0;
  if (name === "%for") return index > 1;
  if (name === "macroexpand" || name === "eval-in") return index === 0;
  return !UNEVALUATED.has(name);
}

/** A function that does the same, and logs its body. */
function tracedFunction(depth: number, { code, scope }: Closure): Closure {
  const { name, params, body, place } = code;
  spendOnAnalysis(code.cells, DISPOSABLE);
  return closure(
    scope[0].nested({ name, params, body: use("%traced", [depth, body]), place }),
    scope,
  );
}

/** What to evaluate for a list whose head gave that value. `depth` is that of its elements. */
function plan(depth: number, head: Value, operands: List): Value {
  if (head instanceof Macro) {
    const expansion = expandAtCost(head, operands);
    return head.isLibrary ? plan(depth, car(expansion), cdr(expansion)) : traced(depth, expansion);
  }
  const name = head instanceof Form ? head.name : "";
  const items = itemsOf(operands).map((operand, index) =>
    evaluates(name, operand, index) ? traced(depth, operand) : operand,
  );
  spend(fuelFor(items.length));
  spendOnCopying(items.length);
  if (name === "eval" && items.length > 0)
    return use("eval", [use("%trace-later", [depth, items[0] as Value])]);
  if (head instanceof Closure && !head.code.globals.isLibrary)
    return listOf([tracedFunction(depth, head), ...items]);
  return head instanceof Form || isFunction(head)
    ? listOf([head, ...items])
    : use("begin", [quoted(head), ...items]);
}

function tracedList(depth: number, list: Pair): Value {
  // A name is looked up in silence, since the whole text of a function would drown the log.
  const head = typeof list.car === "string" ? list.car : traced(depth, list.car);
  return use("eval", [use("%trace-plan", [depth, head, quoted(list)])]);
}

export const TRACE_RULES: Rules = {
  trace: {
    min: 0,
    analyse: (_operands, site) => rewrite(traced(1, normalizedBody(cdr(site.expression))), site),
  },
  "%traced": {
    min: 2,
    max: 2,
    analyse([level, expression = null], site) {
      const depth = expectDepth(level);
      const inner = expression instanceof Pair ? tracedList(depth + 1, expression) : expression;
      const before = use("%trace-line", [depth, new Text("←"), quoted(expression)]);
      return rewrite(
        use("begin", [before, use("%trace-line", [depth, new Text("→"), inner])]),
        site,
      );
    },
  },
  "%trace-later": operation("trace", {
    min: 2,
    run: ([depth, expression = null]) => traced(expectDepth(depth), expression),
  }),
  "%trace-plan": operation("trace", {
    min: 3,
    run([level, head = null, list]) {
      const depth = expectDepth(level);
      const written = car(expectList(list));
      const planned = plan(depth, head, cdr(expectList(list)));
      const isCall = isFunction(head) || (head instanceof Macro && head.isLibrary);
      return typeof written === "string" && !isCall
        ? use("begin", [traced(depth, written), planned])
        : planned;
    },
  }),
  "%trace-line": operation("trace", {
    min: 3,
    run([level, arrow = null, value = null]) {
      const depth = expectDepth(level);
      return withDisplay(
        [new Text(`${"  ".repeat(depth)}${depth} `), arrow, new Text(" "), value],
        (line) => {
          cpu.runtime.write("print", `${line.value}\n`);
          return value;
        },
      );
    },
  }),
};
