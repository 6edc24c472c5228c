// Fuel bounds time, and the memory limit bounds memory. `npm run bench liscript-steps` has the times.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../src/liscript/values/jobs.ts";
import {
  BITS_IN_A_PIECE,
  bitsIn,
  divide,
  readInteger,
  writeInteger,
} from "../../src/liscript/values/large-integers.ts";
import { sweep } from "../support/sweep.ts";
import { evaluate, MEGABYTE, newEnvironment, shown, start } from "./support/machine.ts";
import { SLOW_TURNS } from "./support/slow-steps.ts";
import { EAGER, WAYS_TO_RUN } from "./support/ways.ts";

const clock = {
  now: () => 0,
  localTime: () => ({ year: 2000, month: 1, day: 2, hour: 3, minute: 4, second: 5 }),
};

const EVERY_THIRD = SLOW_TURNS.filter((_, index) => index % 3 === 0);

test.each(sweep(EVERY_THIRD, SLOW_TURNS))("$name costs its fuel, in both tiers alike", (slow) => {
  const { setup, turn, leastFuel, memoryBytes = 256 * MEGABYTE } = slow;
  // Enough to outlast the effort that is free.
  const turns = Math.min(Math.ceil(40_000 / leastFuel), 2500);
  const source = `${setup} (def turn 0) (read) (while (< turn ${turns}) ${turn} (set! turn (+ turn 1)))`;
  const [interpreted, compiled] = [undefined, EAGER].map((compiler) => {
    const { error, fuel, slices } = evaluate(source, { compiler, clock, memoryBytes, input: [""] });
    // Near the limit a census ends each slice, and its moment depends on the memory that code takes.
    return { error, fuel, slices: slow.memoryBytes ? undefined : slices };
  });
  expect(interpreted.error).toBeUndefined();
  expect(interpreted.fuel - evaluate(`${setup} 0`, { clock }).fuel).toBeGreaterThan(
    (turns * leastFuel) / 2,
  );
  expect(compiled).toEqual(interpreted);
});

const REPEAT = "(defmacro rep (n b) (cond (<= n 0) 0 (begin b (rep (- n 1) b))))";
const FIB = "(defmacro fib (n) (cond (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))";
const OBJECT = "(defn obj (n) (lambda () n)) (def o (obj 0))";
const often = (turn, times = 20000) => `(def i 0) (while (< i ${times}) ${turn} (set! i (+ i 1)))`;

