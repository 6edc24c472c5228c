// `class` and `java`. They look names up in fixed tables, and so reach nothing else.
import { cpu } from "../machine/cpu.ts";
import { expectNumeric, expectString } from "../values/expect.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { isNumeric, typeName } from "../values/kinds.ts";
import { allocate, BYTES } from "../values/meter.ts";
import { wholePart } from "../values/numbers.ts";
import { cutTo, sketch, withDisplay } from "../values/print.ts";
import {
  HostClass,
  HostObject,
  type Job,
  type Method,
  Text,
  type Value,
} from "../values/values.ts";

const LONGEST_NAME = 200;

function nameIn(value: Value): string {
  return value instanceof Text ? cutTo(value.value, LONGEST_NAME) : sketch(value, LONGEST_NAME);
}

export function classNamed(name: Value): HostClass {
  const found = cpu.runtime.classes.get(nameIn(name));
  if (found) return found;
  throw new Fault(`there is no class ${nameIn(name)} here: only a fixed few are emulated`);
}

/** A new object of the class that the host has under this name. */
export function newObject(name: string, fields: Value[] = []): HostObject {
  return instanceOf(classNamed(name), fields);
}

export function instanceOf(type: HostClass, fields: Value[] = []): HostObject {
  allocate(2 * BYTES.object + fields.length * BYTES.word);
  return new HostObject(type, fields);
}

export function expectObject(value: Value | undefined = null, name: string): HostObject {
  if (value instanceof HostObject && value.type.name === name) return value;
  throw new WrongValue(`a ${name}`, value);
}

type PlainMethods = ReadonlyMap<string, (self: Value) => Value | Job>;

const TO_STRING: [string, (self: Value) => Value | Job] = [
  "toString/0",
  (self) => withDisplay([self], (text) => text),
];

const NUMBER_METHODS: PlainMethods = new Map([
  TO_STRING,
  ["intValue/0", (self) => (Number.isNaN(self) ? 0 : wholePart(expectNumeric(self), Math.trunc))],
]);

const STRING_METHODS: PlainMethods = new Map([
  TO_STRING,
  ["length/0", (self) => expectString(self).length],
  ["toCharArray/0", (self) => newObject("char[]", [self])],
]);

function membersOf(target: Value): ReadonlyMap<string, unknown> {
  if (target instanceof HostClass) return target.statics;
  if (target instanceof HostObject) return target.type.methods;
  if (target instanceof Text) return STRING_METHODS;
  if (isNumeric(target)) return NUMBER_METHODS;
  throw new WrongValue("a class, an object, a number or a string", target);
}

export function callMember([target = null, member = null, ...args]: readonly Value[]):
  | Value
  | Job
  | undefined {
  const name = nameIn(member);
  const members = membersOf(target);
  const owner = (): string => (target instanceof HostClass ? target.name : typeName(target));
  const method = members.get(`${name}/${args.length}`) as Method<Value> | undefined;
  if (!method) {
    const known = [...members.keys()].join(", ") || "none";
    throw new Fault(
      `${owner()} has no method ${name}/${args.length} here; by name and number of arguments, it has ${known}`,
    );
  }
  try {
    return method(target, args);
  } catch (thrown) {
    if (thrown instanceof WrongValue) thrown.needer ||= name === "new" ? `new ${owner()}` : name;
    throw thrown;
  }
}
