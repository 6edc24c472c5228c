// Values that a file makes once, as it loads: sprites, levels, tunes, buttons, options and examples.
import { alternatives } from "../../common/text.ts";
import { expectString, Fault, instanceOf, spend, WrongValue } from "../../liscript/extending.ts";
import { nameMeantBy } from "../../liscript/tooling.ts";
import { HostClass, HostObject, Pair, sketch, Text, type Value } from "../../liscript/values.ts";
import { HANDLERS } from "../handlers.ts";
import { LIMITS } from "../limits.ts";
import { NotationError } from "../notation/notation.ts";
import type { Call } from "./word.ts";

/** The fuel for making one, besides that for reading its text. */
const PRICE = 50;

/** To Liscript such a value is its arguments. What Playfold has read from them is kept beside it. */
export class ConstantKind<Meaning> {
  readonly type: HostClass;
  readonly #meanings = new WeakMap<HostObject, Meaning>();

  constructor(name: string) {
    this.type = new HostClass({ name, isValue: true });
  }

  make(args: readonly Value[], call: Call, read: () => Meaning): HostObject {
    const { name } = this.type;
    if (HANDLERS.has(call.name)) {
      const advice = `define it outside the handlers, as in (def my-${name} (${name} ...))`;
      throw new Fault(`${call.name} cannot make a new ${name}; ${advice}`);
    }
    spend(PRICE);
    const meaning = read();
    const value = instanceOf(this.type, [...args]);
    this.#meanings.set(value, meaning);
    return value;
  }

  /** Undefined for a value of another kind. */
  meaningOf(value: Value | undefined): Meaning | undefined {
    return value instanceof HostObject ? this.#meanings.get(value) : undefined;
  }

  expect(value: Value = null): Meaning {
    const meaning = this.meaningOf(value);
    if (meaning === undefined) throw new WrongValue(`a ${this.type.name}`, value);
    return meaning;
  }
}

/** Reads a string in one of the notations. A fault's place in it becomes the place of the error. */
export function readNotation<Result>(
  value: Value | undefined,
  call: Call,
  read: (text: string) => Result,
): Result {
  const text = expectString(value);
  spend(text.length);
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    call.misread = { text, offset: error.offset };
    throw new Fault(error.message);
  }
}

/** A string of one line, such as a name or a label. `what` is for the message. */
export function expectLine(
  value: Value = null,
  what: string,
  longest: number = LIMITS.nameLength,
): string {
  const fits = value instanceof Text && value.value.length <= longest;
  const line = fits ? value.value.trim().replace(/\s+/g, " ") : "";
  if (line === "")
    throw new WrongValue(`${what}, in a string of 1 to ${longest} characters`, value);
  return line;
}

/** One of a few symbols. `what` is for the message, such as "a wave". */
export function expectOneOf<Name extends string>(
  value: Value = null,
  names: readonly Name[],
  what: string,
): Name {
  const typed = value instanceof Text ? value.value : value;
  const name = names.find((known) => known === typed);
  if (name) return name;
  const meant = typeof typed === "string" && nameMeantBy(typed, names);
  const advice = meant ? `did you mean ${meant}?` : `choose ${alternatives(names)}`;
  throw new Fault(`${sketch(value)} is not ${what}; ${advice}`);
}

/** At most `count` items of a list, so that a huge one costs no time. Any other value has none. */
export function firstItems(list: Value | undefined, count: number): Value[] {
  const items: Value[] = [];
  for (let cell = list; cell instanceof Pair && items.length < count; cell = cell.cdr)
    items.push(cell.car);
  return items;
}