// These are the counts of the release.
test.each([
  ["(def i 0) (while (< i 20000) (eval '(if (< i 5) 1 2)) (set! i (+ i 1)))", 40002],
  [
    "(defmacro sq (x) * x x) (def i 0) (while (< i 20000) (map sq '(1 2 3)) (set! i (+ i 1)))",
    320002,
  ],
  ["(def i 0) (while (< i 20000) (set! i (eval '(+ i 1))))", 40002],
  ["(defmacro inc (v) set! v (+ v 1)) (def i 0) (eval '(while (< i 20000) (inc i)))", 40003],
  ["(defn fib (n a b) cond (= n 0) (> a b) (fib (- n 1) b (+ a b))) (fib 20000 0 1)", 136508],
  ["(ntimes 9000 (lambda (n) (apply + (list n 1 2 3 4 5 6 7))) 0)", 45002],
  ["(apply + (list-from-to 1 20000))", 20629],
  ["(defmacro f (n) cond (< n 2) 1 (* n (f (- n 1)))) (f 20)", 53],
  [
    `(defmacro my-for (i a b body) (cond (> a b) 0 (begin (def i a) body (my-for i (+ a 1) b body))))
     (defmacro rep (n b) (cond (<= n 0) 0 (begin b (rep (- n 1) b))))
     (def s 0) (my-for k 1 100 (set! s (+ s k)))`,
    858,
  ],
  [`${REPEAT} (def s 0) (rep 500 (set! s (+ s 1)))`, 12362],
  [`${FIB} (fib 15)`, 5690],
  [`${FIB} (fib 20)`, 79640],
  ["(defmacro fib (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (fib 20)", 79640],
  [`${FIB} (defn f (k) (fib k)) (map f (list-from-to 1 18))`, 66868],
  [
    "(def c 0) (defmacro h (n) cond (= n 0) 0 (begin (h (- n 1)) (set! c (+ c 1)) (h (- n 1)))) (h 12)",
    24062,
  ],
  [often("(eval '(let (a 1 b 2) (+ a b)))"), 40002],
  [often("(eval '(let (a 1 b 2 c 3) (if (< a b) (+ a c) b)))"), 60002],
  [often("(eval '(let (a 1) (let (b 2) (+ a b))))"), 40002],
  [often("(eval (cons let (cons (cons 'a (cons i '(b 2))) '((+ a b)))))"), 40002],
  [often("(eval '(let (a 1) a)) (eval '(let (b 2) b)) (eval '(if true 1 2))"), 80002],
  [
    `(def a 1 b 2) (defmacro swap (x y) let (t x) (set! x y) (set! y t)) ${often("(eval '(swap a b))")}`,
    60002,
  ],
  [`${OBJECT} ${often("(eval-in o let (k n) (if (< k 0) 0 (set! n (+ k 1))))")}`, 60003],
  [`(def l (list-from-to 1 30)) ${often("(eval (cons + l))")}`, 60034],
  [`(def e (cons + (list-from-to 1 100))) ${often("(eval e)", 5000)}`, 40104],
  ["(defmacro add (x y) + x y) (foldl add 0 (list-from-to 1 20000))", 80004],
  [`(def l (list-from-to 1 100)) ${often("(apply + l)")}`, 100104],
  [`(def l (list-from-to 1 1000)) ${often("(apply + l)", 2000)}`, 67004],
  [`(def l (list-from-to 1 200)) ${often("(apply list l)")}`, 120204],
  [`(def l (list-from-to 1 1000)) ${often("(apply list l)", 2000)}`, 37004],
  [`(def l (list-from-to 1 60)) ${often("(apply < l)")}`, 60064],
  [`(def a (pow 10 3000) b (+ a 1)) ${often("(< a b) (= a b)")}`, 21310],
  [`(def l (replicate 30 false)) ${often("(apply or l)")}`, 60034],
  [`(def l (replicate 100 true)) ${often("(apply and l)")}`, 100104],
  [`(def l (list-from-to 1 60)) ${often("(apply list l)")}`, 60064],
  [often("(eval '(if (and (< i 5) (> i 2)) (+ i 1) (* i 2)))"), 60002],
  [often("((eval '(lambda (x y) (+ (* x x) (* y y)))) 1 2)"), 60002],
])("ordinary work pays nothing for effort: %s", (source, fuel) => {
  expect(evaluate(source).fuel).toBe(fuel);
});

test.each(WAYS_TO_RUN)(
  "an operand that macros hand on is evaluated where it lands, $name",
  (way) => {
    const source = `(defmacro both (e) + e (let (x 10) e) (once e)) (defmacro once (e) begin e)
    (defn f (x) both (+ x (read))) (list (f 1) (f 2))`;
    expect(shown(source, { ...way, input: [..."123456"] })).toBe("(18 29)");
  },
);

test("expansions that the cache keeps dropping are paid for each time, in both tiers alike", () => {
  const source = `(def m (eval (list macro '(x) (list cond false (cons begin (replicate 2000 '(+ x 1))) 0))))
    (def i 0) (while (< i 20) ${"(m 1) ".repeat(8)} (set! i (+ i 1)))`;
  const cramped = evaluate(source, { memoryBytes: 2 * MEGABYTE }).fuel;
  expect(cramped).toBeGreaterThan(1.2 * evaluate(source, { memoryBytes: 256 * MEGABYTE }).fuel);
  expect(evaluate(source, { memoryBytes: 2 * MEGABYTE, compiler: EAGER }).fuel).toBe(cramped);
});

test("macros that recurse have their allowance once, and again after each input", () => {
  const fuelOf = (between) =>
    evaluate(`${FIB} (fib 20) ${between} (fib 20)`, { input: ["0"] }).fuel;
  expect(fuelOf("(read)")).toBeLessThan(2.01 * 79640);
  expect(fuelOf("")).toBeGreaterThan(2.2 * 79640);
});

