// Calls: round a loop, spelt out in place, straight to other compiled code, or the general way.
import type { Code } from "../machine/code.ts";
import { START } from "../machine/cpu.ts";
import { Closure } from "../machine/scope.ts";
import { collects } from "../machine/warnings.ts";
import type { Apply } from "../nodes/apply.ts";
import { BYTES } from "../values/meter.ts";
import { Primitive } from "../values/values.ts";
import { prepend } from "./lists.ts";
import { expectNumber } from "./numbers.ts";
import { box, boxAll, isInstance, type Operand } from "./operand.ts";
import { StandInCache } from "./runtime.ts";
import type { Translation } from "./translation.ts";

export const MOST_DIRECT_ARGUMENTS = 24;

const MOST_CELLS_TO_INLINE = 40;
const MOST_ACTIVATIONS = 5;
/** Beyond this size, a function gains less from inlining than it loses. */
const NODES_TO_STOP_INLINING = 300;

function isWorthInlining(code: Code, translation: Translation): boolean {
  const { activations, nodes } = translation;
  const isSimple =
    code.cells <= MOST_CELLS_TO_INLINE &&
    !code.hasLooped &&
    !code.spot.needsScope &&
    !code.family.hasExtras;
  const hasRoom = activations.length < MOST_ACTIVATIONS && nodes < NODES_TO_STOP_INLINING;
  return isSimple && hasRoom && activations.every((activation) => activation.code.owner !== code);
}

function inline(
  { code, scope }: Closure,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  return translation.inside(code, translation.name(scope), code.spot, (activation) => {
    activation.begin(args);
    translation.checkpoint(code.cost, { node: code.node, step: START });
    return translation.translate(code.node);
  });
}

/** Whether the call is the last thing that the compiled function itself does, and calls that function. */
function loops(node: Apply, code: Code, { spot, callAgain, pending }: Translation): boolean {
  return (
    callAgain !== undefined &&
    code === spot.code &&
    node.isLoopingCall(code) &&
    pending.length === 0
  );
}

/** One argument for each parameter, or undefined if the call may deserve a warning. */
function arranged(
  { arity, parameters }: Code,
  args: readonly Operand[],
  translation: Translation,
): readonly Operand[] | undefined {
  if (args.length === arity) return args;
  const last = parameters.length - 1;
  if (!collects(parameters[last] ?? "") || args.length < last) return undefined;
  if (arity < 0 || args.length > arity) translation.allocate(BYTES.pair * args.length);
  return [...args.slice(0, last), prepend(args.slice(last), "null", translation)];
}

function callKnown(
  node: Apply,
  callee: Closure,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { code } = callee;
  const scope = translation.name(callee.scope);
  if (loops(node, code, translation)) return translation.callAgain?.(scope, args) as Operand;
  const call = (): Operand => {
    if (isWorthInlining(code, translation)) return inline(callee, args, translation);
    const target =
      code === translation.spot.subject ? "direct" : `${translation.name(code)}.direct`;
    return translation.await(`${target}(${scope}, depth, ${boxAll(args)})`);
  };
  return node.isLoopingCall(code) ? call() : translation.whilePending({ call: node }, call);
}

function callBuiltIn(
  node: Apply,
  head: Operand,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { flow } = translation;
  const { onDouble, shortcut, min } = head.constant as Primitive;
  const [first] = args;
  if (onDouble && first && args.length === 1) {
    const number = expectNumber(first, { node, step: 1, held: [head], value: first }, translation);
    return flow.compute(`${translation.name(onDouble)}(${number})`, "double");
  }
  return flow.choose((arrive) => {
    if (shortcut && args.length === min) {
      const result = flow.compute(`${translation.name(shortcut)}(${boxAll(args)})`);
      flow.when(`${result.code} !== undefined`, () => arrive(result));
    }
    return translation.await(
      `callPrimitive(${head.code}, [${boxAll(args)}], ${translation.name(node)})`,
    );
  });
}

function callUnknown(
  node: Apply,
  head: Operand,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { flow, spot } = translation;
  const standIn = (): string =>
    `${translation.name(new StandInCache(args.length))}.for(${box(head)})`;
  const callee = flow.compute(
    node.callsAnything
      ? `${isInstance(head.code, "Closure")} ? ${head.code} : ${standIn()}`
      : box(head),
  );
  const f = callee.code;
  if (node.hasLooped && loops(node, spot.code, translation) && args.length === spot.code.arity) {
    flow.when(`${isInstance(f, "Closure")} && ${f}.code === ${translation.name(spot.code)}`, () =>
      translation.callAgain?.(`${f}.scope`, args),
    );
  }
  const directly = `${isInstance(f, "Closure")} && ${f}.code.arity === ${args.length} ? ${f}.code.direct(${f}.scope, depth, ${boxAll(args)})`;
  const generally = `callValue(${f}, [${boxAll(args)}], ${translation.name(node)}, depth)`;
  return translation.whilePending({ call: node, callee }, () =>
    translation.await(`${directly} : ${generally}`),
  );
}

export function translateCall(node: Apply, head: Operand, translation: Translation): Operand {
  const args = translation.translateAll(node, node.children, [head]).slice(1);
  translation.noteArguments(args.length);
  const callee = head.constant;
  if (callee instanceof Primitive) return callBuiltIn(node, head, args, translation);
  if (callee instanceof Closure && callee.code.parameters.length <= MOST_DIRECT_ARGUMENTS) {
    const exact = arranged(callee.code, args, translation);
    if (exact) return callKnown(node, callee, exact, translation);
  }
  return callUnknown(node, head, args, translation);
}
