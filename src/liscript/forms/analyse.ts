// From a special form and its operands to a node.
import { cpu } from "../machine/cpu.ts";
import { describeArity } from "../machine/slips.ts";
import type { Node, Site } from "../nodes/node.ts";
import { Fault } from "../values/fault.ts";
import { shownName } from "../values/forms.ts";
import { itemsOf } from "../values/kinds.ts";
import type { Form, List } from "../values/values.ts";
import { CONTROL_RULES } from "./control.ts";
import { DATA_RULES } from "./data.ts";
import { DEFINITION_RULES } from "./definitions.ts";
import { HOST_RULES } from "./host.ts";
import { PATTERN_RULES } from "./patterns.ts";
import type { Rule } from "./rule.ts";
import { TRACE_RULES } from "./trace.ts";

const RULES: ReadonlyMap<string, Rule> = new Map(
  [DATA_RULES, CONTROL_RULES, DEFINITION_RULES, HOST_RULES, PATTERN_RULES, TRACE_RULES].flatMap(
    (rules) => Object.entries(rules),
  ),
);

export function isFormName(name: string): boolean {
  return RULES.has(name);
}

/** Throws a Fault if the form is malformed. */
export function analyseForm({ name }: Form, list: List, site: Site): Node {
  const { min, max = Infinity, analyse } = RULES.get(name) as Rule;
  const operands = itemsOf(list);
  const mismatch = (): string =>
    describeArity(shownName(name), { min, max }, "operand", operands.length);
  if (operands.length < min) throw new Fault(mismatch());
  if (operands.length > max)
    cpu.runtime.warn(site.place, () => `${mismatch()}, so the rest are ignored`);
  return analyse(operands.slice(0, max), site);
}
