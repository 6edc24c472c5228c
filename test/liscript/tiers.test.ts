// Nobody can tell compiled code from interpreted code, except by its speed.

import { describe, expect, test } from "vitest";
import { createCompiler } from "../../src/liscript/compiler/compiler.ts";
import { sweep } from "../support/sweep.ts";
import { generateProgram, INPUT } from "./support/generate.ts";
import { evaluate, MEGABYTE, newEnvironment, runThread, shown, start } from "./support/machine.ts";
import { expectSameInBothTiers, SLICES } from "./support/tiers.ts";
import { EAGER, FORCED } from "./support/ways.ts";

const SEEDS = Number(process.env.LISCRIPT_SEEDS ?? sweep(12, 40));

describe("generated programs give the same results, reports, warnings, fuel and slices", () => {
  const seeds = Array.from({ length: SEEDS }, (_, index) => 1000 + index);
  const programFor = (seed) => generateProgram(seed, 1 + (seed % 2));

  test.each(SLICES)("in slices of %i", (slice) => {
    for (const seed of seeds)
      expectSameInBothTiers(programFor(seed), { slice, fuel: 3000 }, `seed ${seed}`);
  });

  test("and the same stored form at each read", () => {
    const options = { roundTrip: true, fuel: 3000, input: INPUT.slice(0, 12) };
    const stored = seeds.flatMap(
      (seed) => expectSameInBothTiers(programFor(seed), options, `seed ${seed}`).stored,
    );
    expect(stored.length).toBeGreaterThan(SEEDS);
  });
});

test.each([
  [
    "a sum that outgrows 32 bits, then a double",
    "(defn f (n x) cond (= n 0) x (f (- n 1) (+ x x))) (f 70 1)",
    "1180591620717411303424",
  ],
  [
    "a product that outgrows a double",
    "(def x 1 i 0) (defn f () (while (< i 25) (set! i (+ i 1) x (* x i))) x) (f)",
    "15511210043330985984000000",
  ],
  [
    "an integer that turns into a double",
    "(defn f (n x) cond (= n 0) x (f (- n 1) (+ x (cond (= n 3) 0.5 1)))) (list (f 20 0) (f 2 0))",
    "(19.5 2)",
  ],
  [
    "doubles that are whole",
    "(defn f (n x) cond (= n 0) x (f (- n 1) (+ x 0.5))) (f 20 0.0)",
    "10.0",
  ],
  [
    "a list that turns into an atom",
    "(defn f (l n) cond (null? l) n (f (cdr l) (+ n 1))) (list (f '(1 2 3 4 5 6) 0) (f 'atom 0))",
    "(6 1)",
  ],
  [
    "a variable that is at last read before its def",
    "(def v 'global) (defn f (n) (cond (> n 0) (def v n)) (id v)) (map f '(4 3 2 1 0 5))",
    "(4 3 2 1 global 5)",
  ],
  [
    "a variable that only earlier turns of a tail call defined",
    "(def v 'global) (defn f (n l) (cond (> n 0) (def v (list n))) (cond (< n 0) l (f (- n 1) (cons v l)))) (f 5 nil)",
    "(global (1) (2) (3) (4) (5))",
  ],
  [
    "a variable that is at last set before its def",
    "(def v 0) (defn f (n) (cond (> n 0) (def v n)) (set! v 9)) (map f '(4 3 2 1 0)) v",
    "9",
  ],
  [
    "a function that is redefined by its caller's callee",
    `(defn step () 1) (defn swap (n) cond (= n 10) (set! step (lambda () 100)) 0)
     (defn f (n sum) (swap n) (cond (= n 0) sum (f (- n 1) (+ sum (step))))) (f 30 0)`,
    "1020",
  ],
  [
    "a macro that is redefined inside its own use",
    `(defmacro m (x) + x 1)
     (defn f (n sum) cond (= n 0) sum
       (f (- n 1) (m (begin (cond (= n 10) (set! m (macro (x) + x 100))) sum)))) (f 30 0)`,
    "921",
  ],
  [
    "an error deep in compiled calls",
    "(defn g (n) / 1 n) (defn f (n) + (g n) (f (- n 1))) (f 50)",
    undefined,
  ],
  [
    "an error after a long row of tail calls",
    "(defn ping (n) pong (- n 1)) (defn pong (n) cond (= n 0) (/ 1 n) (even? n) (ping n) (ping (+ n 0))) (+ 1 (ping 3000))",
    undefined,
  ],
  [
    "recursion that is deeper than the stack, in the last argument of a call",
    "(defn less (a b c) - a b c) (defn f (n) cond (= n 0) 0 (less n 1 (f (- n 1)))) (f 5000)",
    "2500",
  ],
  [
    "strings of any length against strings and other things",
    `(def long "${"x".repeat(600)}") (defn f (a) list (eq? a "put") (eq? "put" a) (match (list a) '("put")))
     (map f (list "get" (++ "p" "ut") 'put '("put") long))`,
    "((false false false) (true true true) (false false false) (false false false) (false false false))",
  ],
  [
    "the root of every kind of number",
    "(defn f (x) sqrt x) (map f (list 1 4 0.25 9.0 (pow 10 20) 16))",
    "(1.0 2.0 0.5 3.0 1.0E10 4.0)",
  ],
  [
    "an unbound name that is at last defined",
    "(defn f () list north) (def a (list (f) (f) (f) (f))) (def north 1) (list a (f))",
    "(((north) (north) (north) (north)) (1))",
  ],
  ["a slip inside the library", "(map absent (list-from-to 1 6))", "(1 2 3 4 5 6)"],
])("%s", (_, source, value) => {
  for (const slice of SLICES) expect(expectSameInBothTiers(source, { slice }).value).toBe(value);
});

