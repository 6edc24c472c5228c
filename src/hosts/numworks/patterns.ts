// `match` as simpler forms. Like the engine's, it defines names as it goes, even if it then fails.
import { isLiteral, use } from "../../liscript/tooling.ts";
import { asList, isList, type List, type Value } from "../../liscript/values.ts";

/** `values` is an expression that gives a list, and may be evaluated again. */
function matching(values: Value, parts: List): Value {
  const isEmpty = use("%null?", [values]);
  if (parts === null) return isEmpty;
  const [first, rest] = [use("car", [values]), use("cdr", [values])];
  const part = parts.car;
  let steps: Value = false;
  if (typeof part === "string" && parts.cdr === null) {
    const taken = use("cond", [use("%null?", [rest]), first, values]);
    steps = use("begin", [use("def", [part, taken]), true]);
  } else if (typeof part === "string") {
    steps = use("begin", [use("def", [part, first]), matching(rest, parts.cdr)]);
  } else if (isList(part)) {
    steps = use("%and", [use("%list?", [first]), matching(first, part), matching(rest, parts.cdr)]);
  } else if (isLiteral(part)) {
    steps = use("%and", [use("eq?", [part, first]), matching(rest, parts.cdr)]);
  }
  return use("cond", [isEmpty, false, steps]);
}

/** `name` is a variable that nothing else uses. */
export function matchAsForms(subject: Value, pattern: Value, name: string): Value {
  // With one operand, `cons` makes a list of what is not one.
  const definition = use("def", [name, use("cons", [subject])]);
  return use("begin", [definition, matching(name, asList(pattern))]);
}
