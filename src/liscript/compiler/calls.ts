// Calls: round a loop, spelt out in place, straight to other compiled code, or the general way.
import type { Code } from "../machine/code.ts";
import { cpu } from "../machine/cpu.ts";
import { Closure } from "../machine/scope.ts";
import { collects } from "../machine/warnings.ts";
import type { Apply } from "../nodes/apply.ts";
import { BYTES } from "../values/meter.ts";
import { Primitive } from "../values/values.ts";
import { inline, isWorthInlining } from "./inlining.ts";
import { prepend } from "./lists.ts";
import { expectNumber } from "./numbers.ts";
import { box, boxAll, isInstance, type Operand } from "./operand.ts";
import { StandInCache } from "./runtime.ts";
import { having, type Resumption, type Translation } from "./translation.ts";

export const MOST_DIRECT_ARGUMENTS = 24;

/** A function whose code is known, with the name of its scope. */
type Callee = NonNullable<Operand["closure"]>;

export function hasCode({ code: f }: Operand, code: Code, translation: Translation): string {
  return `${isInstance(f, "Closure")} && ${f}.code === ${translation.name(code)}`;
}

/** For a function that has passed `hasCode`. */
export function calleeWith(code: Code, func: Operand, { flow }: Translation): Callee {
  return { code, scope: flow.compute(`${func.code}.scope`).code };
}

/** Goes round a loop in place of the call, if nothing but notes of calls is pending since that loop began. */
function goRound(
  node: Apply,
  { code, scope }: Callee,
  args: readonly Operand[],
  translation: Translation,
): Operand | undefined {
  const loop = translation.functionLoops.findLast((each) => each.code === code);
  if (!loop) return undefined;
  const calls = node.isLoopingCall(code) ? [] : [node];
  for (const pending of translation.pending.slice(loop.pending).reverse()) {
    if (!("call" in pending)) return undefined;
    calls.push(pending.call);
  }
  return loop.takes(args, calls) ? loop.again(scope, args, calls) : undefined;
}

/** One argument for each parameter, or undefined if the call may deserve a warning. */
function arranged(
  { arity, parameters }: Code,
  args: readonly Operand[],
  otherwise: Resumption,
  translation: Translation,
): readonly Operand[] | undefined {
  if (args.length === arity) return args;
  const last = parameters.length - 1;
  if (!collects(parameters[last] ?? "") || args.length < last) return undefined;
  if (arity < 0 || args.length > arity) translation.allocate(BYTES.pair * args.length, otherwise);
  return [...args.slice(0, last), prepend(args.slice(last), "null", translation)];
}

function callKnown(
  node: Apply,
  callee: Callee,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { code, scope } = callee;
  const call = (): Operand => {
    if (isWorthInlining(code, translation)) return inline(code, scope, args, translation);
    const target =
      code === translation.spot.subject ? "direct" : `${translation.name(code)}.direct`;
    return translation.await(`${target}(${scope}, depth, ${boxAll(args)})`);
  };
  return (
    goRound(node, callee, args, translation) ??
    (node.isLoopingCall(code) ? call() : translation.whilePending({ call: node }, call))
  );
}

/** `call` is the expression for the general way. */
export function tryShortcut(
  { shortcut, min }: Primitive,
  args: readonly Operand[],
  call: string,
  translation: Translation,
): Operand {
  const { flow } = translation;
  return flow.choose((arrive) => {
    if (shortcut && args.length === min) {
      const result = flow.compute(`${translation.name(shortcut)}(${boxAll(args)})`);
      flow.when(`${result.code} !== undefined`, () => arrive(result));
    }
    return translation.await(call);
  });
}

function callBuiltIn(
  node: Apply,
  head: Operand,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const primitive = head.constant as Primitive;
  const { onDouble } = primitive;
  const [first] = args;
  if (onDouble && first && args.length === 1) {
    const number = expectNumber(first, having(node, [head, first]), translation);
    return translation.flow.compute(`${translation.name(onDouble)}(${number})`, "double");
  }
  const call = `callPrimitive(${head.code}, [${boxAll(args)}], ${translation.name(node)})`;
  return tryShortcut(primitive, args, call, translation);
}

function callUnknown(
  node: Apply,
  head: Operand,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { flow } = translation;
  const standIn = (): string =>
    `${translation.name(new StandInCache(args.length))}.for(${box(head)})`;
  const callee = flow.compute(
    node.callsAnything
      ? `${isInstance(head.code, "Closure")} ? ${head.code} : ${standIn()}`
      : box(head),
  );
  const f = callee.code;
  const directly = `${isInstance(f, "Closure")} && ${f}.code.arity === ${args.length} ? ${f}.code.direct(${f}.scope, depth, ${boxAll(args)})`;
  const generally = `callValue(${f}, [${boxAll(args)}], ${translation.name(node)}, depth)`;
  return translation.whilePending({ call: node, callee }, () =>
    translation.await(`${directly} : ${generally}`),
  );
}

/** For a call of a variable that has held the function which the call stands in, and others too. */
function callPerhapsItself(
  node: Apply,
  head: Operand,
  args: readonly Operand[],
  translation: Translation,
): Operand {
  const { owner } = node.context.code;
  return translation.flow.choose((arrive) => {
    translation.flow.when(hasCode(head, owner, translation), () =>
      arrive(callKnown(node, calleeWith(owner, head, translation), args, translation)),
    );
    return callUnknown(node, head, args, translation);
  });
}

function knownCallee(node: Apply, head: Operand, translation: Translation): Callee | undefined {
  const { constant, closure } = head;
  if (constant === undefined) return closure;
  const func =
    constant instanceof Closure || !node.callsAnything
      ? constant
      : cpu.runtime.standIn(constant, node.count);
  return func instanceof Closure
    ? { code: func.code, scope: translation.name(func.scope) }
    : undefined;
}

export function translateCall(node: Apply, head: Operand, translation: Translation): Operand {
  const args = translation.translateAll(node, node.children, [head]).slice(1);
  translation.noteArguments(args.length);
  if (head.constant instanceof Primitive) return callBuiltIn(node, head, args, translation);
  const callee = knownCallee(node, head, translation);
  if (!callee) {
    const mayLoop = node.hasLooped && args.length <= MOST_DIRECT_ARGUMENTS;
    return (mayLoop ? callPerhapsItself : callUnknown)(node, head, args, translation);
  }
  const exact =
    callee.code.parameters.length <= MOST_DIRECT_ARGUMENTS &&
    arranged(callee.code, args, having(node, [head, ...args]), translation);
  return exact
    ? callKnown(node, callee, exact, translation)
    : callUnknown(node, head, args, translation);
}