test.each([
  ["function", "(defn step () 1)", "(defn step () 1000)"],
  ["macro", "(defmacro step () 1)", "(defmacro step () 1000)"],
  ["function by a macro", "(defn step () 1)", "(defmacro step () 1000)"],
])("another thread's redefinition of a %s takes effect at the same step", (_, before, after) => {
  const [interpreted, ...compiled] = [undefined, FORCED, EAGER].map((compiler) => {
    const environment = newEnvironment({ compiler });
    const loop = "(defn f (n sum) cond (= n 0) sum (f (- n 1) (+ sum (step)))) (f 100 0)";
    const thread = start(environment, `${before} ${loop}`);
    thread.run(90);
    shown(after, { environment });
    runThread(thread);
    return { sum: Number(thread.status.text), fuel: thread.fuelUsed };
  });
  expect(interpreted.sum).toBeGreaterThan(1000);
  expect(interpreted.sum).toBeLessThan(90_000);
  expect(compiled).toEqual([interpreted, interpreted]);
});

test("recursion through a call with thousands of arguments does not overflow the stack", () => {
  const source = `(defn collect (args) down (- (car args) 1)) (defn down (n) pass collect n)
    (defn pass (f n) cond (= n 0) 0 (+ 1 (f n ${"0 ".repeat(2800)}))) (down 300)`;
  expect(shown(source, { compiler: EAGER })).toBe("300");
});

test("an interruption reports the same place and callers", () => {
  const source = "(defn g (n) cond (= n 0) 0 (+ 1 (g (- n 1)))) (while true (g 9))";
  for (let fuel = 100; fuel < 125; fuel++) {
    const [interpreted, compiled] = [undefined, EAGER].map((compiler) => {
      const thread = start(newEnvironment({ compiler }), source);
      thread.run(fuel);
      thread.interrupt();
      return thread.status.error;
    });
    expect(compiled).toEqual(interpreted);
  }
});

