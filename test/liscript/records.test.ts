// Records, and the list functions of edition 2, beyond the examples in their help.
import { describe, expect, test } from "vitest";
import { Liscript, LiscriptRecord } from "../../src/hosts/embed/index.ts";
import { evaluate, shown } from "./support/machine.ts";
import { WAYS_TO_RUN } from "./support/ways.ts";

const HERO = "(def hero (record lives 3 at (record x 1 y 2)))";
const run = (source, options) => evaluate(`(edition 2) ${HERO}\n${source}`, options);

const RESULTS = [
  ["hero", "(record at (record x 1 y 2) lives 3)"],
  ["(list hero.at.y (car (list hero)).at.x (record))", "(2 1 (record))"],
  ["(list (with hero.at x hero.at.y y hero.at.x) hero.at)", "((record x 2 y 1) (record x 1 y 2))"],
  ["(record b (read) a (read))", "(record a 8 b 7)"],
  ["(with hero.at y (read) x (read)).x", "8"],
  ["(list (typeof hero) (record? hero) (record? '(record)))", '("Record" true false)'],
  ["(list (eq? hero.at (record y 2 x 1)) (eq? hero.at (record x 1 z 2)))", "(true false)"],
  ["(list (eq? (record x 1) (dict 'x 1)) (eq? (record x 1) '(record x 1)))", "(false false)"],
  ["(dict-get (record y 2 x 1) (dict hero.at 'here '(record x 1 y 2) 'list))", "here"],
  ["(nub (list hero.at (record y 2 x 1)))", "((record x 1 y 2))"],
  [
    "(for r (sort-by id (list (record a '(2) b true) (record a '(1 1) b true) (record a '(2) b false))) r.b)",
    "(true false true)",
  ],
  ["(for r (list (record x 1) (record a 0 x 2) (record x 3)) (with r x (+ r.x 1)).x)", "(2 3 4)"],
  ["(record class 'mage).class", "mage"],
  ["(defmacro plus (r lives) (+ r.lives lives)) (plus (id hero) 10)", "13"],
  ["(defmacro reset (r field) (with r field 0)) (reset hero lives).lives", "0"],
  [
    "(def r (record f (lambda () 5))) (defn call () (r.f)) (defn give () r.f) (list (call) (func? (give)))",
    "(5 true)",
  ],
  [
    "'(a.b.c (f x).y 1.5 .5 more... v1.2 .x a. (f) .y)",
    "(a.b.c (f x).y 1.5 0.5 more... v1.2 .x a. (f) .y)",
  ],
  ["(lambda (s) s.at.x)", "(lambda (s) s.at.x)"],
  ["(def template '(hero.lives 0)) (list (make template) (make '(hero.at.x)))", "((3 0) (1))"],
  ["(eval 'hero.lives)", "3"],
  ["(let (with 1 record 2 for 3 when 4 count 5) (+ with record for when count))", "15"],
  ["(list (when false (error 1)) (when true 1 2))", '("OK" 2)'],
  ["(eq? (list abs) (for f (list abs) f))", "true"],
  ["(for n (range 2) (def twice (* 2 n)) (+ twice (read)))", "(7 10)"],
  ["(list (range 0) (range -2) (range 3 1) (range -1 1))", "(() () () (-1 0))"],
  ["(list (sum (range 65)) (length (range -1 64)) (car (range 5 500)))", "(2080 65 5)"],
  ["(list (find odd? nil) (find-index odd? '(2)) (count odd? nil) (sum nil))", "(false -1 0 0)"],
  ["(list (remove '(1) '((1) 1 (1))) (shuffle nil) (list-set 2 0 '(a b c)))", "((1) () (a b 0))"],
  ["(list (dict-get-or 1 0 (dict 1 nil)) (dict-update 1 abs 0 (dict 1 -4)))", "(() (dict 1 4))"],
];

test.each(WAYS_TO_RUN)("records and list functions, $name", ({ name, ...way }) => {
  for (const [source, expected] of RESULTS) {
    const { value, error, warnings } = run(source, { ...way, input: ["7", "8"] });
    expect(error?.message ?? value, source).toBe(expected);
    expect(warnings, source).toEqual([]);
  }
});

