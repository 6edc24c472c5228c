import { orderOf } from "../values/equal.ts";
import { expectDict, expectInteger, expectVector } from "../values/expect.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { allocateInJob, BYTES, spend, spendEffort } from "../values/meter.ts";
import { find, nth, withEntry, without } from "../values/tree.ts";
import {
  Dict,
  type Job,
  type List,
  Pair,
  sizeOf,
  type Tree,
  type Value,
  Vector,
} from "../values/values.ts";
import { EMPTY_VECTOR, elementAt, withElement } from "../values/vectors.ts";
import type { Section } from "./entry.ts";

function indexIn(vector: Value | undefined, index: Value | undefined): number {
  const size = expectVector(vector).size;
  if (size === 0) throw new WrongValue("a vector that is not empty", vector ?? null);
  return expectInteger(index, 0, size - 1);
}

function isIndexBelow(size: number, index: Value | undefined): index is number {
  return typeof index === "number" && index >>> 0 === index && index < size;
}

/** About how many levels of a tree are copied in the time of one step. */
const LEVELS_PER_STEP = 56;
/** A deeper tree no longer fits the processor's cache, and each further level takes several times as long. */
const QUICK_LEVELS = 12;
const WEIGHT_OF_DEEP_LEVEL = 3;

/** A vector is as quick to change as a dict that is this many times smaller. */
const ELEMENTS_LIKE_AN_ENTRY = 16;

/** For a change to a vector or a dict, which copies a path through it. One step may make many. */
function spendOnChange(size: number): void {
  const levels = 32 - Math.clz32(size);
  const deepLevels = Math.max(levels - QUICK_LEVELS, 0);
  spendEffort((levels + WEIGHT_OF_DEEP_LEVEL * deepLevels) / LEVELS_PER_STEP);
}

function treeToChange({ tree }: Dict): Tree {
  spendOnChange(sizeOf(tree));
  return tree;
}

function withItem(given: Value | undefined, index: number, value: Value): Vector {
  const vector = expectVector(given);
  spendOnChange(vector.size / ELEMENTS_LIKE_AN_ENTRY);
  return withElement(vector, index, value);
}

function* listFrom(size: number, itemAt: (index: number) => Value): Job {
  let list: List = null;
  for (let index = size - 1; index >= 0; index--) {
    allocateInJob(BYTES.pair);
    list = new Pair(itemAt(index), list);
    if (spend(1)) yield;
  }
  return list;
}

function listOfVector(vector: Vector): Job {
  return listFrom(vector.size, (index) => elementAt(vector, index));
}

function listOfDict({ tree }: Dict, part: "key" | "value"): Job {
  return listFrom(sizeOf(tree), (index) => nth(tree, index)[part]);
}

function valueFor(key: Value, fallback: Value, { tree }: Dict): Value {
  const entry = find(tree, orderOf(key));
  return entry ? entry.value : fallback;
}

/** Only a number costs nothing as a key. */
function quickValue(key: Value = null, fallback: Value = null, dict?: Value): Value | undefined {
  return Number.isInteger(key) && dict instanceof Dict ? valueFor(key, fallback, dict) : undefined;
}

function withKey(dict: Value | undefined, key: Value, value: Value): Dict {
  return new Dict(withEntry(treeToChange(expectDict(dict)), { order: orderOf(key), key, value }));
}

function* dictOf(args: readonly Value[]): Job {
  if (args.length % 2 === 1)
    throw new Fault("dict takes keys and values in pairs, but the last key has no value");
  let dict = new Dict(null);
  for (let index = 0; index < args.length; index += 2) {
    dict = withKey(dict, args[index] as Value, args[index + 1] as Value);
    if (spend(1)) yield;
  }
  return dict;
}