describe.each(WAYS_TO_RUN)("quoted code that eval is given again, $name", (way) => {
  test.each([
    [
      "sees a macro's new definition",
      "(defn f () (eval '(m 3))) (defmacro m (x) + x 1) (def a (f)) (defmacro m (x) * x x) (list a (f))",
      "(4 9)",
    ],
    [
      "sees the variables of each function",
      "(defn f (a b) (lambda () 0)) (defn g (b a) (lambda () 0)) (map (lambda (o) (eval-in o - a b)) (list (f 5 1) (g 5 1) (f 9 2)))",
      "(4 -4 7)",
    ],
    [
      "makes closures of their own",
      "(defn f (n) (eval '(let (k n) (lambda () k)))) (map (lambda (g) (g)) (map f '(1 2 3)))",
      "(1 2 3)",
    ],
    [
      "may be any of many expressions",
      "(defn f (e) (eval e)) (def l '((+ 1 0) (+ 1 1) (+ 1 2) (+ 1 3) (+ 1 4))) (map f (append l l))",
      "(1 2 3 4 5 1 2 3 4 5)",
    ],
    [
      "can wait for input",
      "(defn f (n) (eval '(let (k n) (+ (read) k)))) (map f '(10 20))",
      "(11 22)",
    ],
  ])("%s", (_name, source, expected) => {
    expect(shown(source, { ...way, input: ["1", "2"] })).toBe(expected);
  });
});

describe("code from eval that neither calls nor loops", () => {
  const tree = (levels) => `(eval (ntimes ${levels} (lambda (x) (list + x x)) 1))`;

  test("meets the memory limit", () => {
    expect(evaluate(tree(15), { memoryBytes: 2 * MEGABYTE }).error.message).toContain(
      "out of memory",
    );
    expect(evaluate(tree(18), { memoryBytes: 2 * MEGABYTE }).error.message).toContain("too large");
  });

  test("ends its slices, though it was paid for in advance", () => {
    const { value, slices } = evaluate(tree(14), { slice: 1e9 });
    expect(value).toBe("16384");
    expect(slices.length).toBeGreaterThan(4);
  });

  test("is analysed a little in each short slice", () => {
    const environment = newEnvironment();
    shown("(def code (ntimes 2000 (lambda (x) (list + 1 x)) 1))", { environment });
    const { fuel, slices } = evaluate("(eval code)", { environment, slice: 2000 });
    expect(fuel).toBeLessThan(2000);
    expect(slices.length).toBeGreaterThan(5);
  });
});

describe("long rows of operands", () => {
  test("apply takes no memory for an expression", () => {
    const options = { memoryBytes: 2 * MEGABYTE };
    expect(shown("(apply + (list-from-to 1 30000))", options)).toBe("450015000");
    expect(shown("(apply < (list-from-to 1 30000))", options)).toBe("true");
  });

  test.each(["+", "-", "*", "/", "mod", "<", ">=", "=", "/=", "eq?", "cons", "++"])(
    "apply and a long form of %s give what a short form gives",
    (name) => {
      const rows = ["9 7 5 3 2 1", "1 2 3.5 4 5 6", "2 2 2 2 2 2", "1 2 3 4 0 x", "8 8 8 8 8 (8)"];
      const outcome = (source) => {
        const { value, error } = evaluate(source);
        return value ?? error.message.replace(/^\S+ needs|(, which|;).*/g, "");
      };
      for (const row of rows) {
        const form = outcome(`(eval (cons ${name} (map (lambda (x) (list quote x)) '(${row}))))`);
        expect(outcome(`(apply ${name} '(${row}))`), row).toBe(form);
      }
    },
  );

  test.each([
    ["and", "true true true true true 7", "7"],
    ["and", "true true true false 7 8", "false"],
    ["or", "false false false true 7 8", "true"],
    ["or", "false false false false false (1)", "(1)"],
    ["or", "false false false false 7 true", "or needs true or false, but got 7"],
  ])("apply of %s to %s gives %s", (name, row, expected) => {
    const { value, error } = evaluate(`(apply ${name} '(${row}))`);
    expect(value ?? error.message).toBe(expected);
  });

  test("an error names the form that was applied", () => {
    expect(evaluate("(apply + '(1 2 3 4 5 6 7 8 9 a))").error.message).toMatch(
      /^\+ needs a number/,
    );
  });

  test.each(WAYS_TO_RUN)("a long sum can pause anywhere, $name", (way) => {
    const source = `(defn f (big) (- (read) ${"1 big (id 2) ".repeat(50)} (read))) (f (pow 2 70))`;
    expect(shown(source, { ...way, input: ["5", "7"] })).toBe(String(-152n - 50n * 2n ** 70n));
  });
});

