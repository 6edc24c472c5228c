// Sequences, choices, loops, blocks and the expansions of macros.
import { START } from "../machine/cpu.ts";
import type { Expansion } from "../machine/expansion.ts";
import type { Node } from "../machine/node.ts";
import { type Cond, LOOP_STEPS, type Sequence, type While } from "../nodes/control.ts";
import type { Block } from "../nodes/functions.ts";
import { OK } from "../values/values.ts";
import { box, type Operand } from "./operand.ts";
import type { Translation } from "./translation.ts";

export function translateSequence(node: Sequence, translation: Translation): Operand {
  for (const [step, child] of node.children.slice(0, -1).entries()) {
    translation.during({ node, step }, () => translation.translate(child));
  }
  return translation.translate(node.children.at(-1) as Node);
}

/** Takes `branch` if the test at that step gives `wanted`, and goes on if it gives the opposite. */
function branchOn(
  node: Cond | While,
  step: number,
  wanted: boolean,
  branch: () => void,
  translation: Translation,
): void {
  const value = translation.during({ node, step }, () =>
    translation.translate(node.children[step] as Node),
  );
  const gives = (verdict: boolean): string =>
    value.constant === undefined ? `${box(value)} === ${verdict}` : `${value.constant === verdict}`;
  translation.flow.when(gives(wanted), branch);
  if (value.type !== "boolean") translation.exitIf(`!(${gives(!wanted)})`, { node, step, value });
}

export function translateCond(node: Cond, translation: Translation): Operand {
  const { children } = node;
  return translation.flow.choose((arrive) => {
    for (let step = 0; step < children.length - 1; step += 2) {
      branchOn(
        node,
        step,
        true,
        () => arrive(translation.translate(children[step + 1] as Node)),
        translation,
      );
    }
    return children.length % 2 === 1
      ? translation.translate(children.at(-1) as Node)
      : translation.constant(OK);
  });
}

export function translateWhile(node: While, translation: Translation): Operand {
  const { flow } = translation;
  return flow.choose((arrive) =>
    flow.loop(translation.activation.reachable, (again) => {
      translation.checkpoint(node.cost, { node, step: LOOP_STEPS.turn });
      branchOn(node, LOOP_STEPS.test, false, () => arrive(translation.constant(OK)), translation);
      translation.during({ node, step: LOOP_STEPS.body }, () =>
        translation.translate(node.children[LOOP_STEPS.body] as Node),
      );
      return again();
    }),
  );
}

export function translateBlock(node: Block, translation: Translation): Operand {
  const { code } = node;
  if (!code) return translation.exitBefore(node);
  const { activation: outer } = translation;
  return translation.inside(code, outer, outer.spot, (activation) => {
    activation.begin([]);
    return translation.translate(code.node);
  });
}

/** It must not have been discarded. */
export function translateExpansion(expansion: Expansion, translation: Translation): Operand {
  const node = expansion.node as Node;
  translation.assume(expansion, node.context.code);
  const once = (): Operand => {
    const { cost } = expansion;
    if (cost > 0) translation.checkpoint(cost, { node, step: START });
    return translation.translate(node);
  };
  if (!expansion.spot) return once();
  return translation.flow.loop(translation.activation.reachable, (again) => {
    translation.repeating.set(expansion, { pending: translation.pending.length, again });
    const operand = once();
    translation.repeating.delete(expansion);
    return operand;
  });
}
