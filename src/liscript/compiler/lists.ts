// Building lists, asking about values, and `match`.
import { isLiteral, type Match } from "../forms/patterns.ts";
import type { Cons, Query } from "../nodes/operations.ts";
import { isShortText } from "../values/equal.ts";
import { isList, itemsOf } from "../values/kinds.ts";
import { type List, Text, type Value } from "../values/values.ts";
import { box, fits, isInstance, NEVER, type Operand, TYPE_TESTS, type Type } from "./operand.ts";
import { having, type Translation } from "./translation.ts";

const isListTest = TYPE_TESTS.list;

function asList(operand: Operand): string {
  const x = box(operand);
  if (fits(operand.type, "list")) return x;
  return operand.type === "any"
    ? `(${isListTest(x)} ? ${x} : new Pair(${x}, null))`
    : `new Pair(${x}, null)`;
}

/** `rest` is an expression for a list. */
export function prepend(
  items: readonly Operand[],
  rest: string,
  translation: Translation,
): Operand {
  const { flow } = translation;
  return items.reduceRight(
    (list, item) => flow.compute(`new Pair(${box(item)}, ${list.code})`, "pair"),
    flow.compute(rest, "list"),
  );
}

export function translateCons(node: Cons, translation: Translation): Operand {
  const operands = translation.translateAll(node, node.children);
  translation.allocate(node.bytes, having(node, operands));
  return prepend(operands.slice(0, -1), asList(operands.at(-1) ?? NEVER), translation);
}

function pairTest({ code, type }: Operand): string {
  if (type === "any") return isInstance(code, "Pair");
  return type === "list" ? `${code} !== null` : `${type === "pair"}`;
}

/** The queries that are worth spelling out. The rest are called. */
const TEMPLATES: ReadonlyMap<string, readonly [Type, (x: Operand) => string]> = new Map([
  ["car", ["any", (x) => `${pairTest(x)} ? ${x.code}.car : ${box(x)}`]],
  ["cdr", ["list", (x) => `${pairTest(x)} ? ${x.code}.cdr : null`]],
  ["null?", ["boolean", (x) => `${x.code} === null`]],
  ["list?", ["boolean", (x) => isListTest(x.code)]],
  ["symbol?", ["boolean", (x) => `typeof ${x.code} === "string"`]],
]);

export function translateQuery(node: Query, translation: Translation): Operand {
  const [operand = NEVER] = translation.translateAll(node, node.children);
  if (operand.constant !== undefined) return translation.constant(node.ask(operand.constant));
  const template = TEMPLATES.get(node.label);
  if (template) {
    const [type, write] = template;
    return translation.flow.compute(write(operand), type);
  }
  const call = `${translation.name(node.ask)}(${box(operand)})`;
  return translation.flow.compute(call, node.label.endsWith("?") ? "boolean" : "any");
}

export function canSpellOut(pattern: Value, translation: Translation): boolean {
  if (typeof pattern === "string") return translation.activation.code.slots.has(pattern);
  if (isList(pattern)) return itemsOf(pattern).every((part) => canSpellOut(part, translation));
  // Comparing a long string or a bigint costs fuel, which only the interpreter's `match` charges.
  return pattern instanceof Text ? isShortText(pattern) : typeof pattern !== "bigint";
}

function matchParts(list: string, pattern: List, fail: () => void, translation: Translation): void {
  const { flow, activation } = translation;
  let cell = flow.compute(list).code;
  for (let parts = pattern; parts !== null; parts = parts.cdr) {
    const part = parts.car;
    flow.when(`${cell} === null`, fail);
    const takesRest = typeof part === "string" && parts.cdr === null;
    const item = flow.compute(
      takesRest ? `${cell}.cdr === null ? ${cell}.car : ${cell}` : `${cell}.car`,
    );
    if (typeof part === "string") activation.store(activation.code.slots.get(part) as number, item);
    else if (isList(part)) {
      flow.when(`!${isListTest(item.code)}`, fail);
      matchParts(item.code, part, fail, translation);
    } else
      flow.when(
        isLiteral(part)
          ? `equal(${box(translation.constant(part))}, ${item.code}) !== true`
          : "true",
        fail,
      );
    if (takesRest) return;
    cell = flow.compute(`${cell}.cdr`).code;
  }
  flow.when(`${cell} !== null`, fail);
}

export function translateMatch(node: Match, translation: Translation): Operand {
  const [value = NEVER] = translation.translateAll(node, node.children);
  return translation.flow.choose((arrive) => {
    matchParts(asList(value), node.pattern, () => arrive(translation.constant(false)), translation);
    return translation.constant(true);
  });
}
