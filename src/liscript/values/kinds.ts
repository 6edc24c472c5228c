// Telling values apart, and the simplest things to do with lists.
import { fieldAccessIn } from "./records.ts";
import {
  Dict,
  Form,
  Func,
  HostClass,
  HostObject,
  type Integer,
  type List,
  Macro,
  type Numeric,
  Pair,
  Primitive,
  RecordValue,
  Text,
  type Value,
  Vector,
  WholeDouble,
} from "./values.ts";

export function isList(value: Value): value is List {
  return value === null || value instanceof Pair;
}

export function asList(value: Value): List {
  return isList(value) ? value : new Pair(value, null);
}

export function isInteger(value: Value): value is Integer {
  return Number.isInteger(value) || typeof value === "bigint";
}

export function isNumeric(value: Value): value is Numeric {
  return typeof value === "number" || typeof value === "bigint" || value instanceof WholeDouble;
}

export function isFunction(value: Value): value is Func | Primitive {
  return value instanceof Func || value instanceof Primitive;
}

export function isCallable(value: Value): boolean {
  return isFunction(value) || value instanceof Macro || value instanceof Form;
}

export function typeName(value: Value): string {
  if (isNumeric(value)) return isInteger(value) ? "Integer" : "Double";
  if (typeof value === "boolean") return "Boolean";
  if (typeof value === "string") return "Symbol";
  if (isList(value)) return "ConsList";
  if (value instanceof Text) return "String";
  if (isFunction(value)) return "Func";
  if (value instanceof Macro) return "Macr";
  if (value instanceof Vector) return "Vector";
  if (value instanceof Dict) return "Dict";
  if (value instanceof RecordValue) return "Record";
  if (value instanceof HostClass) return "Class";
  if (value instanceof HostObject) return value.type.name.replace(/^.*\./, "");
  return "SpecialForm";
}

/** The items from `from` on, in front of `rest`. */
export function listOf(items: readonly Value[], from = 0, rest: List = null): List {
  let list = rest;
  for (let index = items.length - 1; index >= from; index--)
    list = new Pair(items[index] as Value, list);
  return list;
}

export function itemsOf(list: List): Value[] {
  const items: Value[] = [];
  for (let cell = list; cell !== null; cell = cell.cdr) items.push(cell.car);
  return items;
}

/** It recurses, so the tree must be known to be shallow. */
export function atomsIn(tree: Value): Value[] {
  return isList(tree) ? itemsOf(tree).flatMap(atomsIn) : [tree];
}

export function car(value: Value): Value {
  return value instanceof Pair ? value.car : value;
}

export function cdr(value: Value): List {
  return value instanceof Pair ? value.cdr : null;
}

/** A body is one list: a list that holds nothing but a list stands for that list. */
export function normalizedBody(forms: List): List {
  let body = forms;
  while (body !== null && body.cdr === null && isList(body.car)) {
    // In parentheses of its own, as in (lambda (door) (door.open)), a field is called.
    if (body !== forms && fieldAccessIn(body.car)) break;
    body = body.car;
  }
  return body;
}
