import { describe, expect, test } from "vitest";
import { nameOf } from "../../src/liscript/library/entry.ts";
import { helpOn, MANUAL } from "../../src/liscript/library/help.ts";
import { descriptionsIn, EDITIONS, NEWEST_EDITION } from "../../src/liscript/tooling.ts";
import { evaluate, newEnvironment, shown } from "./support/machine.ts";

const ENTRIES = MANUAL.flatMap(({ entries }) => entries);

const EXAMPLES = EDITIONS.flatMap((edition) =>
  descriptionsIn(edition).map((entry) => ({ ...entry, edition })),
);

test.each(EXAMPLES)("the example for $usage in edition $edition", (entry) => {
  const { usage, example, gives, prints = "", input, edition } = entry;
  expect(example).toContain(nameOf({ usage }));
  const { value, output, warnings } = evaluate(`(list (begin ${example}))`, {
    input: [input],
    edition,
  });
  expect({ value, output, warnings }).toEqual({
    value: gives && `(${gives})`,
    output: prints,
    warnings: [],
  });
});

test("every name that a program can use has help", () => {
  const names = newEnvironment().names(NEWEST_EDITION);
  expect(names.toSorted()).toEqual(ENTRIES.map(nameOf).toSorted());
  expect(helpOn("map", 1)).toBe(
    "(map f list)\nThe results of f for each element.\nExample: (map abs '(-1 2))  gives (1 2)",
  );
  expect(helpOn("reverse-onto", NEWEST_EDITION)).toBeUndefined();
});

describe("the library is insulated", () => {
  test.each([
    ["(defn reverse (l) 0) (def nil 5 null? 6) (map abs '(-1 -2))", "(1 2)"],
    ["(map eval '(items f done))", "(items f done)"],
    ["(def items 7) (map eval '(items))", "(7)"],
    ["(defmacro peek (x) (list x items)) (map peek '(1))", "((1 items))"],
    ["(map def '(a)) (eval-in map (def reverse-onto 1)) (map abs '(-1))", "(1)"],
    ["(func? (id abs))", "true"],
    ["(mapcar list '(a () (+ 1 2)) '(1 2 3))", "((a 1) (() 2) ((+ 1 2) 3))"],
    [
      "(def n 0) (defn next () (set! n (+ n 1)) n) (number? (next)) (atom? (next)) (rand (next) 9) n",
      "3",
    ],
    ["(length (flatten (list abs (list abs))))", "2"],
    ["(def x '(1 2)) (match x '(x y)) (list x y)", "(1 2)"],
    ["(match '(()) '())", "false"],
    ["(def if 1 list 2 max 3) (cons if list max (while false 0) (or false 4))", '(1 2 3 "OK" 4)'],
  ])("%s", (source, value) => expect(shown(source)).toBe(value));

  test("one environment's definitions do not reach another", () => {
    evaluate("(set! map 1) (eval-in filter (def filter 2 secret 3))");
    expect(shown("(list (func? map) (func? filter) secret)")).toBe("(true true secret)");
  });
});

