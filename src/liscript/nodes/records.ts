// Making records, reading their fields, and making changed copies.
import { failAt, PAUSED, postpone, type Result, saveFrame } from "../machine/cpu.ts";
import { type Node, type Site, Strict } from "../machine/node.ts";
import type { Scope } from "../machine/scope.ts";
import { nameMeantBy } from "../machine/spelling.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { allocate, spendEffort } from "../values/meter.ts";
import { sketch } from "../values/print.ts";
import { bytesOfRecord } from "../values/records.ts";
import { RecordValue, Shape, type Value } from "../values/values.ts";
import { slotOf } from "./leaves.ts";

const MOST_FIELDS_LISTED = 12;

/** Copying a wider record counts as effort, since one step may make a dozen copies. */
export const FIELDS_COPIED_FOR_FREE = 16;
const FIELDS_COPIED_PER_EFFORT = 128;

function missingField({ shape: { names } }: RecordValue, name: string): Fault {
  const meant = nameMeantBy(name, names);
  const listed = names.slice(0, MOST_FIELDS_LISTED).map((known) => sketch(known));
  if (names.length > listed.length) listed.push("...");
  const advice = meant
    ? `did you mean ${meant}${meant.endsWith("?") ? "" : "?"}`
    : `it has ${listed.join(", ") || "none"}`;
  return new Fault(`this record has no field ${sketch(name)}; ${advice}`);
}

/** For a field that no node reads. Throws a Fault that names the expression. */
export function fieldOf(record: Value, name: string, expression: Value): Value {
  if (!(record instanceof RecordValue))
    throw new WrongValue("a record", record, sketch(expression));
  const value = record.values[record.shape.names.indexOf(name)];
  if (value === undefined) throw missingField(record, name);
  return value;
}

const NO_SHAPE_YET = 0;
const SEVERAL_SHAPES = -1;

/** A field's name, with where it was last found. Records that meet one expression mostly have it there too. */
export class FieldCache {
  readonly name: string;
  index = 0;
  /** That of every record so far, all of which had the field. */
  shapeId: number = NO_SHAPE_YET;

  constructor(name: string) {
    this.name = name;
  }

  get hasOneShape(): boolean {
    return this.shapeId > NO_SHAPE_YET;
  }

  /** -1 if the record has no such field. */
  indexIn({ shape: { names, id } }: RecordValue): number {
    if (id === this.shapeId) return this.index;
    const index = names[this.index] === this.name ? this.index : names.indexOf(this.name);
    this.shapeId = this.shapeId === NO_SHAPE_YET && index >= 0 ? id : SEVERAL_SHAPES;
    if (index >= 0) this.index = index;
    return index;
  }
}

/** Its children give the fields' values, in the order in which they are written. */
export class MakeRecord extends Strict {
  readonly shape: Shape;
  /** For each name of the shape, the child that gives its value. */
  readonly order: readonly number[];

  constructor(site: Site, names: readonly string[], children: Node[]) {
    super(site, children);
    this.shape = new Shape(names);
    this.order = this.shape.names.map((name) => names.indexOf(name));
  }

  finish(values: Value[]): Result {
    allocate(bytesOfRecord(values.length));
    return new RecordValue(
      this.shape,
      this.order.map((child) => values[child] as Value),
    );
  }
}

/** Its one child gives the record. */
export class ReadField extends Strict {
  readonly field: FieldCache;
  readonly #slot: number;

  constructor(site: Site, name: string, children: Node[]) {
    super(site, children);
    this.field = new FieldCache(name);
    this.#slot = slotOf(children[0]);
  }

  override get label(): string {
    return sketch(this.expression);
  }

  override evaluate(scope: Scope, depth: number): Result {
    if (this.#slot > 0) return this.read(scope[this.#slot] as Value);
    if (depth < 0) return postpone(this, scope);
    const record = (this.children[0] as Node).evaluate(scope, depth - 1);
    return record === PAUSED ? saveFrame(0, this, scope) : this.read(record);
  }

  finish(values: Value[]): Result {
    return this.read(values[0] as Value);
  }

  read(record: Value): Result {
    if (!(record instanceof RecordValue))
      return failAt(this, new WrongValue("a record", record, this.label));
    const index = this.field.indexIn(record);
    return index < 0 ? failAt(this, missingField(record, this.field.name)) : record.values[index];
  }
}

/** Its children give the record, and then a value for each of `fields`. */
export class UpdateRecord extends Strict {
  readonly fields: readonly FieldCache[];
  /** How many fields the last record had. */
  width = 0;

  constructor(site: Site, names: readonly string[], children: Node[]) {
    super(site, children);
    this.fields = names.map((name) => new FieldCache(name));
  }

  finish(operands: Value[]): Result {
    const record = operands[0] as Value;
    if (!(record instanceof RecordValue))
      return failAt(this, new WrongValue("a record first", record, this.label));
    const values = record.values.slice();
    this.width = values.length;
    if (values.length > FIELDS_COPIED_FOR_FREE)
      spendEffort(values.length / FIELDS_COPIED_PER_EFFORT);
    for (let at = 0; at < this.fields.length; at++) {
      const field = this.fields[at] as FieldCache;
      const index = field.indexIn(record);
      if (index < 0) return failAt(this, missingField(record, field.name));
      values[index] = operands[at + 1] as Value;
    }
    allocate(bytesOfRecord(values.length));
    return new RecordValue(record.shape, values);
  }
}