test("what a Job has built, and what it was given, count as memory", () => {
  const environment = newEnvironment({ memoryBytes: 2 * MEGABYTE });
  shown("(def v (list->vector (replicate 9000 0)))", { environment });
  const threads = Array.from({ length: 9 }, () => start(environment, "(vector->list v)"));
  for (const thread of threads) thread.run(8000);
  expect(threads.some(({ status }) => status.error?.kind === "memory")).toBe(true);
});

test("counting live memory costs fuel only when it comes too often", () => {
  const fuelOf = (turn, memoryBytes) =>
    evaluate(`(def v (ntimes 25000 (lambda (v) (dict-set (dict-size v) 0 v)) (dict))) ${turn}`, {
      memoryBytes,
    }).fuel;
  const [fast, slow] = [`${"(dict-set 5 1 v) ".repeat(11)}`, "(list i i i)"].map((turn) =>
    often(turn),
  );
  expect(fuelOf(fast, 2 * MEGABYTE)).toBeGreaterThan(1.5 * fuelOf(fast, 256 * MEGABYTE));
  expect(fuelOf(slow, 2 * MEGABYTE)).toBe(fuelOf(slow, 256 * MEGABYTE));
});

test("effort ends a slice, even while it costs no fuel", () => {
  const source = `(edition 2) (ntimes 900 (lambda (n) ${"(log 1.5) ".repeat(20)}) 0)`;
  const { fuel, slices } = evaluate(source, { slice: 2000 });
  expect(fuel).toBeLessThan(2000);
  expect(slices.length).toBeGreaterThan(2);
});

test("counting live memory ends a slice, however long that is", () => {
  const source = "(ntimes 200 (lambda (n) (length (replicate 2000 n))) 0)";
  const slicesWith = (memoryBytes) => evaluate(source, { memoryBytes, slice: 1e8 }).slices.length;
  expect(slicesWith(MEGABYTE)).toBeGreaterThan(slicesWith(256 * MEGABYTE) + 4);
});

describe("huge integers", () => {
  /** Powers of two and of ten, and their neighbours, are where an estimate of a digit goes wrong. */
  const huge = fc
    .tuple(
      fc.constantFrom(2n, 3n, 10n),
      fc.integer({ min: 1, max: BITS_IN_A_PIECE }),
      fc.bigInt({ min: -1n, max: 1n }),
      fc.constantFrom(1n, -1n),
    )
    .map(([base, exponent, offset, sign]) => sign * (base ** BigInt(2 * exponent) + offset));

  test("are divided, written and read in pieces as they are at once", () => {
    const property = fc.property(huge, huge, (a, b) => {
      const [quotient, remainder] = finish(divide(a, b));
      const text = String(a);
      return (
        quotient === a / b &&
        remainder === a % b &&
        finish(writeInteger(a)) === text &&
        finish(readInteger(text)) === a
      );
    });
    fc.assert(property, { numRuns: sweep(12, 200) });
  });

  test("have a size that is a power of two", () => {
    const edge = 2n ** 127n;
    expect([edge - 1n, edge, -edge, -edge - 1n].map(bitsIn)).toEqual([128, 256, 128, 256]);
  });

  test.each([
    ["(= (/ (- (* b 7) 1) 7) (- b 1))", "true"],
    ["(mod (- 0 b 5) b)", "-5"],
    ["(string-length (++ b))", "150001"],
    ["(string-length (++ (list 1 b)))", "150005"],
    [
      '(= b (string->number (++ "+1" (substring 0 150000 (ntimes 18 (lambda (s) (++ s s)) "0")))))',
      "true",
    ],
  ])("%s takes several slices, however long those are", (source, expected) => {
    const { value, slices } = evaluate(`(def b (pow 10 150000)) ${source}`, { slice: 1e9 });
    expect(value).toBe(expected);
    expect(slices.length).toBeGreaterThan(1);
  });
});