const manyFields = Array.from({ length: 65 }, (_, index) => `f${index} 0`).join(" ");

test.each([
  ["(+ 1 hero.live)", 6, "this record has no field live; did you mean lives?"],
  ["(with hero gold 1)", 1, "this record has no field gold; it has at, lives"],
  ["(id hero.lives.x)", 5, "hero.lives.x needs a record, but got 3"],
  [
    "(id heor.at)",
    5,
    "heor is not defined: heor.at needs a record, but got the symbol heor; did you mean hero?",
  ],
  ["(with '(1) x 1)", 1, "with needs a record first, but got (1)"],
  ["(with hero lives)", 1, "with takes names and values in pairs, but lives has no value"],
  ["(record x 1 y)", 1, "record takes names and values in pairs, but y has no value"],
  ["(record x 1 x 2)", 1, "record is given the field x twice"],
  ["(record 'x 1)", 1, "record takes a field's name without a quote: write x"],
  ["(record 1 2)", 1, "record needs a field's name, but got 1"],
  ["(with hero at.x 1)", 1, "a record inside a record takes a with of its own"],
  [`(record ${manyFields})`, 1, "a record has at most 64 fields"],
  ["(def a.b 1)", 1, "a.b is a field, and cannot name a variable"],
  ["(set! hero.lives 1)", 1, "but (with hero lives ...) gives a changed copy"],
  ["(lambda (a.b) 1)", 1, "a.b is a field, and cannot name a variable"],
  ["(for (x '(1)) x)", 1, "for takes a name, a list and a body"],
  ["(for n 5 n)", 1, "for needs a list, but got 5"],
  ["(for n itemz n)", 1, "itemz is not defined: for needs a list"],
  ["(when 1 2)", 1, "when needs true or false, but got 1"],
  ["(remove '(1 2) 1)", 1, "remove needs a list, but got 1"],
  ["(count id '(1))", 1, "count needs true or false, but got 1"],
  ["(list-set 2 0 '(a b))", 1, "list-set needs an index from 0 to below the length, 2, but got 2"],
  ["(list-set -1 0 '(a))", 1, "but got -1"],
  ["(list-set '(a) 0 0)", 1, "list-set needs an integer, but got (a)"],
  ["(pick nil)", 1, "pick needs a list that is not empty"],
  ["(range 1.5)", 1, "range needs an integer, but got 1.5"],
])("%s is an error at column %i", (source, column, message) => {
  const { error } = run(source);
  expect(error.message).toContain(message);
  expect(error.position).toMatchObject({ line: 2, column });
});

test("a shuffle gives every order about equally often", () => {
  const tally = "(lambda (order all) (dict-update order (lambda (n) (+ n 1)) 0 all))";
  const { value } = run(
    `(dict-values (foldl ${tally} (dict) (for n (range 6000) (shuffle '(1 2 3)))))`,
  );
  const counts = value.match(/\d+/g).map(Number);
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("trace shows fields as they are written, and evaluates no field's name", () => {
  const { output, value } = run("(def x 9) (trace (for n '(1) (with (record x n) x hero.lives)))");
  expect(value).toBe("((record x 3))");
  expect(output).toContain("← hero.lives\n");
});

describe("in edition 1", () => {
  test("a name with a dot is a name", () => {
    expect(shown("(def a.b 1) (list a.b (symbol? 'c.d) '((f).x))")).toBe("(1 true ((f) .x))");
  });

  test.each(["record", "with", "for", "when", "range", "count"])("%s leads to the mark", (name) => {
    expect(evaluate(`(${name} 1)`).warnings[0].message).toContain("it came with edition 2");
  });
});

test("a host is given records as Maps, and can give them back", async () => {
  const liscript = new Liscript({
    edition: 2,
    functions: { moved: (at) => new LiscriptRecord(at).set("x", at.get("x") + 1) },
  });
  const { value, text } = await liscript.evaluate("(moved (record x 1 y '(2)))");
  expect(text).toBe("(record x 2 y (2))");
  expect(value).toEqual(new LiscriptRecord(Object.entries({ x: 2, y: [2] })));
});
