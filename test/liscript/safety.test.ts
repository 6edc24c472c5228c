import { describe, expect, test } from "vitest";
import { sweep } from "../support/sweep.ts";
import { RUNAWAYS } from "./support/hostile.ts";
import { evaluate, MEGABYTE, newEnvironment, runThread, shown, start } from "./support/machine.ts";
import { EAGER } from "./support/ways.ts";

const TIERS = [{ tier: "interpreted" }, { tier: "compiled", compiler: EAGER }];

describe.each(RUNAWAYS)("$name", ({ source, limit }) => {
  test.each(TIERS)(`$tier, it ends at the limit on ${limit}, and others go on`, ({ compiler }) => {
    const environment = newEnvironment({
      compiler,
      memoryBytes: MEGABYTE,
      fuel: limit === "fuel" ? 50_000 : Infinity,
    });
    evaluate("(def kept 7)", { environment });
    const thread = start(environment, source);
    runThread(thread);
    expect(thread.status.error).toMatchObject({ kind: limit, position: { file: "test", line: 1 } });
    expect(shown("(+ kept (length (list-from-to 1 2000)))", { environment })).toBe("2007");
  });

  test("can be interrupted", () => {
    const thread = start(newEnvironment(), source);
    thread.run(5);
    thread.interrupt();
    expect(["interrupted", "memory"]).toContain(thread.status.error.kind);
    expect(thread.run(5).kind).toBe("failed");
  });
});

test.each([
  ["a function", "(defn f (n) cond (= n 0) 'end (f (- n 1)))"],
  ["two functions", "(defn f (n) cond (= n 0) 'end (g (- n 1))) (defn g (n) 0 (f n))"],
  ["and, or and if", "(defn f (n) if (= n 0) 'end (and true (or false (f (- n 1)))))"],
  ["let", "(defn f (n) let (m (- n 1)) (cond (= n 0) 'end (f m)))"],
  ["a macro", "(defmacro go (n) f (- n 1)) (defn f (n) cond (= n 0) 'end (go n))"],
  ["eval", "(defn f (n) cond (= n 0) 'end (eval '(f (- n 1))))"],
  ["eval-in", "(defn f (n) cond (= n 0) 'end (eval-in (lambda () 0) f (- n 1)))"],
  ["apply", "(defn f (n) cond (= n 0) 'end (apply f (list (- n 1))))"],
])("a tail call through %s takes constant space", (_, definitions) => {
  // A single word for each call would pass the limit.
  const memoryBytes = MEGABYTE / 16;
  for (const { compiler } of TIERS)
    expect(shown(`${definitions} (f 12500)`, { memoryBytes, compiler })).toBe("end");
});

test.each(TIERS)("recursion may go deeper than any stack, $tier", ({ compiler }) => {
  const depth = sweep(100_000, 1_000_000);
  const source = `(defn sum (n) cond (= n 0) 0 (+ n (sum (- n 1)))) (sum ${depth})`;
  expect(shown(source, { compiler })).toBe(String((depth * (depth + 1)) / 2));
});

test("data may nest deeper than any stack", () => {
  const depth = sweep(40_000, 200_000);
  const source = `(def a (inln ${depth} 'x) b (inln ${depth} 'x)) (list (eq? a b) (string-length (++ a)) (flatten a))`;
  expect(shown(source)).toBe(`(true ${2 * depth + 1} (x))`);
});

test("source nests up to the limit, and is refused beyond it", () => {
  const nested = (depth) => `${"(+ 1 ".repeat(depth)}0${")".repeat(depth)}`;
  expect(
    shown(`(defmacro m () ${nested(990)}) (defn f (n) cond (= n 0) (m) (+ 0 (f (- n 1)))) (f 300)`),
  ).toBe("990");
  expect(evaluate(nested(100_000)).error).toMatchObject({
    kind: "syntax",
    message: "lists nest at most 1000 deep",
  });
  expect(evaluate(`${"'".repeat(100_000)}x`).error.message).toBe("lists nest at most 1000 deep");
});