export const VECTORS: Section = {
  title: "Vectors",
  note: "A vector never changes: setting an element gives a new one. Unlike a list, it reaches any index quickly.",
  entries: [
    {
      usage: "(vector x ...)",
      summary: "The vector of its arguments.",
      example: "(vector 1 2)",
      gives: "(vector 1 2)",
      lambda: "(items...) list->vector items...",
    },
    {
      usage: "(vector? x)",
      summary: "Whether it is a vector.",
      example: "(vector? '(1 2))",
      gives: "false",
      primitive: { min: 1, run: ([value]) => value instanceof Vector },
    },
    {
      usage: "(vector-length vector)",
      summary: "The number of elements.",
      example: "(vector-length (vector 1 2))",
      gives: "2",
      primitive: { min: 1, run: ([vector]) => expectVector(vector).size },
    },
    {
      usage: "(vector-ref index vector)",
      summary: "The element at an index from 0.",
      example: "(vector-ref 1 (vector 'a 'b))",
      gives: "b",
      primitive: {
        min: 2,
        shortcut: (index, vector) =>
          vector instanceof Vector && isIndexBelow(vector.size, index)
            ? elementAt(vector, index)
            : undefined,
        run: ([index, vector]) => elementAt(expectVector(vector), indexIn(vector, index)),
      },
    },
    {
      usage: "(vector-set index x vector)",
      summary: "A vector with `x` at that index.",
      example: "(vector-set 0 'z (vector 'a 'b))",
      gives: "(vector z b)",
      primitive: {
        min: 3,
        run: ([index, value = null, vector]) => withItem(vector, indexIn(vector, index), value),
      },
    },
    {
      usage: "(vector-push x vector)",
      summary: "A vector with `x` after the last element.",
      example: "(vector-push 3 (vector 1 2))",
      gives: "(vector 1 2 3)",
      primitive: {
        min: 2,
        run: ([value = null, vector]) => withItem(vector, expectVector(vector).size, value),
      },
    },
    {
      usage: "(list->vector list)",
      summary: "The vector of a list's elements.",
      example: "(list->vector (replicate 3 0))",
      gives: "(vector 0 0 0)",
      lambda: "(items) foldl vector-push empty-vector items",
    },
    {
      usage: "(vector->list vector)",
      summary: "The list of a vector's elements.",
      example: "(vector->list (vector 1 2))",
      gives: "(1 2)",
      primitive: { min: 1, run: ([vector]) => listOfVector(expectVector(vector)) },
    },
  ],
  helpers: {
    "empty-vector": { value: EMPTY_VECTOR },
  },
};

export const DICTS: Section = {
  title: "Dicts",
  note: "A dict maps keys to values and never changes. A key may be any data but a function, and keys are compared as `eq?` compares.",
  entries: [
    {
      usage: "(dict key value ...)",
      summary: "The dict with those keys and values.",
      example: "(dict 'x 1 'y 2)",
      gives: "(dict x 1 y 2)",
      primitive: { min: 0, max: Infinity, run: dictOf },
    },
    {
      usage: "(dict? x)",
      summary: "Whether it is a dict.",
      example: "(dict? (dict))",
      gives: "true",
      primitive: { min: 1, run: ([value]) => value instanceof Dict },
    },
    {
      usage: "(dict-size dict)",
      summary: "The number of keys.",
      example: "(dict-size (dict 'x 1))",
      gives: "1",
      primitive: { min: 1, run: ([dict]) => sizeOf(expectDict(dict).tree) },
    },
    {
      usage: "(dict-get key dict)",
      summary: "The value for the key, or `()` if there is none.",
      example: "(dict-get '(1 2) (dict '(1 2) 'wall))",
      gives: "wall",
      primitive: {
        min: 2,
        shortcut: (key, dict) => quickValue(key, null, dict),
        run: ([key = null, dict]) => valueFor(key, null, expectDict(dict)),
      },
    },
    {
      usage: "(dict-get-or key default dict)",
      since: 2,
      summary: "The value for the key, or the default if there is none.",
      example: "(dict-get-or 'y 0 (dict 'x 1))",
      gives: "0",
      primitive: {
        min: 3,
        shortcut: quickValue,
        run: ([key = null, fallback = null, dict]) => valueFor(key, fallback, expectDict(dict)),
      },
    },
    {
      usage: "(dict-has? key dict)",
      summary: "Whether the key is there.",
      example: "(dict-has? 'y (dict 'x 1))",
      gives: "false",
      primitive: {
        min: 2,
        run: ([key = null, dict]) => find(expectDict(dict).tree, orderOf(key)) !== undefined,
      },
    },
    {
      usage: "(dict-set key value dict)",
      summary: "A dict in which the key has that value.",
      example: "(dict-set 'x 5 (dict 'x 1))",
      gives: "(dict x 5)",
      primitive: { min: 3, run: ([key = null, value = null, dict]) => withKey(dict, key, value) },
    },
    {
      usage: "(dict-update key f default dict)",
      since: 2,
      summary:
        "A dict in which the key has the result of `f` for its value, or for the default if it has none.",
      example: "(dict-update 'x (lambda (n) (+ n 1)) 0 (dict))",
      gives: "(dict x 1)",
      lambda: "(key f default table) dict-set key (f (dict-get-or key default table)) table",
    },
    {
      usage: "(dict-remove key dict)",
      summary: "A dict without the key.",
      example: "(dict-remove 'x (dict 'x 1 'y 2))",
      gives: "(dict y 2)",
      primitive: {
        min: 2,
        run: ([key = null, dict]) =>
          new Dict(without(treeToChange(expectDict(dict)), orderOf(key))),
      },
    },
    {
      usage: "(dict-keys dict)",
      summary: "The keys, in an order that depends on the keys alone.",
      example: "(dict-keys (dict 'y 2 'x 1))",
      gives: "(x y)",
      primitive: { min: 1, run: ([dict]) => listOfDict(expectDict(dict), "key") },
    },
    {
      usage: "(dict-values dict)",
      summary: "The values, in the order of their keys.",
      example: "(dict-values (dict 'y 2 'x 1))",
      gives: "(1 2)",
      primitive: { min: 1, run: ([dict]) => listOfDict(expectDict(dict), "value") },
    },
  ],
};
