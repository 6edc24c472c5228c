// What Liscript's values are made of.
//
// A symbol is a JavaScript string and the empty list is null. A JavaScript number is an Integer if
// it is whole and a Double if it is not, so most arithmetic needs no wrapper. Larger Integers are
// bigints, and whole Doubles are boxed.
import {
  type Edition,
  type Introduced,
  type PerEdition,
  perEdition,
  type Revisions,
} from "../editions.ts";
import { Place } from "./place.ts";

export type Value =
  | Numeric
  | boolean
  | string
  | List
  | Text
  | Callable
  | Vector
  | Dict
  | RecordValue
  | HostClass
  | HostObject;

export type Integer = number | bigint;
export type Numeric = Integer | WholeDouble;
export type List = Pair | null;
export type Callable = Func | Primitive | Macro | Form;

/** The fields are only declared, because initialising them twice would slow every `cons`. */
export class Pair {
  declare readonly car: Value;
  declare readonly cdr: List;
  /** The mark of the last memory census. A cell of source code has its Place here, and the mark is in that. */
  declare tag: number | Place;

  /** With anything more it would be too long for V8 to inline at every `cons`. */
  constructor(car: Value, cdr: List) {
    this.car = car;
    this.cdr = cdr;
    this.tag = 0;
  }
}

/** A cell of source code. */
export function placedPair(car: Value, cdr: List, place: Place | undefined): Pair {
  const pair = new Pair(car, cdr);
  if (place) pair.tag = place;
  return pair;
}

/** A Double with no fraction, or an infinity. */
export class WholeDouble {
  declare readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

/** A String. It is an object so that a census can count a shared one once. */
export class Text {
  declare readonly value: string;
  /** JavaScript joins strings without copying them, and each such seam takes memory. */
  declare readonly seams: number;
  declare mark: number;

  constructor(value: string, seams = 0) {
    this.value = value;
    this.seams = seams;
    this.mark = 0;
  }
}

/** The value of a form that has no result of its own, such as `def` or `print`. */
export const OK = new Text("OK");

/** The `lambda` that a function was made from. */
export interface FuncCode {
  /** Empty if it has none. */
  readonly name: string;
  readonly params: List;
  readonly body: List;
  /** The names in `params`. */
  readonly parameters: readonly string[];
  readonly place: Place | undefined;
}

/** A function that is written in Liscript. The machine, which can also see into its scope, calls it a MakeClosure. */
export class Func {
  declare readonly code: FuncCode;
  declare readonly scope: unknown;
  declare mark: number;

  constructor(code: FuncCode, scope: unknown) {
    this.code = code;
    this.scope = scope;
    this.mark = 0;
  }
}

/** Long work, which yields whenever the fuel has run out. */
export type Job<Result = Value> = Generator<void, Result>;

export function isJob(result: Value | Job): result is Job {
  return typeof result === "object" && result !== null && (result as Job).next !== undefined;
}

/** Only special forms look at the caller's scope, and they give its type as `Scope`. */
export interface PrimitiveDefinition<Scope = unknown> extends Introduced {
  readonly min: number;
  readonly max?: number;
  /** Without this, `run` must not use its scope. Only a special form's primitive may have it. */
  readonly usesScope?: boolean;
  /** What `run` does, for a primitive from one number to a Double. Compiled code calls it directly. */
  readonly onDouble?: (x: number) => number;
  /** What `run` gives in a common case that costs nothing, or undefined. Compiled code tries it first. */
  readonly shortcut?: (...args: Value[]) => Value | undefined;
  /** Throws a Fault to fail. Gives undefined after asking the thread to pause. */
  run(args: readonly Value[], scope: Scope): Value | Job | undefined;
}

/** A function that is written in TypeScript. */
export class Primitive implements Introduced {
  readonly name: string;
  readonly since: Edition | undefined;
  readonly min: number;
  readonly max: number;
  readonly usesScope: boolean;
  readonly onDouble: PrimitiveDefinition["onDouble"];
  readonly shortcut: PrimitiveDefinition["shortcut"];
  readonly run: PrimitiveDefinition["run"];

  constructor(name: string, definition: PrimitiveDefinition) {
    const { min, max = min, usesScope = false, onDouble, shortcut, run } = definition;
    this.shortcut = shortcut;
    this.onDouble = onDouble;
    this.name = name;
    this.since = definition.since;
    this.min = min;
    this.max = max;
    this.usesScope = usesScope;
    this.run = run;
  }
}

/** It captures nothing, so each `macro` form in a program makes just one. */
export class Macro {
  readonly name: string;
  readonly params: List;
  readonly body: List;
  readonly isLibrary: boolean;
  mark = 0;