test("a form may have very many operands", () => {
  const count = sweep(20_000, 100_000);
  const many = (text) => `${text} `.repeat(count);
  expect(shown(`(list (+ ${many(1)}) (and ${many(true)}) (length (list ${many(0)})))`)).toBe(
    `(${count} true ${count})`,
  );
});

test.each([
  ["comparing", "(eq? long (map id long))"],
  ["printing", "(++ long)"],
  ["splitting", '(string-split " " (++ long))'],
])("%s a long list ends its slices on time", (_, source) => {
  const environment = newEnvironment();
  evaluate("(def long (list-from-to 1 20000))", { environment });
  const { slices } = evaluate(`(begin ${source} 0)`, { environment, slice: 100 });
  const lengths = slices.map((fuel, index) => fuel - (slices[index - 1] ?? 0));
  expect(slices.length).toBeGreaterThan(150);
  expect(Math.max(...lengths)).toBeLessThan(1500);
});

test("threads take turns in one environment", () => {
  const environment = newEnvironment();
  evaluate("(def open false)", { environment });
  const waiter = start(environment, "(while (not open) 0) 'through");
  expect(waiter.run(1000).kind).toBe("running");
  evaluate("(set! open true)", { environment });
  expect(waiter.run(1000)).toMatchObject({ kind: "done", text: "through" });
});

test("the thread that holds the memory is the one that ends", () => {
  const environment = newEnvironment({ memoryBytes: MEGABYTE });
  const hoarder = start(environment, "(cons (replicate 19000 0) (read))");
  runThread(hoarder);
  expect(hoarder.status.kind).toBe("reading");
  expect(shown("(length (map abs (list-from-to 1 5000)))", { environment })).toBe("5000");
  expect(hoarder.status.error.kind).toBe("memory");
});

const SMALL = { memoryBytes: MEGABYTE / 4 };

test("garbage does not count, and shared data counts once", () => {
  expect(shown("(ntimes 300 (lambda (n) + n (length (replicate 1000 0))) 0)", SMALL)).toBe(
    "300000",
  );
  expect(
    shown("(length (ntimes 20 reverse (replicate 1000 (++ (replicate 1000 'row)))))", SMALL),
  ).toBe("1000");
});

test("the limit on fuel starts anew with each input", () => {
  const source = "(while (/= 0 (read)) (replicate 600 0)) 'end";
  expect(shown(source, { fuel: 1000, input: ["1", "1", "1", "0"] })).toBe("end");
  expect(evaluate(source, { fuel: 500, input: ["1", "0"] }).error.message).toBe(
    "out of fuel: the limit is 500 steps",
  );
});

test.each(["__proto__", "constructor", "prototype", "toString", "valueOf", "hasOwnProperty"])(
  "%s is an ordinary name",
  (name) => {
    expect(
      shown(
        `(list (typeof ${name}) ((lambda (${name}) + ${name} 1) 1) (dict-has? '${name} (dict)) (begin (def ${name} 5) ${name}))`,
      ),
    ).toBe('("Symbol" 2 false 5)');
    expect(evaluate(`(class '${name})`).error.message).toContain("there is no class");
    for (const target of ['(class "java.lang.Math")', "RED", "abs"])
      expect(evaluate(`(java ${target} '${name})`).error).toBeDefined();
  },
);

test("the inner forms that a library macro reveals can do no harm", () => {
  const macros = [
    "(macroexpand if 1)",
    "(macroexpand let 1 1)",
    "(macroexpand match 1 1)",
    "(macroexpand make 1)",
    "(macroexpand while 1 1)",
    "(macroexpand assert 1)",
    "(macroexpand null? 1)",
    "(macroexpand and)",
  ];
  for (const macro of macros) {
    for (const operands of ["", "1", "1 2", "nil nil", '"a" (1) 3 4', "(a) (b) (c)"]) {
      const { thread } = evaluate(`(eval (cons (car ${macro}) '(${operands})))`, { fuel: 1000 });
      expect(thread.hasEnded).toBe(true);
    }
  }
});
