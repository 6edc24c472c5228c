// Values between Liscript and JavaScript. They are copied, so no program ever holds a JavaScript object.

import {
  allocate,
  BYTES,
  checkedInteger,
  Fault,
  newText,
  spend,
  takeFromSlice,
} from "../../liscript/extending.ts";
import { LIMITS } from "../../liscript/running.ts";
import {
  checkFieldNames,
  Dict,
  double,
  elementsOf,
  entriesOf,
  fieldsOf,
  isList,
  itemsOf,
  listOf,
  OK,
  orderOf,
  Primitive,
  RecordValue,
  recordOf,
  sketch,
  Text,
  type Tree,
  typeName,
  type Value,
  Vector,
  WholeDouble,
  withEntry,
} from "../../liscript/values.ts";

export class LiscriptSymbol {
  readonly name: string;

  constructor(name: string) {
    this.name = checkedText("A symbol's name", name);
  }
}

/** A record: a Map from the names of its fields to their values. */
export class LiscriptRecord extends Map<string, Data> {}

/** Describes a function, a macro or an emulated object, which have no counterpart. */
export class Opaque {
  /** As `typeof` gives it. */
  readonly type: string;
  readonly text: string;

  constructor(type: string, text: string) {
    this.type = type;
    this.text = text;
  }
}

/** Lists and vectors are arrays, and dicts and records are Maps. Integers too large for a number are bigints. */
export type Data =
  | number
  | bigint
  | boolean
  | string
  | LiscriptSymbol
  | Opaque
  | readonly Data[]
  | ReadonlyMap<Data, Data>;

// biome-ignore lint/suspicious/noConfusingVoidType: a function without a return statement must fit
export type HostFunction = (...args: Data[]) => Data | null | undefined | void;

/** For callers without types, whose slip would otherwise surface deep inside the machine. */
export function checkedText(what: string, text: unknown): string {
  if (typeof text === "string") return text;
  throw new TypeError(`${what} must be a string, but its type is ${typeof text}.`);
}

/** Structure may be shared or, in JavaScript, circular, so copying needs limits. */
class Copier {
  parts = 0;

  #count(depth: number): void {
    if (depth > LIMITS.nesting)
      throw new Fault(`a value for or from the host nests at most ${LIMITS.nesting} deep`);
    if (++this.parts > LIMITS.hostParts)
      throw new Fault(`a value for or from the host has at most ${LIMITS.hostParts} parts`);
  }

  toData(value: Value, depth = 0): Data {
    this.#count(depth);
    const inner = (part: Value): Data => this.toData(part, depth + 1);
    if (typeof value === "string") return new LiscriptSymbol(value);
    if (isList(value)) return itemsOf(value).map(inner);
    if (typeof value !== "object") return value;
    if (value instanceof Text || value instanceof WholeDouble) return value.value;
    if (value instanceof Vector) return Array.from(elementsOf(value), (element) => inner(element));
    if (value instanceof Dict)
      return new Map(
        Array.from(entriesOf(value.tree), (entry) => [inner(entry.key), inner(entry.value)]),
      );
    if (value instanceof RecordValue)
      return new LiscriptRecord(fieldsOf(value).map(([name, field]) => [name, inner(field)]));
    return new Opaque(typeName(value), sketch(value));
  }

  toValue(data: unknown, depth = 0): Value {
    this.#count(depth);
    allocate(BYTES.pair);
    if (data === undefined || data === null) return OK;
    if (typeof data === "boolean") return data;
    if (typeof data === "number") return Number.isSafeInteger(data) ? data + 0 : double(data);
    if (typeof data === "bigint") return checkedInteger(data);
    if (typeof data === "string") return newText(data);
    if (data instanceof LiscriptSymbol && data.name.length <= LIMITS.symbolLength) return data.name;
    if (Array.isArray(data))
      return listOf(Array.from(data, (part) => this.toValue(part, depth + 1)));
    if (data instanceof LiscriptRecord) return this.#toRecord(data, depth + 1);
    if (data instanceof Map) return this.#toDict(data, depth + 1);
    // Nobody else holds the promise, and an unhandled rejection would end the host's process.
    if (data instanceof Promise) data.catch(() => {});
    throw new Fault(
      "a host function may give only numbers, Booleans, strings, symbols, arrays and Maps, and not a promise",
    );
  }

  #toRecord(record: LiscriptRecord, depth: number): RecordValue {
    const names = [...record.keys()];
    if (!names.every((name) => typeof name === "string" && name.length <= LIMITS.symbolLength))
      throw new Fault(`a field's name is a string of at most ${LIMITS.symbolLength} characters`);
    checkFieldNames(names, "a record");
    return recordOf(names.map((name) => [name, this.toValue(record.get(name), depth)]));
  }

  #toDict(map: ReadonlyMap<unknown, unknown>, depth: number): Dict {
    let tree: Tree = null;
    for (const [from, to] of map) {
      const key = this.toValue(from, depth);
      tree = withEntry(tree, { order: orderOf(key), key, value: this.toValue(to, depth) });
    }
    return new Dict(tree);
  }
}

/** Throws a RangeError if it is too large to copy. */
export function toData(value: Value): Data {
  try {
    return new Copier().toData(value);
  } catch (thrown) {
    throw thrown instanceof Fault ? new RangeError(thrown.message) : thrown;
  }
}

function callHost(name: string, call: HostFunction, args: Data[]): unknown {
  try {
    return call(...args);
  } catch (error) {
    throw new Fault(`${name} failed: ${error instanceof Error ? error.message : String(error)}`);
  }
}

const MOST_ARGUMENTS = 1000;

export function hostPrimitive(name: string, call: HostFunction): Primitive {
  if (typeof call !== "function")
    throw new TypeError(`functions.${name} must be a function, but its type is ${typeof call}.`);
  return new Primitive(name, {
    min: 0,
    max: MOST_ARGUMENTS,
    run(args) {
      const copier = new Copier();
      const result = copier.toValue(
        callHost(
          name,
          call,
          args.map((arg) => copier.toData(arg)),
        ),
      );
      spend(copier.parts);
      // It may be slow, so it does not get the long slices that quick code has earned.
      takeFromSlice(1 + copier.parts);
      return result;
    },
  });
}
