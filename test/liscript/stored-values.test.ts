// What is restored answers as what was saved.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  finish,
  restore,
  restoreInSlices,
  save,
  saveInSlices,
} from "../../src/liscript/running.ts";
import { ROOT } from "../support/cli.ts";
import { sweep } from "../support/sweep.ts";
import { evaluate, newEnvironment, optionsFor, shown } from "./support/machine.ts";
import { EAGER } from "./support/ways.ts";

let time = 0;
const OPTIONS = { edition: 2, clock: { now: () => ++time % 3 } };
const asText = (environment) => finish(saveInSlices(environment, [])).json;
const fromText = (text) => restore(JSON.parse(text), optionsFor(OPTIONS)).environment;
const made = (name, ...args) => `(java (class "${name}") "new" ${args.join(" ")})`;

const small = fc.integer({ min: 1, max: 3 });
const PLAIN_ATOMS = fc.oneof(
  fc.integer().map(String),
  fc.bigInt({ min: -(2n ** 200n), max: 2n ** 200n }).map(String),
  small.map((n) => `(* ${n} (pow 2 64))`),
  fc.constantFrom("0.0", "-0.0", "2.0", "2.5", "1e300", "NaN", "-Infinity", "true", "false", "nil"),
  fc.constantFrom('""', '"é😀"', "(code-char 55296)", "'x", `'${"long".repeat(20)}`, "+", "RED"),
  small.map((n) => `(RGB ${n} 0 0)`),
  small.map((n) => made("java.awt.Dimension", n, 1)),
  small.map((n) => made("java.awt.Font", `"face ${n}"`, 0, 12)),
  fc.constant('(java (java (class "java.util.Calendar") "getInstance") "getTime")'),
  fc.constant('(class "java.lang.Math")'),
);

function compounds(key, value) {
  const some = (item) => fc.array(item, { maxLength: 4 }).map((items) => items.join(" "));
  return [
    some(value).map((items) => `(list ${items})`),
    some(value).map((items) => `(vector ${items})`),
    fc
      .tuple(value, value)
      .map(([first, second]) => `(record y ${first} ${"x".repeat(40)} ${second})`),
    some(fc.tuple(key, value).map((pair) => pair.join(" "))).map((items) => `(dict ${items})`),
  ];
}

const { key, value } = fc.letrec((tie) => ({
  key: fc.oneof({ maxDepth: 2 }, PLAIN_ATOMS, ...compounds(tie("key"), tie("key"))),
  value: fc.oneof(
    { maxDepth: 2 },
    tie("key"),
    fc.constantFrom("map", "sqrt", "defn", "(macro (a) a)", made("java.util.Random", 3)),
    tie("value").map((inner) => `(let (kept ${inner}) (lambda () begin kept))`),
    ...compounds(tie("key"), tie("value")),
  ),
}));

const QUESTIONS = [
  "(list keys values table)",
  "(map (lambda (key) (dict-get key table)) keys)",
  "(map (lambda (key) (dict-size (dict-set key 0 table))) keys)",
  "(map (lambda (key) (dict-keys (dict-remove key table))) keys)",
  '(map (lambda (key) (java hashed "get" key)) (append keys identities))',
  '(map (lambda (key) (java hashed "put" key 0)) keys)',
  '(java hashed "size")',
  "(map (lambda (a) (map (lambda (b) (eq? a b)) values)) values)",
  "(map (lambda (f) (if (and (func? f) (noelem f (list map sqrt))) (f))) values)",
];

test("a restored environment answers as the first, for values and keys of every kind", () => {
  const entries = fc.array(fc.tuple(key, value), { minLength: 2, maxLength: 6 });
  const property = fc.property(entries, (pairs) => {
    const environment = newEnvironment(OPTIONS);
    const column = (index) => pairs.map((pair) => pair[index]).join(" ");
    shown(
      `(def keys (list ${column(0)}) values (list ${column(1)}) identities (filter func? values))
       (def table (apply dict (concat (zipwith list keys values))) hashed ${made("java.util.HashMap")})
       (zipwith (lambda (key value) (java hashed "put" key value)) (append keys identities) (append values keys))`,
      { environment },
    );
    const text = asText(environment);
    expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(save(environment, []))));
    const restored = fromText(asText(fromText(text)));
    for (const question of QUESTIONS)
      expect(shown(question, { environment: restored }), question).toBe(
        shown(question, { environment }),
      );
  });
  fc.assert(property, { numRuns: sweep(100, 3000) });
});

test("dicts that the release stored with repeated keys open, with the values that were set last", () => {
  const path = join(ROOT, "test/fixtures/621ed8f/repeated-keys.json");
  const environment = fromText(readFileSync(path, "utf8"));
  const answers = {
    "(map (lambda (key) (dict-get key colours)) (list RED BLUE GREEN))": "(10 20 3)",
    "(map dict-size (list colours lists fonts))": "(3 2 2)",
    "(list (dict-get (list RED 1) lists) (dict-get (list BLUE 1) lists))": "(10 2)",
    "(list (dict-get font fonts) (dict-get other fonts))": "(10 2)",
    "(dict-get (dict BLUE 2 RED 1) nested)": "found",
    '(list (java table "get" RED) (java table "get" BLUE) (java table "size"))': "(10 2 2)",
  };
  for (const [question, answer] of Object.entries(answers))
    expect(shown(question, { environment }), question).toBe(answer);
});

test.each([
  ["a long name", `(defn f (${"n".repeat(1000)}) lambda () 0) (def all (map f (replicate 500 0)))`],
  ["a large integer", "(def all (replicate 500 (pow 3 9000)))"],
])("%s is stored once, however often it occurs", (_, source) => {
  expect(asText(evaluate(source).environment).length).toBeLessThan(100_000);
});

test("integers with the same low bits come back, and saving and restoring them yields", () => {
  const { environment } = evaluate(
    "(def all (map (lambda (i) (* i (pow 2 64))) (list-from-to 1 10000)))",
  );
  const text = asText(environment);
  expect([...saveInSlices(environment, [])].length).toBeGreaterThan(5);
  expect([...restoreInSlices(JSON.parse(text), optionsFor())].length).toBeGreaterThan(3);
  expect(shown("(/ (apply + all) (pow 2 64))", { environment: fromText(text) })).toBe("50005000");
});

const KEPT = `(defn counter (n) lambda (step) (set! n (+ n step)) n)
  (def count (counter 0) all '(1 2) table ${made("java.util.HashMap")} dice ${made("java.util.Random", 1)})`;

test.each([
  ["(+ 1 2)", true],
  ["(list (map id all) (count 0) (let (a 1) (set! a 2)))", true],
  ['(def all all) (java table "get" 1)', true],
  ["(def other 1)", false],
  ["(set! all '(1 2))", false],
  ["(ntimes 99 (lambda (n) (count (if (= n 90) 1 0)) (+ n 1)) 0)", false],
  ["(eval-in count def late 1)", false],
  ['(eval-in count def (++ "computed") 1)', false],
  ['(java table "put" 1 2)', false],
  ['(java dice "nextInt" 6)', false],
  ["(rnd)", false],
])("after %s, that the stored form still holds is %s", (source, holds) => {
  const first = evaluate(KEPT, { compiler: EAGER }).environment;
  const saved = finish(saveInSlices(first, []));
  const second = restore(JSON.parse(saved.json), optionsFor({ compiler: EAGER }));
  for (const { environment, baseline } of [{ ...saved, environment: first }, second]) {
    shown(source, { environment });
    expect(baseline.holdsFor([])).toBe(holds);
  }
});
