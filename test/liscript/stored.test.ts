import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { restore, StoredFormError } from "../../src/liscript/stored/restore.ts";
import { save } from "../../src/liscript/stored/save.ts";
import { ROOT } from "../support/cli.ts";
import {
  evaluate,
  newEnvironment,
  optionsFor,
  runThread,
  shown,
  start,
} from "./support/machine.ts";

const asText = (environment, threads = []) => JSON.stringify(save(environment, threads));
const fromText = (text) => restore(JSON.parse(text), optionsFor());

test.each([
  [
    "every kind of value",
    `(def all (list 1 -2.5 3.0 -0.0 NaN Infinity (pow -7 99) "é\n😀" 'x + map defn sqrt RED (class "java.lang.Math") (vector 1) (dict '(1) 2) (macro (a) a) (macroexpand sin 1))) (read) all`,
  ],
  [
    "a counter that two closures share",
    "(defn pair (n) list (lambda () set! n (+ n 1)) (lambda () begin n)) (def p (pair 0)) ((car p)) (read) ((car p)) ((cadr p))",
  ],
  [
    "the identity of functions",
    "(def f (lambda () 1) g f m map) (read) (list (eq? f g) (eq? m map) (eq? f (lambda () 1)))",
  ],
  [
    "a map that holds itself",
    '(def h (java (class "java.util.HashMap") "new")) (java h "put" 1 h) (java h "put" h 2) (read) (list (eq? h (java h "get" 1)) (java h "get" h))',
  ],
  [
    "random generators",
    '(def r (java (class "java.util.Random") "new" 3)) (java r "nextInt" 9) (rnd) (read) (list (java r "nextInt" 1000) (rnd))',
  ],
  [
    "computed and late variables",
    '(defn f () (def (++ "a" 1) 5) (read) (def b 2) (list a1 b)) (f)',
  ],
  ["frames inside the library", "(sort-by (lambda (x) * x (read)) (map read '(1 2)))"],
  [
    "frames inside loops, macros and eval",
    "(defmacro ask (n) + n (read)) (def t 0) (while (< t (+ 9 (read))) (set! t (let (a t) eval '(ask a)))) (< 1 (read) (read) 9)",
  ],
  ["frames inside trace", "(defn f (x) + x (read)) (trace f (read))"],
  ["a redefined library name", "(def reverse 1) (read) (list reverse (map abs '(-1 -2)))"],
  [
    "the places for an error",
    "(defmacro half (x) / x (read))\n(defn f (x) + 1 (half x))\n(map f '(1 2 true))",
  ],
])("storing keeps %s", (_, source) => {
  const input = ["3", "1", "4", "1", "5", "9", "2", "6", "5", "3", "5", "8", "9", "7"];
  const { value, output, error, fuel, warnings } = evaluate(source, { input });
  expect(value ?? error).toBeDefined();
  const resumed = evaluate(source, { input, roundTrip: true });
  expect(resumed.stored.length).toBeGreaterThan(0);
  expect(resumed).toMatchObject({ value, output, error, fuel, warnings });
});

test("shared structure stays shared", () => {
  const { environment } = evaluate("(def tree (ntimes 500 (lambda (x) cons x x nil) 0))");
  expect(asText(environment).length).toBeLessThan(40_000);
  expect(
    shown("(eq? (car tree) (cadr tree))", {
      environment: fromText(asText(environment)).environment,
      fuel: 100,
    }),
  ).toBe("true");
});

test("long lists and deep stacks are stored", () => {
  const source =
    "(def long (list-from-to 1 100000)) (defn f (n) cond (= n 0) (read) (+ 1 (f (- n 1)))) (+ (f 50000) (length long))";
  expect(shown(source, { input: ["1"], roundTrip: true })).toBe("150001");
});

test("threads go on sharing what they shared, and keep output that was held", () => {
  const environment = newEnvironment();
  evaluate("(def add ((lambda (total) lambda (n) (set! total (+ total n)) total) 0))", {
    environment,
  });
  const parked = ["one", "two"].map((name) => start(environment, `(print '${name}) (add (read))`));
  for (const thread of parked) runThread(thread);
  const results = fromText(asText(environment, parked)).threads.map((thread) => {
    thread.answer("5");
    return [thread.run(1000).text, thread.outbox.take()[0].text];
  });
  expect(results).toEqual([
    ["5", "one"],
    ["10", "two"],
  ]);
});

test("an environment stored in version 1 opens", () => {
  const { threads } = fromText(
    readFileSync(join(ROOT, "test/fixtures/liscript-environment-v1.json"), "utf8"),
  );
  for (const input of ["2", "3"]) {
    threads[0].answer(input);
    runThread(threads[0]);
  }
  expect(threads[0].status.text).toBe(
    '((10 40 90) 3 (dict (1 2) (vector 2.0 "x")) 1267650600228229401496703205376 63)',
  );
});

test("what cannot be restored is refused clearly", () => {
  const { environment, thread } = evaluate("(def f abs) (+ 1 (read))");
  const stored = save(environment, [thread]);
  const refusal = (data) => {
    expect(() => restore(data, optionsFor())).toThrow(StoredFormError);
    return expect(() => restore(data, optionsFor()));
  };
  refusal(null).toThrow("not a stored Liscript environment");
  refusal({ ...stored, version: 3 }).toThrow("has version 3");
  refusal({ ...stored, edition: 9 }).toThrow("needs edition 9");
  refusal({ ...stored, rows: [] }).toThrow("needs row 0");
  refusal({ ...stored, rows: [["host", "beep"]] }).toThrow("needs the host function beep");
  refusal({ ...stored, threads: [{}] }).toThrow("damaged");
  expect(shown("(+ 1 2)")).toBe("3");
});
