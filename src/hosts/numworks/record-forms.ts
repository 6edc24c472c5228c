// `record`, `with` and `a.b`, as in src/liscript/forms/records.ts.
import { namedValuesIn } from "../../liscript/tooling.ts";
import { fieldAccessIn, recordOf } from "../../liscript/values.ts";
import {
  builtin,
  constant,
  type Expander,
  type FormUse,
  operand,
  type Rule,
  type Syntax,
} from "./expander.ts";
import { OutsideSubset } from "./subset.ts";
import type { Tree } from "./tree.ts";

/** Gives the names, and the operands of the built-in `with` that follow its record. */
function changes(
  expander: Expander,
  operands: readonly Syntax[],
  needer: "record" | "with",
): [names: readonly string[], trees: Tree[]] {
  const { names } = namedValuesIn(
    operands.map(({ value }) => value),
    needer,
  );
  const trees = operands.map((syntax, at) =>
    at % 2 === 0 ? constant(names[at / 2] as string, syntax.origin) : expander.expand(syntax),
  );
  return [names, trees];
}

function record(expander: Expander, { operands, origin }: FormUse): Tree {
  const [names, trees] = changes(expander, operands, "record");
  const blank = recordOf(names.map((name) => [name, null]));
  return builtin("with", [constant(blank, origin), ...trees], origin);
}

function update(expander: Expander, use: FormUse): Tree {
  const original = expander.expand(operand(use, 0));
  const [, trees] = changes(expander, use.operands.slice(1), "with");
  return builtin("with", [original, ...trees], use.origin);
}

function field(expander: Expander, use: FormUse): Tree {
  const access = fieldAccessIn(use.list);
  if (!access) throw new OutsideSubset("a field must be written out, as in a.b", use.origin);
  const operands = [expander.expand(operand(use, 0)), constant(access.field, use.origin)];
  return builtin("field", operands, use.origin);
}

export const RECORD_RULES: Readonly<Record<string, Rule>> = {
  "%record": { min: 0, expand: record },
  "%with": { min: 1, expand: update },
  "%field": { min: 2, expand: field },
};
