// Reading and writing variables. A name may have a slot in several scopes, and means the first that is set.
import { START } from "../machine/cpu.ts";
import type { Binding, Candidate } from "../nodes/binding.ts";
import type { Assign, Define, Name } from "../nodes/variables.ts";
import { OK } from "../values/values.ts";
import { loadFrom, type Outer } from "./activation.ts";
import { box, NEVER, type Operand } from "./operand.ts";
import type { Resumption, Translation } from "./translation.ts";

function outward(hops: number, translation: Translation): Outer {
  let outer: Outer = translation.activation;
  for (let left = hops; left > 0; left--)
    outer = typeof outer === "string" ? `${outer}[1]` : outer.outer;
  return outer;
}

function load(
  { hops, slot, isParameter }: Candidate,
  translation: Translation,
): { operand: Operand; isSet: string } {
  const owner = outward(hops, translation);
  return typeof owner === "string"
    ? loadFrom(translation.flow, owner, slot, isParameter)
    : owner.load(slot);
}

function loadGlobal(binding: Binding, translation: Translation): Operand {
  const { global } = binding;
  const { code } = translation.activation;
  if (global?.isVariable) return translation.flow.compute(`${translation.name(global)}.value`);
  translation.assume(global ?? code.globals.absenceOf(binding.name), code);
  return translation.constant(binding.getGlobal());
}

/** Exits unless the variable is set. */
function loadSet(candidate: Candidate, otherwise: Resumption, translation: Translation): Operand {
  const { operand, isSet } = load(candidate, translation);
  if (isSet === "true") return operand;
  translation.exitIf(isSet === "false" ? "true" : `!(${isSet})`, otherwise);
  const owner = outward(candidate.hops, translation);
  if (typeof owner !== "string") owner.noteSet(candidate.slot, operand);
  return operand;
}

export function translateName(node: Name, translation: Translation): Operand {
  const { flow } = translation;
  const { binding } = node;
  const [nearest] = binding.candidates;
  if (!nearest) return loadGlobal(binding, translation);
  if (!binding.hasSeenUnsetSlot) return loadSet(nearest, { node, step: START }, translation);
  return flow.choose((arrive) => {
    for (const candidate of binding.candidates) {
      const { operand, isSet } = load(candidate, translation);
      flow.when(isSet, () => arrive(operand));
    }
    // This is rare, so it is not worth an assumption.
    return flow.compute(`${translation.name(binding)}.getGlobal()`);
  });
}

function valueToStore(node: Define | Assign, translation: Translation): Operand {
  return translation.translateAll(node, node.children)[0] ?? NEVER;
}

/** A global that something may take for a constant, or that has twins, must be changed through `slowly`. */
function storeGlobal(
  { global }: Binding,
  value: Operand,
  slowly: string,
  translation: Translation,
): Operand {
  if (global?.isVariable && !global.hasTwins)
    translation.flow.do(`${translation.name(global)}.value = ${box(value)}`);
  else translation.await(slowly);
  return translation.constant(OK);
}

export function translateDefine(node: Define, translation: Translation): Operand {
  const value = valueToStore(node, translation);
  const { activation } = translation;
  if (activation.code.parent === null) {
    return storeGlobal(
      node.binding,
      value,
      `${translation.name(node)}.store(${translation.scope()}, ${box(value)})`,
      translation,
    );
  }
  const slot = activation.code.slots.get(node.binding.name);
  if (slot === undefined) return translation.exit({ node, step: 0, value });
  activation.store(slot, value);
  return translation.constant(OK);
}

export function translateAssign(node: Assign, translation: Translation): Operand {
  const { flow } = translation;
  const value = valueToStore(node, translation);
  const store = ({ hops, slot }: Candidate): Operand => {
    const owner = outward(hops, translation);
    if (typeof owner === "string") flow.do(`${owner}[${slot}] = ${box(value)}`);
    else owner.store(slot, value);
    return translation.constant(OK);
  };
  const [nearest] = node.binding.candidates;
  if (nearest && !node.binding.hasSeenUnsetSlot) {
    loadSet(nearest, { node, step: 0, value }, translation);
    return store(nearest);
  }
  return flow.choose((arrive) => {
    for (const candidate of node.binding.candidates)
      flow.when(load(candidate, translation).isSet, () => arrive(store(candidate)));
    return storeGlobal(
      node.binding,
      value,
      `${translation.name(node)}.storeGlobally(${box(value)})`,
      translation,
    );
  });
}
