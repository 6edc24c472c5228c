// Spelling out a function's body in place of a call to it.
import type { Code } from "../machine/code.ts";
import { START } from "../machine/cpu.ts";
import type { HotSpot } from "../machine/hot-spot.ts";
import { FIRST_SLOT, isDeep } from "../machine/scope.ts";
import { isCallable } from "../values/kinds.ts";
import type { Activation, Variable } from "./activation.ts";
import { boxAll, type Operand } from "./operand.ts";
import type { FunctionLoop, Translation } from "./translation.ts";
import { admit, translateLoopingBody } from "./units.ts";

const MOST_CELLS_TO_INLINE = 64;
const MOST_ACTIVATIONS = 8;
/** Beyond this size, a function gains less from inlining than V8 then takes to optimise it. */
const NODES_TO_STOP_INLINING = 200;

export function isWorthInlining(code: Code, { activations, nodes, spot }: Translation): boolean {
  const isSimple =
    code.cells <= MOST_CELLS_TO_INLINE &&
    !(code.hasLooped && code.spot.needsScope) &&
    !code.family.hasExtras &&
    !isDeep(code);
  const hasRoom = activations.length < MOST_ACTIVATIONS && nodes < NODES_TO_STOP_INLINING;
  const copies = activations.filter((activation) => activation.code.owner === code);
  return isSimple && hasRoom && (copies.length === 0 || mayUnroll(code, copies, spot));
}

/** A function that recurses is spelt out once within itself, which halves its calls. */
function mayUnroll(code: Code, copies: readonly Activation[], { subject }: HotSpot): boolean {
  return subject === code && copies.filter((activation) => activation.code === code).length === 1;
}

function isKnownFunction({ closure, constant }: Operand): boolean {
  return closure !== undefined || (constant !== undefined && isCallable(constant));
}

/**
 * A function that is given as an argument, as to `map`, stays known all through the loop, and so can be
 * spelt out in turn. The loop therefore goes round only on that same function.
 */
function inlineLoop(
  code: Code,
  parent: string,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { flow } = translation;
  const outer = flow.compute(parent).code;
  return translation.inside(code, outer, code.spot, (activation) => {
    const changing = new Set(activation.reachable);
    const interpret = (): void => {
      flow.do(`${translation.name(code)}.deferCall(${outer}, ${boxAll(args)})`);
      translation.pause("passing");
    };
    for (const [index, operand] of args.entries()) {
      const variable = activation.variables.get(FIRST_SLOT + index) as Variable;
      if (isKnownFunction(operand)) changing.delete(variable);
      if (operand.type === "any" && !isKnownFunction(operand))
        admit(variable, operand.code, interpret, translation);
      else activation.store(variable.slot, operand);
    }
    const takes: FunctionLoop["takes"] = (next, calls) =>
      calls.length === 0 &&
      args.every((first, index) => !isKnownFunction(first) || next[index]?.code === first.code);
    return flow.loop(changing, (goRound) => {
      const again: FunctionLoop["again"] = (nextParent, next) => {
        flow.do(`${outer} = ${nextParent}`);
        for (const [index, operand] of next.entries())
          activation.store(FIRST_SLOT + index, operand);
        return goRound();
      };
      return translateLoopingBody({ takes, again }, translation);
    });
  });
}

/** `parent` is an expression for the scope in which the function was made. */
export function inline(
  code: Code,
  parent: string,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  if (code.hasLooped) return inlineLoop(code, parent, args, translation);
  return translation.inside(code, parent, code.spot, (activation) => {
    activation.begin(args);
    translation.checkpoint(code.cost, { node: code.node, step: START });
    return translation.translate(code.node);
  });
}
