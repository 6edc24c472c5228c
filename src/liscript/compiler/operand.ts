// A value as generated code sees it.
import type { Value } from "../values/values.ts";

/**
 * A "small" is an Integer of 32 bits, and an "integer" any that a JavaScript number holds.
 * A "double" is a bare JavaScript number, which needs boxing before anything else may see it.
 * "never" is the type of code that cannot be reached.
 */
export type Type = "never" | "small" | "integer" | "double" | "boolean" | "pair" | "list" | "any";

export interface Operand {
  /** A literal, or a name whose value does not change while the operand is in use. */
  readonly code: string;
  readonly type: Type;
  readonly constant?: Value;
  /** For a double, an existing name for it as a Liscript value. */
  readonly boxed?: string;
}

export const NEVER: Operand = { code: "undefined", type: "never" };

/** What a variable holds before its `def` has run. */
export const UNSET: Operand = { code: "undefined", type: "any" };

const WIDER: Readonly<Partial<Record<Type, Type>>> = { small: "integer", pair: "list" };

export function fits(type: Type, wanted: Type): boolean {
  return type === wanted || type === "never" || wanted === "any" || WIDER[type] === wanted;
}

/** The narrowest type that holds both. */
export function join(a: Type, b: Type): Type {
  if (fits(a, b)) return b;
  return fits(b, a) ? a : "any";
}

export function isNumber({ type }: Operand): boolean {
  return type === "double" || fits(type, "integer");
}

/** An expression for it as a Liscript value. */
export function box({ code, type, boxed }: Operand): string {
  return type === "double" ? (boxed ?? `double(${code})`) : code;
}

export function boxAll(operands: readonly Operand[]): string {
  return operands.map(box).join(", ");
}

/** V8 answers this from the object's shape, where `instanceof` walks the chain of prototypes. */
export function isInstance(x: string, className: "Pair" | "Closure" | "RecordValue"): string {
  return `${x}?.constructor === ${className}`;
}

/** A test that the Liscript value of that name has the type. */
export const TYPE_TESTS = {
  list: (x: string) => `(${x} === null || ${x}.constructor === Pair)`,
  small: (x: string) => `typeof ${x} === "number" && (${x} | 0) === ${x}`,
  integer: (x: string) => `isInteger(${x})`,
  double: (x: string) =>
    `(typeof ${x} === "number" ? ${x} !== floor(${x}) : ${x} instanceof WholeDouble)`,
} as const;

export type NumberType = "small" | "integer" | "double";

/** The JavaScript number in a Liscript number that is no bigint. The plus lets V8 keep it in a register. */
export function unbox(x: string): string {
  return `(+(typeof ${x} === "number" ? ${x} : ${x}.value))`;
}
