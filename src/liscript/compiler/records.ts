// Records. Generated code looks for a field where the node last found it, and leaves all else to the node.
import {
  FIELDS_COPIED_FOR_FREE,
  type FieldCache,
  type MakeRecord,
  type ReadField,
  type UpdateRecord,
} from "../nodes/records.ts";
import { bytesOfRecord } from "../values/records.ts";
import { box, boxAll, isInstance, NEVER, type Operand } from "./operand.ts";
import type { Translation } from "./translation.ts";

function hasFieldsAsBefore(
  record: string,
  fields: readonly FieldCache[],
  translation: Translation,
): string {
  const tests = fields.map(
    ({ name, index }) => `${record}.shape.names[${index}] === ${translation.name(name)}`,
  );
  return [isInstance(record, "RecordValue"), ...tests].join(" && ");
}

export function translateMakeRecord(node: MakeRecord, translation: Translation): Operand {
  const operands = translation.translateAll(node, node.children);
  const values = boxAll(node.order.map((child) => operands[child] ?? NEVER));
  translation.allocate(bytesOfRecord(operands.length));
  return translation.flow.compute(`new RecordValue(${translation.name(node.shape)}, [${values}])`);
}

export function translateReadField(node: ReadField, translation: Translation): Operand {
  const [operand = NEVER] = translation.translateAll(node, node.children);
  const record = translation.flow.compute(box(operand)).code;
  const isAsBefore = hasFieldsAsBefore(record, [node.field], translation);
  return translation.await(
    `${isAsBefore} ? ${record}.values[${node.field.index}] : ${translation.name(node)}.read(${record})`,
  );
}

export function translateUpdateRecord(node: UpdateRecord, translation: Translation): Operand {
  const { flow } = translation;
  const operands = translation.translateAll(node, node.children);
  const [original = NEVER, ...changes] = operands;
  const record = flow.compute(box(original)).code;
  const isAsBefore = hasFieldsAsBefore(record, node.fields, translation);
  return flow.choose((arrive) => {
    flow.when(`${isAsBefore} && ${record}.values.length <= ${FIELDS_COPIED_FOR_FREE}`, () => {
      const values = flow.compute(`${record}.values.slice()`).code;
      for (const [at, { index }] of node.fields.entries())
        flow.do(`${values}[${index}] = ${box(changes[at] ?? NEVER)}`);
      translation.allocate(`bytesOfRecord(${values}.length)`);
      arrive(flow.compute(`new RecordValue(${record}.shape, ${values})`));
    });
    return translation.await(`${translation.name(node)}.finish([${boxAll(operands)}])`);
  });
}
