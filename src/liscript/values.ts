// Entry point for Liscript's values: what they are made of, and how to inspect and print them.
export { orderOf } from "./values/equal.ts";
export {
  asList,
  atomsIn,
  cdr,
  isCallable,
  isFunction,
  isList,
  isNumeric,
  itemsOf,
  listOf,
  typeName,
} from "./values/kinds.ts";
export { bitsIn } from "./values/large-integers.ts";
export { double, toNumber, writeDouble } from "./values/numbers.ts";
export { eachPartOf } from "./values/parts.ts";
export { cutTo, sketch } from "./values/print.ts";
export { checkFieldNames, fieldAccessIn, fieldsOf, recordOf } from "./values/records.ts";
export { entriesOf, withEntry } from "./values/tree.ts";
export {
  Dict,
  Form,
  Func,
  HostClass,
  HostObject,
  type List,
  Macro,
  OK,
  Pair,
  Primitive,
  placeOf,
  RecordValue,
  Text,
  type Tree,
  type Value,
  Vector,
  WholeDouble,
} from "./values/values.ts";
export { EMPTY_VECTOR, elementAt, elementsOf, withElement } from "./values/vectors.ts";
