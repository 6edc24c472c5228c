// The special forms that work on numbers, lists and text, as in src/liscript/forms/data.ts.
import {
  all,
  builtin,
  constant,
  type Expander,
  type FormUse,
  instruction,
  kindMask,
  type Rule,
  type Syntax,
  sequence,
  strict,
} from "./expander.ts";
import type { Kind } from "./format.ts";
import type { Origin } from "./subset.ts";
import type { Tree } from "./tree.ts";

type Combine = (left: Tree, right: Tree, origin: Origin) => Tree;

function arithmetic(combine: Combine): Rule {
  return strict(1, Infinity, (trees, origin) =>
    trees.length === 1
      ? builtin("whole", trees, origin)
      : trees.reduce((left, right) => combine(left, right, origin)),
  );
}

/** Tests each adjacent pair, and evaluates no more once one fails. */
function chain(expander: Expander, { operands, origin }: FormUse, link: Combine): Tree {
  const { names } = expander;
  const from = (left: Tree, index: number): Tree => {
    const right = expander.expand(operands[index] as Syntax);
    if (index === operands.length - 1) return link(left, right, origin);
    const name = names.temporary();
    const store: Tree = { kind: "store", variable: names.define(name), value: right, origin };
    const test = link(left, sequence([store, names.read(name, origin)], origin), origin);
    const yes = names.perhaps(() => from(names.read(name, origin), index + 1));
    return { kind: "if", test, yes, no: constant(false, origin), origin };
  };
  return from(expander.expand(operands[0] as Syntax), 1);
}

function relation(link: Combine, needsNumbers: boolean): Rule {
  return {
    min: 0,
    expand(expander, use) {
      if (use.operands.length >= 2) return chain(expander, use, link);
      const check = (tree: Tree): Tree =>
        needsNumbers ? builtin("whole", [tree], use.origin) : tree;
      return sequence([...all(expander, use).map(check), constant(true, use.origin)], use.origin);
    },
  };
}

const [LESS, EQUAL, GREATER] = [1, 2, 4];

function comparison(accepted: number): Rule {
  return relation((left, right, at) => instruction("compare", [left, right], at, accepted), true);
}

function kindTest(...kinds: Kind[]): Rule {
  const b = kindMask(kinds);
  return strict(1, 1, (operands, origin) => {
    return { kind: "instruction", operation: "is-kind", b, operands, origin };
  });
}

function cons(trees: Tree[], origin: Origin): Tree {
  if (trees.length === 0) return constant(null, origin);
  if (trees.length === 1) return builtin("to-list", trees, origin);
  return trees.reduceRight((rest, item) => instruction("cons", [item, rest], origin));
}

export const DATA_RULES: Readonly<Record<string, Rule>> = {
  "+": arithmetic((left, right, at) => instruction("add", [left, right], at)),
  "-": arithmetic((left, right, at) => instruction("subtract", [left, right], at)),
  "*": arithmetic((left, right, at) => builtin("multiply", [left, right], at)),
  "/": arithmetic((left, right, at) => builtin("divide", [left, right], at)),
  mod: arithmetic((left, right, at) => builtin("mod", [left, right], at)),
  "<": comparison(LESS),
  "<=": comparison(LESS | EQUAL),
  ">": comparison(GREATER),
  ">=": comparison(GREATER | EQUAL),
  "=": comparison(EQUAL),
  "/=": comparison(LESS | GREATER),
  "eq?": relation((left, right, at) => instruction("equal", [left, right], at), false),
  "++": strict(0, Infinity, (trees, at) => builtin("join", trees, at)),
  cons: strict(0, Infinity, cons),
  car: strict(1, 1, (trees, at) => instruction("car", trees, at)),
  cdr: strict(1, 1, (trees, at) => instruction("cdr", trees, at)),
  "%apply": strict(2, 2, (trees, at) => instruction("apply", trees, at)),
  "%element": strict(1, 1, (trees, at) => instruction("car", trees, at)),
  "%null?": kindTest("nil"),
  "%list?": kindTest("nil", "pair"),
  "%symbol?": kindTest("symbol"),
  "%bool?": kindTest("boolean"),
  "%string?": kindTest("string"),
  "%int?": kindTest("integer"),
  "%number?": kindTest("integer"),
  "%func?": kindTest("function", "builtin"),
  "%atom?": kindTest("integer", "boolean", "symbol", "string", "record"),
  "%double?": kindTest(),
  "%macr?": kindTest(),
};
