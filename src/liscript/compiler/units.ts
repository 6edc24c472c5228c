// How a compiled function or loop begins and ends.
import type { Code } from "../machine/code.ts";
import { START } from "../machine/cpu.ts";
import type { Expansion } from "../machine/expansion.ts";
import type { Node } from "../machine/node.ts";
import { FIRST_SLOT } from "../machine/scope.ts";
import { While } from "../nodes/control.ts";
import type { Variable } from "./activation.ts";
import { translateExpansion, translateWhile } from "./control.ts";
import { box, type Operand, UNSET } from "./operand.ts";
import { Trail } from "./trail.ts";
import type { FunctionLoop, Translation } from "./translation.ts";

/** Takes a variable's first value from outside. If it has another type than expected, `leave` ends the path. */
export function admit(
  variable: Variable,
  value: string,
  leave: () => void,
  translation: Translation,
): void {
  const { flow, spot, activation } = translation;
  activation.takeChecked(variable, value, () => {
    flow.do(`noteSurprise(${translation.name(spot)}, ${translation.name(variable.key)}, ${value})`);
    leave();
  });
}

/** The body of the present activation's function, whose parameters have been set. */
export function translateLoopingBody(
  loop: Omit<FunctionLoop, "code" | "pending">,
  translation: Translation,
): Operand {
  const { activation, functionLoops, pending } = translation;
  const { code } = activation;
  if (!activation.spot.needsScope)
    for (const slot of activation.slots.slice(code.parameters.length))
      activation.store(slot, UNSET);
  translation.checkpoint(code.cost, { node: code.node, step: START });
  functionLoops.push({ ...loop, code, pending: pending.length });
  const result = translation.translate(code.node);
  functionLoops.pop();
  return result;
}

/** The names of its parameters in the generated function. */
export function parametersOf(code: Code): string[] {
  return code.parameters.map((_, index) => `p${index}`);
}

const asOperands = (names: readonly string[]): Operand[] =>
  names.map((name) => ({ code: name, type: "any" }));

/** This activation only stops. It reads no variable, and so has no say in their types. */
function stopIfTooDeep(code: Code, translation: Translation): void {
  translation.flow.when("depth < 0", () =>
    translation.inside(code, "parent", translation.spot, (activation) => {
      activation.begin(asOperands(parametersOf(code)));
      return translation.pause("depth", { node: code.node, step: START });
    }),
  );
}

export function translateFunction(code: Code, translation: Translation): void {
  const { flow, spot, attempt } = translation;
  const parameters = parametersOf(code);
  const passed = ["parent", "depth", ...parameters].join(", ");
  const trail = new Trail();
  const takes = (_: readonly Operand[], calls: readonly Node[]): boolean => {
    if (calls.length === 0) return true;
    attempt.requireTrail();
    return !trail.isFull;
  };
  stopIfTooDeep(code, translation);
  if (attempt.needsTrail) {
    flow.do("var trail = 0");
    translation.pending.push({ trail, name: "trail" });
  }
  const result = translation.inside(code, "parent", spot, (activation) => {
    const interpret = (): Operand =>
      flow.leave(`return ${translation.name(code)}.interpret(${passed})`);
    for (const [index, name] of parameters.entries()) {
      const variable = activation.variables.get(FIRST_SLOT + index);
      if (variable) admit(variable, name, interpret, translation);
    }
    return flow.loop(activation.reachable, (goRound) => {
      const again: FunctionLoop["again"] = (parent, args, calls) => {
        flow.do(`parent = ${parent}`);
        if (calls.length > 0) flow.do(`trail = ${trail.extended("trail", calls)}`);
        for (const [index, operand] of args.entries()) {
          if (spot.needsScope) flow.do(`${parameters[index]} = ${box(operand)}`);
          else activation.store(FIRST_SLOT + index, operand);
        }
        return goRound();
      };
      if (spot.needsScope) activation.begin(asOperands(parameters));
      return translateLoopingBody({ takes, again }, translation);
    });
  });
  flow.leave(`return ${box(result)}`);
}

/** It runs in a scope that exists, and keeps copies of the variables meanwhile if nothing else can see them. */
export function translateLoop(loop: While | Expansion, translation: Translation): void {
  const { flow, spot } = translation;
  // Only a warm-up has no scope.
  flow.when("scope === null", () => translation.pause("depth"));
  flow.do("widen(scope)");
  translation.inside(spot.code, "scope[1]", spot, (activation) => {
    activation.scope = "scope";
    const interpret = (): Operand =>
      flow.leave(`return ${translation.name(loop)}.evaluate(scope, depth)`);
    for (const variable of activation.variables.values())
      admit(variable, flow.compute(`scope[${variable.slot}]`).code, interpret, translation);
    const result =
      loop instanceof While
        ? translateWhile(loop, translation)
        : translateExpansion(loop, translation);
    activation.writeBack();
    return flow.leave(`return ${box(result)}`);
  });
}
