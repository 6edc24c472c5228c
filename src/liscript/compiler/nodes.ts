// Which translation each kind of node gets.

import { Match } from "../forms/patterns.ts";
import { START } from "../machine/cpu.ts";
import { type Node, Strict } from "../machine/node.ts";
import { Apply } from "../nodes/apply.ts";
import { Binary, Chain, Fold } from "../nodes/binary.ts";
import { Cond, Sequence, While } from "../nodes/control.ts";
import { Block, MakeClosure } from "../nodes/functions.ts";
import { Constant, Parameter } from "../nodes/leaves.ts";
import { Cons, Operation, Query } from "../nodes/operations.ts";
import { MakeRecord, ReadField, UpdateRecord } from "../nodes/records.ts";
import { Assign, Define, Name } from "../nodes/variables.ts";
import { BYTES } from "../values/meter.ts";
import { translateApply } from "./apply.ts";
import { tryShortcut } from "./calls.ts";
import { translateBlock, translateCond, translateSequence, translateWhile } from "./control.ts";
import { canSpellOut, translateCons, translateMatch, translateQuery } from "./lists.ts";
import { translateBinary, translateChain } from "./numbers.ts";
import { boxAll, type Operand } from "./operand.ts";
import { translateMakeRecord, translateReadField, translateUpdateRecord } from "./records.ts";
import { Abandoned, type Translation } from "./translation.ts";
import { translateAssign, translateDefine, translateName } from "./variables.ts";

function translateClosure(node: MakeClosure, translation: Translation): Operand {
  if (!node.code) return translation.exitBefore(node);
  const scope = translation.scope();
  translation.allocate(
    BYTES.object + BYTES.scope + translation.activation.code.scopeLength * BYTES.word,
    { node, step: START },
  );
  const made = translation.flow.compute(`new Closure(${translation.name(node.code)}, ${scope})`);
  return { ...made, closure: { code: node.code, scope } };
}

/** The operands are compiled, and the node does the rest itself. */
function translateStrict(node: Strict, translation: Translation): Operand {
  const operands = translation.translateAll(node, node.children);
  const scope = node.usesScope ? translation.scope() : "null";
  const call = `${translation.name(node)}.finish([${boxAll(operands)}], ${scope}, depth)`;
  return node instanceof Operation
    ? tryShortcut(node.primitive, operands, call, translation)
    : translation.await(call);
}

export function translateNode(node: Node, translation: Translation): Operand {
  if (node instanceof Constant) return translation.constant(node.value);
  if (node instanceof Parameter) return translation.activation.load(node.slot).operand;
  if (node instanceof Name) return translateName(node, translation);
  if (node instanceof Apply) return translateApply(node, translation);
  if (node instanceof Binary) return translateBinary(node, translation);
  if (node instanceof Chain) return translateChain(node, translation);
  if (node instanceof Cond) return translateCond(node, translation);
  if (node instanceof Sequence) return translateSequence(node, translation);
  if (node instanceof While) return translateWhile(node, translation);
  if (node instanceof Block) return translateBlock(node, translation);
  if (node instanceof MakeClosure) return translateClosure(node, translation);
  if (node instanceof Define) return translateDefine(node, translation);
  if (node instanceof Assign) return translateAssign(node, translation);
  if (node instanceof Cons) return translateCons(node, translation);
  if (node instanceof Query) return translateQuery(node, translation);
  if (node instanceof MakeRecord) return translateMakeRecord(node, translation);
  if (node instanceof ReadField) return translateReadField(node, translation);
  if (node instanceof UpdateRecord) return translateUpdateRecord(node, translation);
  if (node instanceof Match && canSpellOut(node.pattern, translation))
    return translateMatch(node, translation);
  if (node instanceof Strict) return translateStrict(node, translation);
  if (node instanceof Fold) throw new Abandoned(false);
  // It has never been evaluated, or is malformed.
  return translation.exitBefore(node);
}
