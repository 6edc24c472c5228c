// A world's hash, for telling the states of a search apart. It checks the world on the way.
import { Hasher } from "../../kernel/lookahead.ts";
import {
  Dict,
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

function addTree(tree: Tree, hasKeys: boolean, hasher: Hasher, depth: number): boolean {
  if (tree === null) return true;
  hasher.parts += PARTS_OF_ENTRY;
  return (
    addTree(tree.left, hasKeys, hasher, depth) &&
    (!hasKeys || add(tree.key, hasher, depth)) &&
    add(tree.value, hasher, depth) &&
    addTree(tree.right, hasKeys, hasher, depth)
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

function addCompound(value: Value, hasher: Hasher, depth: number): boolean {
  if (depth > LIMITS.nestingInState || hasher.parts > MOST_PARTS) return false;
  if (value === null || value instanceof Pair) {
    hasher.addInteger(MARKS.open);
    for (let cell = value; cell !== null; cell = cell.cdr) {
      const item = cell.car;
      if (isSmall(item)) hasher.addInteger(item);
      else if (!add(item, hasher, depth)) return false;
    }
  } else if (value instanceof RecordValue) {
    addNames(value, hasher);
    for (const field of value.values) if (!add(field, hasher, depth)) return false;
  } else if (value instanceof Vector || value instanceof Dict) {
    hasher.addInteger(value instanceof Dict ? MARKS.dict : MARKS.vector);
    if (!addTree(value.tree, value instanceof Dict, hasher, depth)) return false;
  } else return false;
  hasher.addInteger(MARKS.close);
  return true;
}

function add(value: Value, hasher: Hasher, depth: number): boolean {
  if (isSmall(value)) hasher.addInteger(value);
  else if (typeof value === "string") addMarked(MARKS.symbol, value, hasher);
  else if (typeof value === "boolean") hasher.addInteger(value ? MARKS.true : MARKS.false);
  else if (typeof value !== "object") addMarked(MARKS.number, value.toString(16), hasher);
  else if (value instanceof Text) addMarked(MARKS.string, value.value, hasher);
  else if (value instanceof WholeDouble) addMarked(MARKS.double, String(value.value), hasher);
  else return addCompound(value, hasher, depth + 1);
  return true;
}

/** False if it is not plain data, or is far too large. */
export function hashWorld(world: Value, hasher: Hasher): boolean {
  return world !== OK && add(world, hasher, 0);
}
