// `class` and `java`. They look names up in fixed tables, and so reach nothing else.

import {
  EDITIONS,
  type Edition,
  existsIn,
  NEWEST_EDITION,
  type PerEdition,
  type Revisions,
} from "../editions.ts";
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
  membersByEdition,
  Text,
  type Value,
} from "../values/values.ts";

const LONGEST_NAME = 200;

function nameIn(value: Value): string {
  return value instanceof Text ? cutTo(value.value, LONGEST_NAME) : sketch(value, LONGEST_NAME);
}

export function classNamed(name: Value, edition: Edition): HostClass {
  const found = cpu.runtime.classes.get(nameIn(name));
  if (found && existsIn(edition, found)) return found;
  const reason = found?.since
    ? `; ${cpu.runtime.describeNewer(found.since)}`
    : ": only a fixed few are emulated";
  throw new Fault(`there is no class ${nameIn(name)} here${reason}`);
}

/** A new object of the class that the host has under this name. */
export function newObject(name: string, fields: Value[] = []): HostObject {
  return instanceOf(classNamed(name, NEWEST_EDITION), fields);
}

export function instanceOf(type: HostClass, fields: Value[] = []): HostObject {
  allocate(2 * BYTES.object + fields.length * BYTES.word);
  return new HostObject(type, fields);
}

export function expectObject(value: Value | undefined = null, name: string): HostObject {
  if (value instanceof HostObject && value.type.name === name) return value;
  throw new WrongValue(`a ${name}`, value);
}

type PlainMethods = Readonly<Record<string, (self: Value) => Value | Job>>;

function plainMethods(
  byEdition: Revisions<PlainMethods>,
): PerEdition<ReadonlyMap<string, unknown>> {
  const common: PlainMethods = { "toString/0": (self) => withDisplay([self], (text) => text) };
  return membersByEdition(common, (edition) => byEdition[edition]);
}

const NUMBER_METHODS = plainMethods({
  1: {
    "intValue/0": (self) => (Number.isNaN(self) ? 0 : wholePart(expectNumeric(self), Math.trunc)),
  },
});

const STRING_METHODS = plainMethods({
  1: {
    "length/0": (self) => expectString(self).length,
    "toCharArray/0": (self) => newObject("char[]", [self]),
  },
});

export function membersOf(target: Value): PerEdition<ReadonlyMap<string, unknown>> {
  if (target instanceof HostClass) return target.statics;
  if (target instanceof HostObject) return target.type.methods;
  if (target instanceof Text) return STRING_METHODS;
  if (isNumeric(target)) return NUMBER_METHODS;
  throw new WrongValue("a class, an object, a number or a string", target);
}

function adviceOnMissing(signature: string, target: Value, edition: Edition): string {
  const members = membersOf(target);
  const since = EDITIONS.find((later) => members[later].has(signature));
  if (since) return cpu.runtime.describeNewer(since);
  const known = [...members[edition].keys()].join(", ") || "none";
  return `by name and number of arguments, it has ${known}`;
}

export function callMember(
  [target = null, member = null, ...args]: readonly Value[],
  edition: Edition,
): Value | Job | undefined {
  const name = nameIn(member);
  const signature = `${name}/${args.length}`;
  const owner = (): string => (target instanceof HostClass ? target.name : typeName(target));
  const method = membersOf(target)[edition].get(signature) as Method<Value> | undefined;
  if (!method) {
    const advice = adviceOnMissing(signature, target, edition);
    throw new Fault(`${owner()} has no method ${signature} here; ${advice}`);
  }
  try {
    return method(target, args);
  } catch (thrown) {
    if (thrown instanceof WrongValue) thrown.needer ||= name === "new" ? `new ${owner()}` : name;
    throw thrown;
  }
}
