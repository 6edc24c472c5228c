// What the calculator lacks, and how an author is told.
import {
  Dict,
  entriesOf,
  Form,
  Macro,
  Primitive,
  sketch,
  Text,
  typeName,
  type Value,
} from "../../liscript/values.ts";
import { BUILTINS, type Builtin, LEAST_INTEGER, MOST_INTEGER } from "./format.ts";

/** Where in the game's source something is, or else where the game first needs it. */
export interface Origin {
  readonly offset: number;
  /** The library function that the game uses there, if this is inside it. */
  readonly inside?: string;
}

export class OutsideSubset extends Error {
  readonly origin: Origin;

  constructor(reason: string, origin: Origin) {
    super(origin.inside ? `${origin.inside} cannot be exported, because in it ${reason}` : reason);
    this.origin = origin;
  }
}

const RENAMED: ReadonlyMap<string, Builtin> = new Map([
  ["floor", "whole"],
  ["round", "whole"],
  ["even?", "even"],
  ["odd?", "odd"],
  ["on-board?", "on-board"],
  ["record?", "is-record"],
  ["dict?", "is-dict"],
  ["dict-has?", "dict-has"],
  ["checked-integer", "whole"],
]);

export function builtinFor({ name }: Primitive): Builtin | undefined {
  return RENAMED.get(name) ?? BUILTINS.find((builtin) => builtin === name);
}

const LACKS: readonly (readonly [names: RegExp, reason: string])[] = [
  [/^(say|tell|print|trace)$/, "has no messages; show text with caption or label"],
  [/^(sqrt|exp|log|sin|cos|tan|atan2|rnd)$/, "has only integers"],
  [/vector/, "has no vectors; use lists"],
  [/^fingerprint$/, "cannot write every value as text"],
  [/string|char/, "can join strings with ++, but cannot take them apart"],
  [/^(eval|eval-in|macroexpand|symbol|typeof)$/, "has no names or code while it runs"],
  [/^macro$/, "cannot make macros while it runs; define this one at the top level"],
];

/** For a keyword or a built-in function that the player does not have. */
export function whyMissing(name: string): string {
  const reason = LACKS.find(([names]) => names.test(name))?.[1];
  return reason
    ? `${name} is not available: the calculator ${reason}`
    : `${name} is not available on the calculator`;
}

export function isPlainText(text: string): boolean {
  return /^[ -~\n]*$/.test(text);
}

const isSimpleKey = (key: Value): boolean => typeof key === "string" || Number.isInteger(key);

/** Why the machine cannot hold the value itself, whatever its parts are. */
export function objectionTo(value: Value): string | undefined {
  if (typeof value === "string" || value instanceof Text) {
    const text = value instanceof Text ? value.value : value;
    if (isPlainText(text)) return undefined;
    return `${sketch(value)} is not plain ASCII, which is all that the player can show`;
  }
  if (value instanceof Primitive) return builtinFor(value) ? undefined : whyMissing(value.name);
  if (value instanceof Form || value instanceof Macro) {
    const what = value instanceof Form ? "keyword" : "macro";
    return `the ${what} ${value.name} is used as a value; wrap it in a lambda`;
  }
  const type = typeName(value);
  if (type === "Double")
    return `${sketch(value)} is a Double, and the calculator has only integers`;
  if (type === "Vector") return "a Vector is needed, and the calculator has none; use a list";
  if (value instanceof Dict && ![...entriesOf(value.tree)].every(({ key }) => isSimpleKey(key)))
    return "on the calculator, a dict's key is an integer or a symbol";
  if (type === "Integer" && (Number(value) < LEAST_INTEGER || Number(value) > MOST_INTEGER))
    return `${sketch(value)} is outside the calculator's integers, ${LEAST_INTEGER} to ${MOST_INTEGER}`;
  return undefined;
}
