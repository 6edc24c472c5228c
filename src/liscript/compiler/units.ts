// How a compiled function or loop begins and ends.
import type { Code } from "../machine/code.ts";
import { START } from "../machine/cpu.ts";
import type { Expansion } from "../machine/expansion.ts";
import { FIRST_SLOT } from "../machine/scope.ts";
import { While } from "../nodes/control.ts";
import type { Activation, Variable } from "./activation.ts";
import { translateExpansion, translateWhile } from "./control.ts";
import { box, type Operand, TYPE_TESTS, UNSET, unbox } from "./operand.ts";
import type { Translation } from "./translation.ts";

/** Takes a variable's first value from outside. If it has another type than expected, `otherwise` runs instead. */
function admit(
  { name, type, isSet }: Variable,
  from: string,
  otherwise: string,
  translation: Translation,
): void {
  const { flow } = translation;
  if (type === "any") {
    flow.do(`var ${name} = ${from}`);
    return;
  }
  if (isSet) flow.do(`var ${isSet} = ${from} !== undefined`);
  flow.when(`${isSet ? `${isSet} && ` : ""}!(${TYPE_TESTS[type](from)})`, () => {
    flow.do(`giveUpTypes(${translation.name(translation.spot)})`);
    flow.leave(`return ${otherwise}`);
  });
  const number = type === "double" ? unbox(from) : from;
  flow.do(`var ${name} = ${isSet ? `${isSet} ? ${number} : 0` : number}`);
}

function admitAll(
  activation: Activation,
  from: (slot: number) => string | undefined,
  otherwise: string,
  translation: Translation,
): void {
  for (const variable of activation.variables.values()) {
    const source = from(variable.slot);
    if (source === undefined) continue;
    admit(variable, source, otherwise, translation);
    if (activation.code.isParameter(variable.slot)) translation.flow.knowledge.bound.add(variable);
  }
}

/** The names of its parameters in the generated function. */
export function parametersOf(code: Code): string[] {
  return code.parameters.map((_, index) => `p${index}`);
}

export function translateFunction(code: Code, translation: Translation): void {
  const { flow, spot } = translation;
  const parameters = parametersOf(code);
  const result = translation.inside(code, "parent", spot, (activation) => {
    const otherwise = `${translation.name(code)}.interpret(parent, depth, ${parameters.join(", ")})`;
    admitAll(activation, (slot) => parameters[slot - FIRST_SLOT], otherwise, translation);
    return flow.loop((again) => {
      translation.callAgain = (parent, args): Operand => {
        flow.do(`parent = ${parent}`);
        for (const [index, operand] of args.entries()) {
          if (spot.needsScope) flow.do(`${parameters[index]} = ${box(operand)}`);
          else activation.store(FIRST_SLOT + index, operand);
        }
        return again();
      };
      if (spot.needsScope)
        activation.begin(parameters.map((name) => ({ code: name, type: "any" })));
      else
        for (const slot of activation.slots.slice(parameters.length)) activation.store(slot, UNSET);
      translation.checkpoint(code.cost, { node: code.node, step: START }, "depth < 0");
      return translation.translate(code.node);
    });
  });
  flow.leave(`return ${box(result)}`);
}

/** It runs in a scope that exists, and keeps copies of the variables meanwhile if nothing else can see them. */
export function translateLoop(loop: While | Expansion, translation: Translation): void {
  const { flow, spot } = translation;
  flow.do("widen(scope)");
  translation.inside(spot.code, "scope[1]", spot, (activation) => {
    activation.scope = "scope";
    const otherwise = `${translation.name(loop)}.evaluate(scope, depth)`;
    admitAll(activation, (slot) => flow.compute(`scope[${slot}]`).code, otherwise, translation);
    const result =
      loop instanceof While
        ? translateWhile(loop, translation)
        : translateExpansion(loop, translation);
    for (const variable of activation.variables.values())
      flow.do(`scope[${variable.slot}] = ${box(activation.peek(variable))}`);
    return flow.leave(`return ${box(result)}`);
  });
}
