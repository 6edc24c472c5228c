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
import { having, type Resumption, type Translation } from "./translation.ts";

/** Where a node has met records of one shape only, any other exits. Later nodes then need no check. */
function expectShape(
  given: Operand,
  { shapeId }: FieldCache,
  otherwise: Resumption,
  translation: Translation,
): Operand {
  if (given.shapeId === shapeId) return given;
  const { code } = given;
  const test = `${isInstance(code, "RecordValue")} && ${code}.shape.id === ${translation.name(shapeId)}`;
  translation.exitIf(given.type === "any" ? `!(${test})` : "true", otherwise);
  const record = { ...given, shapeId };
  translation.flow.knowledge.narrow(given, record);
  return record;
}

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
  const { shape, order } = node;
  const operands = translation.translateAll(node, node.children);
  const values = boxAll(order.map((child) => operands[child] ?? NEVER));
  translation.allocate(bytesOfRecord(operands.length), having(node, operands));
  const made = translation.flow.compute(`new RecordValue(${translation.name(shape)}, [${values}])`);
  return { ...made, shapeId: shape.id };
}

export function translateReadField(node: ReadField, translation: Translation): Operand {
  const { field } = node;
  const [operand = NEVER] = translation.translateAll(node, node.children);
  if (field.hasOneShape) {
    const { code } = expectShape(operand, field, having(node, [operand]), translation);
    return translation.flow.compute(`${code}.values[${field.index}]`);
  }
  const record = translation.flow.compute(box(operand)).code;
  const isAsBefore = hasFieldsAsBefore(record, [field], translation);
  return translation.await(
    `${isAsBefore} ? ${record}.values[${field.index}] : ${translation.name(node)}.read(${record})`,
  );
}

export function translateUpdateRecord(node: UpdateRecord, translation: Translation): Operand {
  const { flow } = translation;
  const { fields, width } = node;
  const operands = translation.translateAll(node, node.children);
  const [original = NEVER, ...changes] = operands;
  const copyOf = (record: string): Operand => {
    const values = Array.from({ length: width }, (_, index) => `${record}.values[${index}]`);
    for (const [at, { index }] of fields.entries()) values[index] = box(changes[at] ?? NEVER);
    translation.allocate(bytesOfRecord(width), having(node, operands));
    return flow.compute(`new RecordValue(${record}.shape, [${values.join(", ")}])`);
  };
  const inGeneral = (): Operand =>
    translation.await(`${translation.name(node)}.finish([${boxAll(operands)}])`);
  const [first] = fields;
  if (!first || width > FIELDS_COPIED_FOR_FREE) return inGeneral();
  if (fields.every(({ hasOneShape, shapeId }) => hasOneShape && shapeId === first.shapeId)) {
    const { code, shapeId } = expectShape(original, first, having(node, operands), translation);
    return { ...copyOf(code), shapeId };
  }
  const record = flow.compute(box(original)).code;
  const isAsBefore = `${hasFieldsAsBefore(record, fields, translation)} && ${record}.values.length === ${width}`;
  return flow.choose((arrive) => {
    flow.when(isAsBefore, () => arrive(copyOf(record)));
    return inGeneral();
  });
}
