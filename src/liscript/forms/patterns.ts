// `match` takes lists apart, and `make` puts them together.

import type { Result } from "../machine/cpu.ts";
import { cellsToCopy, fuelFor, isShort, spendOnCopying } from "../machine/measure.ts";
import type { Node, Site } from "../machine/node.ts";
import { define, lookUp, type Scope } from "../machine/scope.ts";
import { Operation } from "../nodes/operations.ts";
import { fieldOf } from "../nodes/records.ts";
import { equal } from "../values/equal.ts";
import { use } from "../values/forms.ts";
import { asList, atomsIn, isList, isNumeric, itemsOf, listOf } from "../values/kinds.ts";
import { allocate, BYTES, refuseBeyondMemory, spend } from "../values/meter.ts";
import { fieldAccessIn } from "../values/records.ts";
import { type List, Pair, Primitive, Text, type Value } from "../values/values.ts";
import { childrenOf, operation, quotedIn, type Rules, rewrite } from "./rule.ts";

export function isLiteral(value: Value): boolean {
  return isNumeric(value) || typeof value === "boolean" || value instanceof Text;
}

function matches(list: List, pattern: List, scope: Scope): boolean {
  let values = list;
  let parts = pattern;
  for (; values !== null && parts !== null; values = values.cdr, parts = parts.cdr) {
    const part = parts.car;
    if (typeof part === "string") {
      const takesAll = parts.cdr === null && values.cdr !== null;
      define(scope, part, takesAll ? values : values.car, true);
      if (takesAll) return true;
    } else if (isList(part)) {
      if (!isList(values.car) || !matches(values.car, part, scope)) return false;
    } else if (!isLiteral(part) || equal(part, values.car) !== true) return false;
  }
  return values === parts;
}

const MATCH = new Primitive("match", {
  min: 2,
  usesScope: true,
  run([value = null, pattern = null], scope: Scope) {
    const cells = cellsToCopy(pattern);
    const fuel = fuelFor(cells) - 1;
    spend(fuel);
    // Compiled code matches a short pattern itself, and pays nothing.
    if (fuel > 0) spendOnCopying(cells);
    return matches(asList(value), asList(pattern), scope);
  },
});

/** A `match` whose pattern is short and quoted, as nearly all are. The compiler spells it out. */
export class Match extends Operation {
  readonly pattern: List;
  #hasSlots = false;

  constructor(site: Site, pattern: Value, children: Node[]) {
    super(site, MATCH, children);
    this.pattern = asList(pattern);
  }

  override finish(values: Value[], scope: Scope): Result {
    const [code, parent] = scope;
    // Compiled code needs a slot for every name, also for those that no match has reached yet.
    for (const name of this.#hasSlots || parent === null ? [] : atomsIn(this.pattern)) {
      if (typeof name === "string" && !code.slots.has(name)) code.addSlot(name);
    }
    this.#hasSlots = true;
    return super.finish(values, scope);
  }
}

function filledIn(template: Value, scope: Scope): Value {
  const access = fieldAccessIn(template);
  if (access) return fieldOf(filledIn(access.target, scope), access.field, template);
  if (template instanceof Pair)
    return listOf(itemsOf(template).map((part) => filledIn(part, scope)));
  const value = typeof template === "string" ? lookUp(scope, template) : undefined;
  return value === undefined ? template : value;
}

const MAKE = operation("make", {
  min: 1,
  usesScope: true,
  run([template = null], scope) {
    const cells = cellsToCopy(template);
    spend(fuelFor(cells));
    spendOnCopying(cells);
    refuseBeyondMemory(cells * BYTES.pair);
    allocate(cells * BYTES.pair);
    return filledIn(template, scope);
  },
});

export function construction(template: Value): Value {
  return template instanceof Pair && !fieldAccessIn(template)
    ? use("cons", [...itemsOf(template).map(construction), null])
    : template;
}

export const PATTERN_RULES: Rules = {
  "%match": {
    min: 2,
    max: 2,
    analyse(operands, site) {
      const pattern = quotedIn(operands[1]);
      const children = childrenOf(operands, site);
      return pattern !== undefined && isShort(pattern)
        ? new Match(site, pattern, children)
        : new Operation(site, MATCH, children);
    },
  },
  "%make": {
    min: 1,
    max: 1,
    analyse(operands, site) {
      const template = quotedIn(operands[0]);
      return template !== undefined && isShort(template)
        ? rewrite(construction(template), site)
        : MAKE.analyse(operands, site);
    },
  },
};