describe("generated code", () => {
  function sourcesFor(program) {
    const sources = [];
    const compiler = createCompiler({ threshold: 2, observe: (source) => sources.push(source) });
    evaluate(program, { compiler, input: INPUT, fuel: 3000 });
    return sources;
  }

  const WORDS = new Set(
    `break const continue false for function if instanceof new null return true typeof undefined var
     abs actOn arity ask callPrimitive callValue car cdr code combine constants constructor meter depth
     direct double equal evaluate finish finishCall floor fuel Closure getGlobal interpret noteSurprise deferCall trail
     isCallable isInteger isNumeric needsUnwind Pair parent pay Primitive room run running runtime scope store
     storeGlobally toNumber trunc unwind value WholeDouble widen
     id length names read RecordValue shape values`.split(/\s+/),
  );

  function foreignTokens(source) {
    const tokens = source
      .replaceAll(/"(use strict|number|string|bigint)"/g, "")
      .match(/\w+|[^\s\w()[\]{},;.:?=!<>&|+\-*/%]|\/[/*]/g);
    return tokens.filter((token) => !WORDS.has(token) && !/^[vkpadL]?\d+$/.test(token));
  }

  const programWith = (
    name,
    text,
  ) => `(def ${name}-global 1) (defmacro ${name}-macro (x) ++ x "${text}")
    (defn ${name} (${name}-n ${name}-l)
      (def ${name}-local '${name}-symbol) (set! ${name}-global 2.5)
      (match ${name}-l '("${text}" ${name}-part))
      (cond (eq? ${name}-l "${text}") (${name}-unbound ${name}-local))
      (cond (= ${name}-n 0) 0 (${name} (- ${name}-n 1) (list (${name}-macro "") (lambda () ${name}-n)))))
    (${name} 20 nil)`;

  test("is the same whatever a program's names and strings are", () => {
    const withoutSerial = (source) => source.replace(/\d+/, "");
    const plain = sourcesFor(programWith("plain", "plain")).map(withoutSerial);
    const hostile = sourcesFor(programWith("}`$*/process.exit", "'); throw 1; //\u2028</script>"));
    expect(plain.length).toBeGreaterThan(0);
    expect(hostile.map(withoutSerial)).toEqual(plain);
  });

  test("holds only the words of the templates, and integers", () => {
    const programs = Array.from({ length: SEEDS }, (_, seed) =>
      generateProgram(seed + 1, 1 + (seed % 2)),
    );
    const sources = [programWith("name", "text"), ...programs].flatMap(sourcesFor);
    expect(sources.length).toBeGreaterThan(SEEDS);
    expect(new Set(sources.flatMap(foreignTokens))).toEqual(new Set());
    expect(foreignTokens("var v0 = name + `text`")).toEqual(["name", "`", "text", "`"]);
  });

  test("is dropped when there is too much of it", () => {
    let characters = 0;
    const compiler = createCompiler({
      threshold: 1,
      observe: ({ length }) => (characters += length),
    });
    const body = "(+ x 1) ".repeat(60);
    const environment = newEnvironment({ compiler, memoryBytes: MEGABYTE });
    const source = `(def all (map (lambda (n) eval (cons lambda '((x) ${body}))) (list-from-to 1 9)))
       (defn total () foldl (lambda (f sum) f sum) 0 all) (total) (total) (total)`;
    for (let round = 0; round < 10; round++)
      expect(shown(source, { environment, slice: 10 })).toBe("9");
    expect(characters).toBeGreaterThan(MEGABYTE / 4);
    expect([...environment.globals.compiled.items].length).toBeLessThan(90);
  });

  test("is made no faster than fuel is used", () => {
    const compilationsIn = (fuel) => {
      let count = 0;
      const compiler = createCompiler({ threshold: 2, observe: () => count++ });
      evaluate("(while true (ntimes 4 (eval (cons lambda '((x) x))) 0))", {
        compiler,
        fuel,
        slice: 100,
      });
      return count;
    };
    // Each turn makes a hot function for about a dozen steps.
    const [few, more] = [compilationsIn(20_000), compilationsIn(120_000)];
    expect(more).toBeGreaterThan(few);
    expect(more - few).toBeLessThan(100_000 / 2000);
  });

  test("notices a definition when it mentions very many unbound names", () => {
    const program = `(def all (map (lambda (n) eval (list lambda nil list (symbol (++ "name" n)))) (list-from-to 1 1100)))
      (map (lambda (f) list (f) (f) (f)) all) (def name1100 7) ((last all))`;
    expect(shown(program, { compiler: EAGER })).toBe("(7)");
  });

  test.each([
    ["other names are defined", '(def (++ "slot" i) north)'],
    ["it takes the root of a huge integer", "(sqrt 100000000000000000000)"],
  ])("is kept while %s", (_, statement) => {
    const loopOf = (turns) => `(def i 0) (while (< i ${turns}) ${statement} (set! i (+ i 1)))`;
    expect(sourcesFor(loopOf(20)).length).toBeGreaterThan(0);
    expect(sourcesFor(loopOf(500)).length).toBe(sourcesFor(loopOf(20)).length);
  });

  test("is not made again and again for a function that keeps changing", () => {
    const sources = sourcesFor(
      "(defn g () 0) (defn f (n) (set! g (lambda () n)) (g)) (map f (list-from-to 1 500))",
    );
    expect(sources.length).toBeGreaterThan(0);
    expect(sources.length).toBeLessThan(20);
  });
});
