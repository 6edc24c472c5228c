// The special forms of the subset. Each follows its rule in src/liscript/forms/.
import {
  construction,
  flatBindings,
  forAsCall,
  form,
  normalizedBody,
  parameterNames,
  quotedIn,
  shownName,
  use,
} from "../../liscript/tooling.ts";
import { cdr, OK, Pair, type Value } from "../../liscript/values.ts";
import { DATA_RULES } from "./data-forms.ts";
import {
  all,
  constant,
  type Expander,
  type FormUse,
  operand,
  type Rule,
  type Syntax,
  sequence,
  strict,
} from "./expander.ts";
import { matchAsForms } from "./patterns.ts";
import { RECORD_RULES } from "./record-forms.ts";
import { type Origin, OutsideSubset, whyMissing } from "./subset.ts";
import type { Tree } from "./tree.ts";

/** Most forms become a tree as deep as they are long. */
const MOST_OPERANDS = 500;

/** Tests and results in turn, then perhaps a last result. */
function choice(expander: Expander, clauses: readonly Syntax[], origin: Origin): Tree {
  const [first, result, ...others] = clauses;
  if (!first) return constant(OK, origin);
  const test = expander.expand(first);
  if (!result) return test;
  const yes = expander.names.perhaps(() => expander.expand(result));
  const no = expander.names.perhaps(() => choice(expander, others, origin));
  return { kind: "if", test, yes, no, origin };
}

const cond: Rule["expand"] = (expander, use) => choice(expander, use.operands, use.origin);

function and(expander: Expander, tests: readonly Syntax[], origin: Origin): Tree {
  const [first, ...others] = tests;
  const test = first ? expander.expand(first) : constant(true, origin);
  if (others.length === 0) return test;
  const yes = expander.names.perhaps(() => and(expander, others, origin));
  return { kind: "if", test, yes, no: constant(false, origin), origin };
}

function or(expander: Expander, { operands, origin }: FormUse): Tree {
  if (operands.length === 0) return constant(false, origin);
  const clauses = operands.flatMap((test) => [test, { value: true, origin }]);
  return choice(expander, clauses.slice(0, -1), origin);
}

function writtenName({ value, origin }: Syntax): string {
  if (typeof value === "string") return value;
  throw new OutsideSubset("a variable's name must be written out, and not computed", origin);
}

function stores(keyword: "def" | "set!"): Rule {
  const store = (expander: Expander, target: Syntax, source: Syntax): Tree => {
    const { names } = expander;
    const { origin } = target;
    const name = writtenName(target);
    // A function cannot run before it has been stored, so inside it its own name is sure.
    const isFunction = source.value instanceof Pair && source.value.car === form("lambda");
    if (keyword === "def" && isFunction) names.define(name);
    const value = expander.expand(source);
    const variable = keyword === "def" ? names.define(name) : names.assign(name, origin);
    return { kind: "store", variable, value, origin };
  };
  return {
    min: 0,
    expand(expander, use) {
      const steps = Array.from({ length: use.operands.length >> 1 }, (_, pair) =>
        store(expander, operand(use, 2 * pair), operand(use, 2 * pair + 1)),
      );
      return sequence(steps, use.origin);
    },
  };
}

function lambda(expander: Expander, use: FormUse): Tree {
  const { names } = expander;
  const { origin } = use;
  return names.inFunction(parameterNames(operand(use, 0).value, "lambda"), false, () => {
    const body = expander.expand({ value: normalizedBody(cdr(cdr(use.list))), origin });
    return { kind: "lambda", scope: names.scope, body, origin };
  });
}

function block(expander: Expander, letUse: FormUse): Tree {
  const { origin } = letUse;
  const definitions = use("def", flatBindings(operand(letUse, 0).value));
  return expander.names.inLet(() => {
    const steps = [{ value: definitions, origin }, operand(letUse, 1)];
    const body = sequence(all(expander, { ...letUse, operands: steps }), origin);
    return { kind: "let", scope: expander.names.scope, body, origin };
  });
}

function loop(expander: Expander, use: FormUse): Tree {
  const test = expander.expand(operand(use, 0));
  const body = expander.names.perhaps(() => expander.expand(operand(use, 1)));
  return { kind: "while", test, body, origin: use.origin };
}

function forEach(expander: Expander, { operands, origin }: FormUse): Tree {
  return expander.expand({ value: forAsCall(operands.map(({ value }) => value)), origin });
}

function quotedTemplate({ value, origin }: Syntax, needer: string): Value {
  const template = quotedIn(value);
  if (template !== undefined) return template;
  throw new OutsideSubset(`${needer} needs a quoted list here, and not a computed one`, origin);
}

function match(expander: Expander, use: FormUse): Tree {
  const pattern = quotedTemplate(operand(use, 1), "match");
  const value = matchAsForms(operand(use, 0).value, pattern, expander.names.temporary());
  return expander.expand({ value, origin: use.origin });
}

function make(expander: Expander, use: FormUse): Tree {
  const value = construction(quotedTemplate(operand(use, 0), "make"));
  return expander.expand({ value, origin: use.origin });
}

const RULES: ReadonlyMap<string, Rule> = new Map(
  Object.entries<Rule>({
    ...DATA_RULES,
    ...RECORD_RULES,
    quote: { min: 1, expand: (_, use) => constant(operand(use, 0).value, use.origin) },
    get: {
      min: 1,
      expand: ({ names }, use) => names.read(writtenName(operand(use, 0)), use.origin),
    },
    def: stores("def"),
    "set!": stores("set!"),
    lambda: { min: 1, expand: lambda },
    begin: strict(0, Infinity, sequence),
    cond: { min: 0, expand: cond },
    "%if": { min: 2, max: 3, expand: cond },
    // Its first operand is what messages call it.
    "%cond": {
      min: 1,
      expand: (expander, use) => choice(expander, use.operands.slice(1), use.origin),
    },
    "%and": { min: 0, expand: (expander, use) => and(expander, use.operands, use.origin) },
    "%or": { min: 0, expand: or },
    "%while": { min: 2, expand: loop },
    "%let": { min: 2, expand: block },
    "%for": { min: 1, expand: forEach },
    "%match": { min: 2, expand: match },
    "%make": { min: 1, expand: make },
  }),
);

/** Throws an OutsideSubset, or a Fault if the form is malformed. */
export function expandForm(expander: Expander, name: string, use: FormUse): Tree {
  const rule = RULES.get(name);
  if (!rule) throw new OutsideSubset(whyMissing(shownName(name)), use.origin);
  const { length } = use.operands;
  if (length < rule.min || length > MOST_OPERANDS) {
    const amount = length < rule.min ? "few" : "many";
    throw new OutsideSubset(`${shownName(name)} has too ${amount} operands`, use.origin);
  }
  return rule.expand(expander, { ...use, operands: use.operands.slice(0, rule.max) });
}
