// A list whose head is no keyword. Each thing that the head has given gets a path, and anything else exits.

import type { Expansion } from "../machine/expansion.ts";
import type { Node } from "../machine/node.ts";
import type { Apply } from "../nodes/apply.ts";
import { isCallable, isFunction } from "../values/kinds.ts";
import type { Pair, Value } from "../values/values.ts";
import { calleeWith, hasCode, translateCall } from "./calls.ts";
import { translateExpansion } from "./control.ts";
import { box, isInstance, type Operand } from "./operand.ts";
import type { Translation } from "./translation.ts";

function leaveToInterpreter(node: Apply, head: Operand, translation: Translation): Operand {
  return translation.await(
    `finishCall(${translation.name(node)}.actOn(${box(head)}, ${translation.scope()}, depth), depth)`,
  );
}

function expand(
  node: Apply,
  head: Operand,
  expansion: Expansion,
  translation: Translation,
): Operand {
  const outer = translation.repeating.get(expansion);
  if (!outer) return translateExpansion(expansion, translation);
  const isLast = outer.pending === translation.pending.length;
  return isLast ? outer.again() : leaveToInterpreter(node, head, translation);
}

/** A condition on the head, which is decided at once if enough is known of it. */
function headIs(head: Operand, holds: (value: Value) => boolean, test: string): string {
  if (head.constant !== undefined) return `${holds(head.constant)}`;
  // Every type but "any" is plain data, as () is.
  return head.type === "any" ? test : `${holds(null)}`;
}

export function translateApply(node: Apply, translation: Translation): Operand {
  const { flow } = translation;
  const head = translation.during({ node, step: 0 }, () =>
    translation.translate(node.children[0] as Node),
  );
  const otherwise = { node, step: 0, value: head };
  if (node.callsAnything)
    return node.hasCalled ? translateCall(node, head, translation) : translation.exit(otherwise);
  return flow.choose((arrive) => {
    const { onlyCallee } = node;
    if (head.closure && node.hasCalled) return translateCall(node, head, translation);
    if (onlyCallee && head.constant === undefined) {
      flow.when(hasCode(head, onlyCallee, translation), () => {
        const known = { ...head, closure: calleeWith(onlyCallee, head, translation) };
        arrive(translateCall(node, known, translation));
      });
    } else if (node.hasCalled) {
      const test = headIs(
        head,
        isFunction,
        `${isInstance(head.code, "Closure")} || ${head.code} instanceof Primitive`,
      );
      flow.when(test, () => arrive(translateCall(node, head, translation)));
    }
    for (const expansion of node.expansions) {
      const { callee } = expansion;
      if (!callee) continue;
      const test = headIs(
        head,
        (value) => value === callee,
        `${head.code} === ${translation.name(callee)}`,
      );
      flow.when(test, () => arrive(expand(node, head, expansion, translation)));
    }
    const { sequence } = node;
    if (sequence !== undefined) {
      // A name that gives itself deserves a warning, which the interpreter gives once.
      const written = (node.expression as Pair).car;
      const ownName = typeof written === "string" && !node.hasSeenUnboundHead ? written : undefined;
      const test = `!isCallable(${head.code})${ownName === undefined ? "" : ` && ${head.code} !== ${translation.name(ownName)}`}`;
      const isData = headIs(head, (value) => !isCallable(value) && value !== ownName, test);
      flow.when(isData, () => arrive(sequence ? translation.translate(sequence) : head));
    }
    return node.isMegamorphic && !flow.knowledge.isUnreachable
      ? leaveToInterpreter(node, head, translation)
      : translation.exit(otherwise);
  });
}
