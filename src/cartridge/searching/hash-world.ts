// A world's hash, for telling the states of a search apart. It checks the world on the way.
import { Hasher } from "../../kernel/lookahead.ts";
import {
  Dict,
  elementAt,
  OK,
  Pair,
  RecordValue,
  Text,
  type Tree,
  type Value,
  Vector,
  WholeDouble,
} from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";

/** These stand before all but small integers, which are far the commonest and so go in as they are. */
const FIRST_MARK = 0x3f3c_a100;
const MARKS = {
  open: FIRST_MARK,
  close: FIRST_MARK + 1,
  true: FIRST_MARK + 2,
  false: FIRST_MARK + 3,
  symbol: FIRST_MARK + 4,
  string: FIRST_MARK + 5,
  number: FIRST_MARK + 6,
  double: FIRST_MARK + 7,
  record: FIRST_MARK + 8,
  vector: FIRST_MARK + 9,
  dict: FIRST_MARK + 10,
} as const;

/** Besides its value, an entry of a vector or a dict takes the memory of so many cells of a list. */
const PARTS_OF_ENTRY = 2;
/** A value gives at most six parts, so a world with more than this is surely too large. */
const MOST_PARTS = 6 * LIMITS.valuesInState;

function isSmall(value: Value): value is number & { readonly isSmall: true } {
  return typeof value === "number" && (value | 0) === value && value < FIRST_MARK;
}

function addMarked(mark: number, text: string, hasher: Hasher): true {
  hasher.addInteger(mark);
  hasher.addText(text);
  return true;
}

/** The fields of a state are remembered, and so are their items, such as the rows of a board. */
const DEEPEST_REMEMBERED = 2;

/**
 * What last stood at one place in a world, with its hash. A move leaves most of a world as it was, and
 * that need not be gone through again.
 */
export class HashMemory {
  value: Value | undefined = undefined;
  readonly hasher = new Hasher();
  /** For the parts of the value, apart from small integers. */
  readonly places: HashMemory[] = [];
  nextPlace = 0;
}

function addPart(part: Value, hasher: Hasher, depth: number, outer?: HashMemory): boolean {
  if (isSmall(part)) {
    hasher.addInteger(part);
    return true;
  }
  const isWorthRemembering = depth === 1 || (typeof part === "object" && part !== null);
  if (!outer || !isWorthRemembering) return add(part, hasher, depth);
  if (outer.nextPlace === outer.places.length) outer.places.push(new HashMemory());
  const memory = outer.places[outer.nextPlace++] as HashMemory;
  if (memory.value !== part) {
    memory.value = undefined;
    memory.hasher.reset();
    if (!add(part, memory.hasher, depth, depth < DEEPEST_REMEMBERED ? memory : undefined))
      return false;
    memory.value = part;
  }
  hasher.addHash(memory.hasher);
  return hasher.parts <= MOST_PARTS;
}

function addTree(tree: Tree, hasher: Hasher, depth: number, memory?: HashMemory): boolean {
  if (tree === null) return true;
  hasher.parts += PARTS_OF_ENTRY;
  return (
    addTree(tree.left, hasher, depth, memory) &&
    addPart(tree.key, hasher, depth, memory) &&
    addPart(tree.value, hasher, depth, memory) &&
    addTree(tree.right, hasher, depth, memory)
  );
}

/** The names of a record's fields are the same in nearly every state. */
const NAMES = new WeakMap<object, number>();

function addNames({ shape }: RecordValue, hasher: Hasher): void {
  let known = NAMES.get(shape);
  if (known === undefined) {
    const own = new Hasher();
    for (const name of shape.names) own.addText(name);
    known = own.high;
    NAMES.set(shape, known);
  }
  hasher.addInteger(known ^ MARKS.record);
}

function addCompound(value: Value, hasher: Hasher, depth: number, memory?: HashMemory): boolean {
  if (depth > LIMITS.nestingInState || hasher.parts > MOST_PARTS) return false;
  if (memory) memory.nextPlace = 0;
  if (value === null || value instanceof Pair) {
    hasher.addInteger(MARKS.open);
    for (let cell = value; cell !== null; cell = cell.cdr) {
      const item = cell.car;
      if (isSmall(item)) hasher.addInteger(item);
      else if (!addPart(item, hasher, depth, memory)) return false;
    }
  } else if (value instanceof RecordValue) {
    addNames(value, hasher);
    for (const field of value.values) if (!addPart(field, hasher, depth, memory)) return false;
  } else if (value instanceof Vector) {
    hasher.addInteger(MARKS.vector);
    hasher.parts += value.size * PARTS_OF_ENTRY;
    for (let index = 0; index < value.size; index++)
      if (!addPart(elementAt(value, index), hasher, depth, memory)) return false;
  } else if (value instanceof Dict) {
    hasher.addInteger(MARKS.dict);
    if (!addTree(value.tree, hasher, depth, memory)) return false;
  } else return false;
  hasher.addInteger(MARKS.close);
  return true;
}

function add(value: Value, hasher: Hasher, depth: number, memory?: HashMemory): boolean {
  if (value instanceof Pair) return addCompound(value, hasher, depth + 1, memory);
  if (isSmall(value)) hasher.addInteger(value);
  else if (typeof value === "string") addMarked(MARKS.symbol, value, hasher);
  else if (typeof value === "boolean") hasher.addInteger(value ? MARKS.true : MARKS.false);
  else if (typeof value !== "object") addMarked(MARKS.number, value.toString(16), hasher);
  else if (value instanceof Text) addMarked(MARKS.string, value.value, hasher);
  else if (value instanceof WholeDouble) addMarked(MARKS.double, String(value.value), hasher);
  else return addCompound(value, hasher, depth + 1, memory);
  return true;
}

/** False if it is not plain data, or is far too large. A hash made with a memory differs from one made without. */
export function hashWorld(world: Value, hasher: Hasher, memory?: HashMemory): boolean {
  return world !== OK && add(world, hasher, 0, memory);
}
