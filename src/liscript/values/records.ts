// Records, and the expression that `a.b` is read as.
import { LIMITS } from "../limits.ts";
import { Fault } from "./fault.ts";
import { BYTES } from "./meter.ts";
import { Form, Pair, RecordValue, Shape, Text, type Value } from "./values.ts";

/** `a.b` is `(%field a "b")`. The field is a string, so that a macro's parameter `b` leaves it alone. */
export const FIELD_FORM = "%field";

export interface FieldAccess {
  readonly target: Value;
  readonly field: string;
}

/** Undefined for any expression but one such as `a.b`. */
export function fieldAccessIn(expression: Value | undefined): FieldAccess | undefined {
  if (!(expression instanceof Pair && expression.car instanceof Form)) return undefined;
  const { car: head, cdr: operands } = expression;
  if (head.name !== FIELD_FORM || operands?.cdr?.cdr !== null) return undefined;
  const name = operands.cdr.car;
  return name instanceof Text && name.value.length <= LIMITS.symbolLength
    ? { target: operands.car, field: name.value }
    : undefined;
}

export function bytesOfRecord(fields: number): number {
  return 2 * BYTES.object + fields * BYTES.word;
}

/** Throws a Fault unless these can be the fields of one record. Messages call the form `needer`. */
export function checkFieldNames(names: readonly string[], needer: string): void {
  if (names.length > LIMITS.fields) throw new Fault(`a record has at most ${LIMITS.fields} fields`);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new Fault(`${needer} is given the field ${name} twice`);
    seen.add(name);
  }
}

/** The names must differ. */
export function recordOf(fields: readonly (readonly [name: string, value: Value])[]): RecordValue {
  const byName = new Map(fields);
  const shape = new Shape([...byName.keys()]);
  return new RecordValue(
    shape,
    shape.names.map((name) => byName.get(name) as Value),
  );
}

export function fieldsOf({ shape, values }: RecordValue): [name: string, value: Value][] {
  return shape.names.map((name, index) => [name, values[index] as Value]);
}
