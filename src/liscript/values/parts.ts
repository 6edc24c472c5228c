// What compound values consist of, for printing and comparing them alike.
import { entriesOf } from "./tree.ts";
import {
  Dict,
  Func,
  HostObject,
  type List,
  Macro,
  Pair,
  Primitive,
  RecordValue,
  type Value,
  Vector,
} from "./values.ts";
import { elementsOf } from "./vectors.ts";

function* partsOfVector(vector: Vector): Generator<Value> {
  yield "vector";
  yield* elementsOf(vector);
}

function* partsOfDict({ tree }: Dict): Generator<Value> {
  yield "dict";
  for (const entry of entriesOf(tree)) {
    yield entry.key;
    yield entry.value;
  }
}

function partsOfRecord({ shape, values }: RecordValue): Iterator<Value> {
  const parts: Value[] = ["record"];
  for (const [index, name] of shape.names.entries()) parts.push(name, values[index] as Value);
  return parts.values();
}

/** Lists are by far the commonest, and a generator would be several times slower. */
class ListParts implements Iterator<Value> {
  #rest: List;

  constructor(list: List) {
    this.#rest = list;
  }

  next(): IteratorResult<Value> {
    const cell = this.#rest;
    if (cell === null) return { done: true, value: undefined };
    this.#rest = cell.cdr;
    return { done: false, value: cell.car };
  }
}

/** What stands between the parentheses of a value's written form, or undefined for an atom. */
export function partsOf(value: Value): Iterator<Value> | undefined {
  if (typeof value !== "object") return undefined;
  if (value === null || value instanceof Pair) return new ListParts(value);
  if (value instanceof Vector) return partsOfVector(value);
  if (value instanceof Dict) return partsOfDict(value);
  if (value instanceof RecordValue) return partsOfRecord(value);
  if (value instanceof Func) return ["lambda", value.code.params, value.code.body].values();
  if (value instanceof Macro) return ["macro", value.params, value.body].values();
  if (value instanceof Primitive)
    return [
      "lambda",
      new Pair("...", null),
      new Pair("built-in", new Pair(value.name, null)),
    ].values();
  if (value instanceof HostObject && value.type.isValue)
    return [value.type.name, ...value.fields].values();
  return undefined;
}

class Parts implements Iterable<Value> {
  readonly #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  [Symbol.iterator](): Iterator<Value> {
    return partsOf(this.#value) ?? [].values();
  }
}

/** The same for a loop, in which an atom has no parts. */
export function eachPartOf(value: Value): Iterable<Value> {
  return new Parts(value);
}