  constructor(name: string, params: List, body: List, isLibrary = false) {
    this.name = name;
    this.params = params;
    this.body = body;
    this.isLibrary = isLibrary;
  }
}

/** A special form. Those whose names begin with % have no keyword: other forms are rewritten to them. */
export class Form {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** What the keys of a tree are sorted by. Numbers come before strings. A tree of bigints has no other keys. */
export type Order = number | string | bigint;

export interface Entry {
  readonly order: Order;
  readonly key: Value;
  readonly value: Value;
}

/** A node of the tree behind a dict. The operations on trees are in tree.ts. */
export class Branch implements Entry {
  declare readonly order: Order;
  declare readonly key: Value;
  declare readonly value: Value;
  declare readonly left: Tree;
  declare readonly right: Tree;
  declare readonly size: number;
  declare mark: number;

  constructor({ order, key, value }: Entry, left: Tree, right: Tree) {
    this.order = order;
    this.key = key;
    this.value = value;
    this.left = left;
    this.right = right;
    this.size = sizeOf(left) + 1 + sizeOf(right);
    this.mark = 0;
  }
}

export type Tree = Branch | null;

export function sizeOf(tree: Tree): number {
  return tree === null ? 0 : tree.size;
}

/** A node of the trie behind a vector. The operations on those are in vectors.ts. */
export class Chunk {
  /** Elements on the lowest level, and chunks on the others. */
  declare readonly items: readonly (Value | Chunk)[];
  declare mark: number;

  constructor(items: readonly (Value | Chunk)[]) {
    this.items = items;
    this.mark = 0;
  }
}

export class Vector {
  declare readonly size: number;
  declare readonly root: Chunk;
  /** The leaf that begins at `focusStart`. The trie has an older one there, or none yet. */
  declare readonly focus: Chunk;
  declare readonly focusStart: number;

  constructor(size: number, root: Chunk, focus: Chunk, focusStart: number) {
    this.size = size;
    this.root = root;
    this.focus = focus;
    this.focusStart = focusStart;
  }
}

export class Dict {
  readonly tree: Tree;

  constructor(tree: Tree) {
    this.tree = tree;
  }
}

let shapesMade = 0;

/** The names of a record's fields. Records from one place in a program share it. */
export class Shape {
  /** Sorted, so that the order in which fields were written never shows. */
  readonly names: readonly string[];
  /** Code remembers this in place of the shape, which it would keep from being collected. */
  readonly id = ++shapesMade;
  mark = 0;

  constructor(names: readonly string[]) {
    this.names = names.toSorted();
  }
}

/** A Record, which is a name that TypeScript has taken. The operations on it are in records.ts. */
export class RecordValue {
  declare readonly shape: Shape;
  /** In the order of the shape's names. */
  declare readonly values: readonly Value[];
  declare mark: number;

  constructor(shape: Shape, values: readonly Value[]) {
    this.shape = shape;
    this.values = values;
    this.mark = 0;
  }
}

/** Throws a Fault to fail. Gives undefined after asking the thread to pause. */
export type Method<Self> = (self: Self, args: readonly Value[]) => Value | undefined;

/** By name and number of arguments, as in "nextInt/1". */
export type Methods<Self> = Readonly<Record<string, Method<Self>>>;

export interface Members {
  /** The constructor is "new". */
  readonly statics?: Methods<HostClass>;
  readonly methods?: Methods<HostObject>;
}

export interface ClassDefinition extends Members, Introduced {
  /** In full, such as "java.util.Random". */
  readonly name: string;
  /** The members that later editions add or replace. */
  readonly revised?: Revisions<Members>;
  /** Its objects never change, and are equal when their fields are. */
  readonly isValue?: boolean;
}

/** The members that each edition has, from the first ones and those that later editions add or replace. */
export function membersByEdition<Member>(
  first: Readonly<Record<string, Member>> | undefined,
  revisionIn: (edition: Edition) => Readonly<Record<string, Member>> | undefined,
): PerEdition<ReadonlyMap<string, Member>> {
  let members: ReadonlyMap<string, Member> = new Map(Object.entries(first ?? {}));
  return perEdition((edition) => {
    const revision = revisionIn(edition);
    if (revision) members = new Map([...members, ...Object.entries(revision)]);
    return members;
  });
}

export class HostClass implements Introduced {
  readonly name: string;
  readonly since: Edition | undefined;
  readonly statics: PerEdition<ReadonlyMap<string, Method<HostClass>>>;
  readonly methods: PerEdition<ReadonlyMap<string, Method<HostObject>>>;
  readonly isValue: boolean;

  constructor({ name, since, statics, methods, revised, isValue = false }: ClassDefinition) {
    this.name = name;
    this.since = since;
    this.statics = membersByEdition(statics, (edition) => revised?.[edition]?.statics);
    this.methods = membersByEdition(methods, (edition) => revised?.[edition]?.methods);
    this.isValue = isValue;
  }
}

/** All its state is Liscript values, so it is counted and stored like any other. */
export class HostObject {
  readonly type: HostClass;
  readonly fields: Value[];
  /** What a host keeps for it elsewhere, such as an image's pixels. It is counted, but not stored. */
  outsideBytes = 0;
  mark = 0;

  constructor(type: HostClass, fields: Value[] = []) {
    this.type = type;
    this.fields = fields;
  }
}

export function placeOf(value: Value): Place | undefined {
  return value instanceof Pair && value.tag instanceof Place ? value.tag : undefined;
}
