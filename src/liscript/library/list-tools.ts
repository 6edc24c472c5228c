import { cpu } from "../machine/cpu.ts";
import { expectInteger, expectList } from "../values/expect.ts";
import { isList } from "../values/kinds.ts";
import { allocate, allocateInJob, BYTES, refuseBeyondMemory, spend } from "../values/meter.ts";
import { type Job, type List, Pair, type Value } from "../values/values.ts";
import type { Section } from "./entry.ts";

/** Starting a Job takes longer than building a list as short as this. */
const LONGEST_RANGE_AT_ONCE = 64;

function range(bounds: readonly Value[]): Value | Job {
  const from = bounds.length === 2 ? expectInteger(bounds[0]) : 0;
  const to = expectInteger(bounds.at(-1));
  if (to - from > LONGEST_RANGE_AT_ONCE) return longRange(from, to);
  const length = Math.max(to - from, 0);
  spend(1 + length);
  allocate(length * BYTES.pair);
  let list: List = null;
  for (let next = to - 1; next >= from; next--) list = new Pair(next, list);
  return list;
}

function* longRange(from: number, to: number): Job {
  refuseBeyondMemory((to - from) * BYTES.pair);
  let list: List = null;
  for (let next = to - 1; next >= from; next--) {
    allocateInJob(BYTES.pair);
    list = new Pair(next, list);
    if (spend(1)) yield;
  }
  return list;
}

/** Fisher and Yates's, from the last element down. Replays depend on the order of its draws. */
function* shuffle([list]: readonly Value[]): Job {
  // Starting a Job takes as long as a step, even for an empty list.
  spend(1);
  const items: Value[] = [];
  for (let cell = expectList(list); cell !== null; cell = cell.cdr) {
    allocateInJob(BYTES.word + BYTES.pair);
    items.push(cell.car);
    if (spend(1)) yield;
  }
  let shuffled: List = null;
  for (let last = items.length - 1; last >= 0; last--) {
    const chosen = last === 0 ? 0 : cpu.runtime.random.below(last + 1);
    shuffled = new Pair(items[chosen] as Value, shuffled);
    items[chosen] = items[last] as Value;
    if (spend(1)) yield;
  }
  return shuffled;
}

export const LIST_TOOLS: Section = {
  title: "Making, searching and changing lists",
  note: "Here anything else in place of a list is an error. A list never changes: each function gives a new one.",
  entries: [
    {
      usage: "(range from to)",
      since: 2,
      summary: "The integers from `from` up to but excluding `to`. `(range n)` starts from 0.",
      example: "(list (range 3) (range 2 5))",
      gives: "((0 1 2) (2 3 4))",
      primitive: { min: 1, max: 2, run: range },
    },
    {
      usage: "(for name list body ...)",
      since: 2,
      summary:
        "Evaluates the body with `name` as each element in turn, and gives the list of the results.",
      example: "(for n (range 4) (* n n))",
      gives: "(0 1 4 9)",
      macro: "(operands...) %for @for:work operands...",
      seesCode: true,
    },
    {
      usage: "(map-indexed f list)",
      since: 2,
      summary: "The results of `(f index element)` for each element. Indices count from 0.",
      example: "(map-indexed list '(a b))",
      gives: "((0 a) (1 b))",
      lambda: "(f items) reverse-onto (map-indexed-onto f 0 (checked-list items) nil) nil",
    },
    {
      usage: "(list-set index x list)",
      since: 2,
      summary: "A list with `x` at that index from 0.",
      example: "(list-set 1 'z '(a b c))",
      gives: "(a z c)",
      lambda: "(index x items) set-onto index (checked-integer index) x (checked-list items) nil",
    },
    {
      usage: "(remove x list)",
      since: 2,
      summary: "The list without the elements that are equal to `x`.",
      example: "(remove 'a '(a b a c))",
      gives: "(b c)",
      lambda: "(x items) reverse-onto (remove-onto x (checked-list items) nil) nil",
    },
    {
      usage: "(find test list)",
      since: 2,
      summary: "The first element that passes the test, or false.",
      example: "(find even? '(1 4 6))",
      gives: "4",
      lambda: "(test items) first-passing test (checked-list items)",
    },
    {
      usage: "(find-index test list)",
      since: 2,
      summary: "The index of the first element that passes the test, or -1.",
      example: "(find-index even? '(1 4 6))",
      gives: "1",
      lambda: "(test items) index-passing 0 test (checked-list items)",
    },
    {
      usage: "(count test list)",
      since: 2,
      summary: "The number of elements that pass the test.",
      example: "(count even? '(1 4 6))",
      gives: "2",
      lambda: "(test items) count-passing 0 test (checked-list items)",
    },
    {
      usage: "(sum numbers)",
      since: 2,
      summary: "The numbers added up, or 0 for none.",
      example: "(sum '(1 2 3))",
      gives: "6",
      lambda: "(numbers) sum-onto 0 (checked-list numbers)",
    },
    {
      usage: "(shuffle list)",
      since: 2,
      summary: "The elements in a random order.",
      example: "(sort (shuffle '(1 2 3)))",
      gives: "(1 2 3)",
      primitive: { min: 1, run: shuffle },
    },
    {
      usage: "(pick list)",
      since: 2,
      summary: "A random element.",
      example: "(elem (pick '(a b)) '(a b))",
      gives: "true",
      lambda:
        '(items) cond (null? (checked-list items)) (error "pick needs a list that is not empty, but got ()") (car (drop (random (length items)) items))',
    },
  ],
  helpers: {
    "checked-list": {
      primitive: {
        min: 1,
        shortcut: (value = null) => (isList(value) ? value : undefined),
        run: ([value]) => expectList(value),
      },
    },
    "checked-integer": { primitive: { min: 1, run: ([value]) => expectInteger(value) } },
    "for:work": { lambda: "(f items) reverse-onto (map-onto f (checked-list items) nil) nil" },
    "map-indexed-onto": {
      lambda:
        "(f index items done) cond (null? items) done (map-indexed-onto f (+ index 1) (cdr items) (cons (f index (car items)) done))",
    },
    "set-onto": {
      lambda:
        '(index left x items done) cond (null? items) (error "list-set needs an index from 0 to below the length, " (length done) ", but got " index) (= left 0) (reverse-onto done (cons x (cdr items))) (set-onto index (- left 1) x (cdr items) (cons (car items) done))',
    },
    "remove-onto": {
      lambda:
        "(x items done) cond (null? items) done (remove-onto x (cdr items) (cond (eq? x (car items)) done (cons (car items) done)))",
    },
    "first-passing": {
      lambda:
        "(test items) cond (null? items) false (test (car items)) (car items) (first-passing test (cdr items))",
    },
    "index-passing": {
      lambda:
        "(index test items) cond (null? items) -1 (test (car items)) index (index-passing (+ index 1) test (cdr items))",
    },
    "count-passing": {
      lambda:
        "(found test items) cond (null? items) found (count-passing (cond (test (car items)) (+ found 1) found) test (cdr items))",
    },
    "sum-onto": {
      lambda:
        "(total numbers) cond (null? numbers) total (sum-onto (+ total (car numbers)) (cdr numbers))",
    },
  },
};
