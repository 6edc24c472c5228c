import { WrongValue } from "../values/fault.ts";
import { isList, isNumeric } from "../values/kinds.ts";
import { spend, spendOnCharacters } from "../values/meter.ts";
import { comparable } from "../values/numbers.ts";
import { partsOf } from "../values/parts.ts";
import { type Job, RecordValue, Text, type Value } from "../values/values.ts";
import type { Section } from "./entry.ts";

function orderBetween<Key>(a: Key, b: Key): number {
  if (a < b) return -1;
  return a > b ? 1 : 0;
}

function lettersOf(value: Value): string | undefined {
  if (typeof value === "string") return value;
  return value instanceof Text ? value.value : undefined;
}

function compareAtoms(a: Value, b: Value): number {
  if (isNumeric(a)) return orderBetween(comparable(a), comparable(b));
  const [left, right] = [lettersOf(a), lettersOf(b)];
  if (left === undefined) throw new WrongValue("numbers, strings, symbols or lists of them", a);
  if (right === undefined) throw new WrongValue("a string or a symbol", b);
  spendOnCharacters(left.length);
  return orderBetween(left, right);
}

function areAlikeCompounds(a: Value, b: Value): boolean {
  return (isList(a) && isList(b)) || (a instanceof RecordValue && b instanceof RecordValue);
}

/** Field by field, in the order of their names. */
function* compareRecords(a: RecordValue, b: RecordValue): Job {
  const open = [[partsOf(a), partsOf(b)]] as [Iterator<Value>, Iterator<Value>][];
  for (let innermost = open.at(-1); innermost; innermost = open.at(-1)) {
    const [left, right] = [innermost[0].next(), innermost[1].next()];
    let order = 0;
    if (left.done && right.done) open.pop();
    else if (left.done || right.done) order = left.done ? -1 : 1;
    else if (areAlikeCompounds(left.value, right.value))
      open.push([partsOf(left.value), partsOf(right.value)] as typeof innermost);
    else if (typeof left.value === "boolean" && typeof right.value === "boolean")
      order = orderBetween(left.value, right.value);
    else order = compareAtoms(left.value, right.value);
    if (order !== 0) return order;
    if (spend(1)) yield;
  }
  return 0;
}

function compareNonLists([a = null, b = null]: readonly Value[]): number | Job {
  return a instanceof RecordValue && b instanceof RecordValue
    ? compareRecords(a, b)
    : compareAtoms(a, b);
}

export const SORTING: Section = {
  title: "Sorting",
  entries: [
    {
      usage: "(sort numbers)",
      summary: "The numbers in rising order.",
      example: "(sort '(3 1 2))",
      gives: "(1 2 3)",
      lambda: "(numbers) merge-sort at-most? numbers",
    },
    {
      usage: "(sort-by key list)",
      summary:
        "The elements in rising order of their keys, as `compare` orders them. Those with equal keys keep their order.",
      example: "(sort-by cadr '((ann 3) (bo 1)))",
      gives: "((bo 1) (ann 3))",
      lambda: "(key items) map cadr (merge-sort key-at-most? (zipwith list (map key items) items))",
    },
    {
      usage: "(compare a b)",
      summary:
        "-1, 0 or 1 as `a` comes before, with or after `b`. It takes numbers, strings, symbols, and lists and records of them.",
      example: '(compare "apple" "pear")',
      gives: "-1",
      lambda: "(a b) cond (and (list? a) (list? b)) (compare-lists a b) (compare-atoms a b)",
    },
  ],
  helpers: {
    "at-most?": { lambda: "(a b) <= a b" },
    "key-at-most?": { lambda: "(a b) <= (compare (car a) (car b)) 0" },
    "compare-atoms": { primitive: { min: 2, run: compareNonLists } },
    "compare-lists": {
      lambda:
        "(a b) cond (null? a) (cond (null? b) 0 -1) (null? b) 1 (begin (def order (compare (car a) (car b))) (cond (= order 0) (compare-lists (cdr a) (cdr b)) order))",
    },
    "merge-sort": {
      lambda:
        "(in-order? items) cond (null? items) nil (sort-first in-order? (length items) items)",
    },
    "sort-first": {
      lambda:
        "(in-order? n items) cond (= n 1) (cons (car items) nil) (begin (def half (/ n 2)) (merge-onto in-order? (sort-first in-order? half items) (sort-first in-order? (- n half) (drop half items)) nil))",
    },
    "merge-onto": {
      lambda:
        "(in-order? a b done) cond (null? a) (reverse-onto done b) (null? b) (reverse-onto done a) (in-order? (car a) (car b)) (merge-onto in-order? (cdr a) b (cons (car a) done)) (merge-onto in-order? a (cdr b) (cons (car b) done))",
    },
  },
};
