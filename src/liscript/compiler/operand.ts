// A value as generated code sees it.
import type { Code } from "../machine/code.ts";
import { isList } from "../values/kinds.ts";
import { type Value, WholeDouble } from "../values/values.ts";

/**
 * A "small" is an Integer of 32 bits, and an "integer" any that a JavaScript number holds.
 * A "double" is a bare JavaScript number, which needs boxing before anything else may see it.
 * A "number" is an "integer" or a "double", with a flag beside it that says which.
 * "never" is the type of code that cannot be reached.
 */
export type Type = "never" | NumberType | "boolean" | "pair" | "list" | "any";
export type NumberType = "small" | "integer" | "double" | "number";

export interface Operand {
  /** A literal, or a name whose value does not change while the operand is in use. */
  readonly code: string;
  readonly type: Type;
  readonly constant?: Value;
  /** For a bare number, an existing name for it as a Liscript value. */
  readonly boxed?: string;
  /** For a "number", the name of its flag. */
  readonly isDouble?: string | undefined;
  /** For a record, if its shape is known. */
  readonly shapeId?: number | undefined;
  /** For a function that has just been made or checked: its code, and the name of its scope. */
  readonly closure?: { readonly code: Code; readonly scope: string };
}

export const NEVER: Operand = { code: "undefined", type: "never" };

/** What a variable holds before its `def` has run. */
export const UNSET: Operand = { code: "undefined", type: "any" };

const WIDER: Readonly<Partial<Record<Type, Type>>> = {
  small: "integer",
  integer: "number",
  double: "number",
  pair: "list",
};

export function fits(type: Type, wanted: Type): boolean {
  if (type === wanted || type === "never" || wanted === "any") return true;
  const wider = WIDER[type];
  return wider !== undefined && fits(wider, wanted);
}

/** The narrowest type that holds both. */
export function join(a: Type, b: Type): Type {
  if (a === "never") return b;
  return fits(b, a) ? a : join(WIDER[a] ?? "any", b);
}

export function typeOfValue(value: Value): Type {
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number" && Number.isInteger(value))
    return (value | 0) === value ? "small" : "integer";
  if (typeof value === "number" || value instanceof WholeDouble) return "double";
  if (value === null) return "list";
  return isList(value) ? "pair" : "any";
}

export function isSame(a: Operand | undefined, b: Operand): boolean {
  return (
    a?.code === b.code &&
    a.type === b.type &&
    Object.is(a.constant, b.constant) &&
    a.boxed === b.boxed &&
    a.shapeId === b.shapeId
  );
}

export function isNumber({ type }: Operand): boolean {
  return fits(type, "number");
}

/** An expression for it as a Liscript value. */
export function box({ code, type, boxed, isDouble }: Operand): string {
  if (type === "number") return boxed ?? `(${isDouble} ? double(${code}) : ${code})`;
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
  number: (x: string) => `(typeof ${x} === "number" || ${x} instanceof WholeDouble)`,
} as const;

/** The JavaScript number in an operand that is a number and no bigint. The plus lets V8 keep it in a register. */
export function numberIn(operand: Operand): string {
  const x = operand.code;
  return isNumber(operand) ? x : `(typeof ${x} === "number" ? +${x} : +${x}.value)`;
}

/** An expression for whether such an operand is a Double. */
export function isDoubleTest({ code, type, isDouble }: Operand): string {
  return isDouble ?? (type === "any" ? `!isInteger(${code})` : `${type === "double"}`);
}

/** The statement that copies an operand to the variables of `target`, whose type must hold it. */
export function assignment(target: Operand, operand: Operand): string {
  const isBare = target.type === "double" || target.type === "number";
  const flag = target.isDouble ? `, ${target.isDouble} = ${isDoubleTest(operand)}` : "";
  return `var ${target.code} = ${isBare ? numberIn(operand) : box(operand)}${flag}`;
}
