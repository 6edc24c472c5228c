// Each way in which compiled code spells out a call, or relies on a type, against the interpreter.

import { expect, test } from "vitest";
import { createCompiler } from "../../src/liscript/compiler/compiler.ts";
import { evaluate, MEGABYTE } from "./support/machine.ts";
import { expectSameInBothTiers, SLICES } from "./support/tiers.ts";
import { EAGER } from "./support/ways.ts";

const MUTUAL = `(defn even (n) if (= n 0) (done) (odd (- n 1)))
  (defn odd (n) cond (= n 0) (done) (= 0 (mod n 7)) (third (- n 1)) (even (- n 1)))
  (defn third (n) even n)`;

test.each([
  ["functions that call each other last", `${MUTUAL} (defn done () 'end) (even 400)`, "end"],
  ["an error among them", `${MUTUAL} (defn done () / 1 0) (+ 1 (even 400))`, undefined],
  ["a read among them", `${MUTUAL} (defn done () read) (+ (even 400) (even 93))`, "7"],
  [
    "a loop of the library around a lambda that sees and sets variables",
    `(defn f (k) (def calls 0) (+ (foldl + 0 (map (lambda (x) (set! calls (+ calls 1)) (* x k)) '(1 2 3))) calls))
     (map f '(1 2 3 4 5 0.5 7))`,
    "(9 15 21 27 33 6.0 45)",
  ],
  [
    "a loop that goes on with another function",
    `(defn go (f n x) cond (= n 0) x (go (if (= n 2) abs f) (- n 1) (f x)))
     (defn use (x) + 0 (go (lambda (y) - y 10) 4 x)) (map use '(1 2 3 4 5 6 7))`,
    "(29 28 27 26 25 24 23)",
  ],
  [
    "an inner loop whose argument is at last of another type",
    `(defn total (items sum) if (null? items) sum (total (cdr items) (+ sum 1)))
     (defn use (items start) list (total items start))
     (append (map (lambda (n) use '(a b) n) '(1 2 3 4 5 6 7 0.5 3000000000)) (use 'atom 1))`,
    "((3) (4) (5) (6) (7) (8) (9) (2.5) (3000000002) 2)",
  ],
  [
    "a variable that at last holds another kind of function",
    `(defn adder (n) lambda (x) + x n) (defn call (f) f 4)
     (map call (append (map adder '(1 2 3 4 5)) (list (lambda (x) * x x) sqrt abs (adder 9))))`,
    "(5 6 7 8 9 16 2.0 4 13)",
  ],
  [
    "an inner function that loops",
    `(defn upto (n) (defn go (i sum) if (> i n) sum (go (+ i 1) (+ sum i))) (+ 0 (go 1 0)))
     (map upto '(1 2 3 4 5 6 7 8))`,
    "(1 3 6 10 15 21 28 36)",
  ],
  [
    "a function that is spelt out within itself",
    "(defn tak (x y z) if (< y x) (tak (tak (- x 1) y z) (tak (- y 1) z x) (tak (- z 1) x y)) z) (tak 7 4 1)",
    "4",
  ],
  [
    "a variable that holds integers and doubles in turn",
    `(defn f (n x step) if (= n 0) x (f (- n 1) (/ (+ x step) 2) step))
     (map (lambda (step) f 3 9 step) '(1 1.0 3 0.5 5 2.0 9007199254740991 7))`,
    "(2 2.0 3 1.5625 5 2.875 7881299347898368 7)",
  ],
  [
    "such a variable at a read",
    `(defn f (n x) if (= n 0) x (f (- n 1) (+ (if (odd? n) x 1.0) (read))))
     (list (f 1 1) (f 2 1) (f 5 1) (f 1 2))`,
    "(1 11.0 15.0 3)",
  ],
  [
    "records of one shape, and then of others",
    `(edition 2) (defn f (r) (with r y (+ r.x r.y)).y) (defn make-one (n) record x n y 1)
     (map f (append (map make-one '(1 2 3 4 5)) (list (record a 0 x 1 y 2) (record x 0.5 y 1 z 0))))`,
    "(2 3 4 5 6 3 1.5)",
  ],
  [
    "a record that at last lacks the field",
    "(edition 2) (defn f (r) id r.x) (map f (append (replicate 6 (record x 1)) (list (record y 1))))",
    undefined,
  ],
  [
    "equality with numbers, symbols and what is neither",
    `(defn f (a b) list (eq? a 1) (eq? a 'x) (eq? a b))
     (map (lambda (pair) f (car pair) (cadr pair)) '((1 1) (x x) (1.0 1) (NaN NaN) ((1) (1)) ("x" x)))`,
    "((true false true) (false true true) (false false false) (false false true) (false false true) (false false false))",
  ],
  [
    "indices and keys that take the quick way, and those that do not",
    `(edition 2) (defn f (at) list (dict-get-or at 'none (dict 1 'one 1.5 'half "s" 'text)) (dict-get at (dict 1 2)))
     (list (map f '(1 2 1 1.5 "s")) (map (lambda (at) vector-ref at (vector 'a 'b)) '(0 1 1 0)))`,
    "(((one 2) (none ()) (one 2) (half ()) (text ())) (a b b a))",
  ],
  [
    "an index beyond a vector",
    "(map (lambda (at) vector-ref at (vector 1)) '(0 0 0 0 1))",
    undefined,
  ],
])("%s", (_, source, value) => {
  for (const slice of SLICES)
    expect(expectSameInBothTiers(source, { slice, roundTrip: true }).value).toBe(value);
});

test("what is allocated just as a census falls due is allocated once", () => {
  const source = `(edition 2) (def made 0) (defn counted (x) (set! made (+ made 1)) x) (defn constant (x) lambda () x)
    (defn step (r) with (record n (counted r.n) items 0) items (list (counted 1) (cons (counted 2) (constant 3))) n (+ r.n 1))
    (list (ntimes 20000 step (record n 0)).n made)`;
  // Each limit makes the room run out at other allocations.
  for (const memoryBytes of [MEGABYTE, MEGABYTE + 1000, MEGABYTE + 2000]) {
    const [interpreted, compiled] = [undefined, EAGER].map((compiler) => {
      const { value, fuel } = evaluate(source, { compiler, memoryBytes });
      return { value, fuel };
    });
    expect(interpreted.value).toBe("(20000 60000)");
    expect(compiled).toEqual(interpreted);
  }
});

test("a variable that meets a new type is not compiled for the old one again", () => {
  let compilations = 0;
  const compiler = createCompiler({ threshold: 2, observe: () => compilations++ });
  const compilationsFor = (turns) => {
    compilations = 0;
    evaluate(
      `(defn f (n x) if (= n 0) x (f (- n 1) (+ x 0.5))) (def i 0)
       (while (< i ${turns}) (f 5 (if (odd? i) 0 0.0)) (set! i (+ i 1)))`,
      { compiler },
    );
    return compilations;
  };
  expect(compilationsFor(2000)).toBe(compilationsFor(200));
});