test.each([
  ["(list (and) (or) (and true false true) (or false false 3))", "(true false false 3)"],
  ["(if false 1)", "OK"],
  ["(def a 1) (let ((a (+ a 1)) (b (* a 2))) (print a) b)", "4"],
  ["(def a 1) (let (a 2) (def b 3)) (list a b)", "(1 b)"],
  ["(list (min 3) (max 1 2.5) (min 2 2.0) (apply max '(3 9 4)))", "(3 2.5 2.0 9)"],
  ["(list (modulo 7 -3) (modulo -6 3) (modulo 5.5 2))", "(-2 0 1.5)"],
  [
    "(list (pow 3 33) (pow 3 34) (pow -2 53) (pow 0 3) (pow 7 0) (pow 1.5 2) (pow 0.5 -2))",
    "(5559060566555523 16677181699666569 -9007199254740992 0 1 2.25 4.0)",
  ],
  ["(list (pow 2 -1) (pow 0 0) (pow -1 (pow 10 30)) (pow 4 0.5) (pow -2 3))", "(0.5 1 1 2.0 -8)"],
  ["(list (round 1e20) (floor 7) (round -0.5))", "(100000000000000000000 7 0)"],
  [
    "(list (list-from-to 3 1) (list-from-to 1 2.5) (take -1 '(a)) (drop 9 '(a)))",
    "(() (1 2) () ())",
  ],
  ["(sort '(2 1.0 1 2.0))", "(1.0 1 2 2.0)"],
  ["(sort-by cdr '((a 2 x) (b 1 z) (c 2 w) (d 1 z)))", "((b 1 z) (d 1 z) (c 2 w) (a 2 x))"],
  ["(sort-by id '((2) (1 5) (1)))", "((1) (1 5) (2))"],
  [
    '(list (string-length "a😀b") (substring 1 2 "a😀b") (string-index "b" "a😀b") (substring 2 9 "abc"))',
    '(3 "😀" 2 "c")',
  ],
  [
    '(list (string-split "" "ab") (string-split "--" "--a") (string-join "," nil))',
    '(("a" "b") ("" "a") "")',
  ],
  ['(string-index "ab" (++ (string-join "" (replicate 16383 "x")) "ab"))', "16383"],
  ['(map string->number \'(" 12 " "1 2" "x" "" "1e3"))', "(12 false false false 1000.0)"],
  [
    "(def v (vector 1 2)) (vector-set 0 9 v) (list v (eq? v (vector 1 2)) (eq? v '(1 2)))",
    "((vector 1 2) true false)",
  ],
  ["(eq? (dict 1 'a 2 'b) (dict-remove 3 (dict 3 'c 2 'b 1 'a)))", "true"],
  ["(dict-size (dict 1 0 1.0 0 '(1) 0 \"a\" 0 'a 0 NaN 0 NaN 0 RED 0 (RGB 255 0 0) 0))", "7"],
  ["(dict-get 'a (dict 'a false))", "false"],
])("%s gives %s", (source, value) => expect(shown(source)).toBe(value));

test("a dict keeps every key through many changes", () => {
  const source = `(def keys (map (lambda (i) mod (* i 7919) 1009) (list-from-to 0 1008)))
    (def full (foldl (lambda (k d) dict-set k (* k k) d) (dict) keys))
    (def odd (foldl dict-remove full (filter even? keys)))
    (list (eq? (dict-keys odd) (filter odd? (list-from-to 0 1008))) (dict-get 1007 odd) (dict-size full))`;
  expect(shown(source)).toBe("(true 1014049 1009)");
});

test("the fuel for sort and nub grows nearly in step with the list", () => {
  for (const name of ["sort", "nub"]) {
    const fuelFor = (size) =>
      evaluate(
        `(length (${name} (map (lambda (i) mod (* i 7919) 100003) (list-from-to 1 ${size}))))`,
      ).fuel;
    expect(fuelFor(8000) / fuelFor(1000)).toBeLessThan(12);
  }
});

test.each([
  ["(list-ref -1 '(a))", "list-ref needs an index from 0 up, but got -1"],
  ["(chunks-of 0 '(a))", "chunks-of needs a size from 1 up, but got 0"],
  ["(vector-ref 2 (vector 1 2))", "vector-ref needs an integer from 0 to 1, but got 2"],
  ["(dict 1)", "dict takes keys and values in pairs, but the last key has no value"],
  ["(dict abs 1)", expect.stringContaining("dict needs a key that holds no function")],
  ['(error "no room at " \'(1 2))', "no room at (1 2)"],
  ["(assert (> 1 2))", "assertion failed: (> 1 2)"],
  ['(assert false "size " 3)', "assertion failed: size 3"],
  ["(let (a) a)", "let needs a list of names and values, such as (a 1 b 2), but got (a)"],
  ["(round NaN)", "round needs a finite number, but got NaN"],
  ['(sin "a")', 'sin needs a number, but got "a"'],
])("%s is an error", (source, message) => expect(evaluate(source).error.message).toEqual(message));
