// Endless loops whose turns are slow, or once were, though they make few calls.

const BIG = "(def big (+ (pow 2 2097000) 1) twin (+ big 0) half (pow 7 370000))";
const LONG = '(def long (ntimes 18 (lambda (s) (++ s s)) "ab"))';
const WIDE_FIELDS = Array.from({ length: 64 }, (_, index) => `field${index} 0`).join(" ");
const nested = (open, inner, times) => `${open.repeat(times)}${inner}${")".repeat(times)}`;
/** A list that is new each time, so that `eval` cannot keep its analysis. */
const evalAfresh = (code) => `(eval (cons (car ${code}) (cdr ${code})))`;

/** `setup` runs once, and `turn` again and again. A turn must cost `leastFuel`, once that is no burst. */
export const SLOW_TURNS = [
  {
    name: "many changes of a large vector in one step",
    setup: "(def large (list->vector (list-from-to 1 20000)))",
    turn: nested("(vector-set 5 1 ", "large", 14),
    leastFuel: 3,
  },
  {
    name: "many changes of a dict near the limit on memory",
    setup: "(def large (ntimes 25000 (lambda (v) (dict-set (dict-size v) 0 v)) (dict)))",
    turn: nested("(dict-set 5 1 ", "large", 14),
    memoryBytes: 2 * 2 ** 20,
    leastFuel: 3,
  },
  {
    name: "many changes of a large dict in one step",
    setup:
      "(def large (foldl (lambda (key all) (dict-set key 0 all)) (dict) (list-from-to 1 20000)))",
    turn: nested("(dict-set 5 1 ", "large", 14),
    leastFuel: 4,
  },
  {
    name: "many copies of a wide record in one step",
    setup: `(edition 2) (def wide (record ${WIDE_FIELDS}))`,
    turn: `${"(with ".repeat(14)}wide${" field63 1)".repeat(14)}`,
    leastFuel: 4,
  },
  {
    name: "a wide record in eval",
    setup: `(edition 2) (def code '(record ${WIDE_FIELDS}))`,
    turn: evalAfresh("code"),
    leastFuel: 14,
  },
  { name: "comparing huge integers", setup: BIG, turn: "(= big twin)", leastFuel: 30 },
  { name: "eq? of huge integers", setup: BIG, turn: "(eq? big twin)", leastFuel: 30 },
  {
    name: "lists of huge integers",
    setup: BIG,
    turn: "(eq? (list big) (list twin))",
    leastFuel: 30,
  },
  { name: "sorting huge integers", setup: BIG, turn: "(compare big twin)", leastFuel: 30 },
  { name: "a small difference", setup: BIG, turn: "(- big twin)", leastFuel: 100 },
  {
    name: "a huge integer in a pattern",
    setup: `${BIG} (def fits? (eval (list lambda '(x) (list match 'x (list quote (list big))))))`,
    turn: "(fits? twin)",
    leastFuel: 30,
  },
  { name: "a huge integer to the power 0", setup: BIG, turn: "(pow big 0)", leastFuel: 1 },
  {
    name: "a huge string for a parameter",
    setup: `${LONG} (def code (list lambda (replicate 9 long) 0))`,
    turn: "(eval code)",
    leastFuel: 400,
  },
  {
    name: "lists for parameters",
    setup: "(def code (list lambda (replicate 9 (list quote (list-from-to 1 999))) 0))",
    turn: "(eval code)",
    leastFuel: 400,
  },
  {
    name: "a deep sum",
    setup: "(def code (ntimes 2000 (lambda (x) (list + 1 x)) 1))",
    turn: "(eval code)",
    leastFuel: 600,
  },
  {
    name: "the deepest sum",
    setup: "(def code (ntimes 9000 (lambda (x) (list + 1 x)) 1))",
    turn: "(eval code)",
    leastFuel: 3000,
  },
  {
    name: "a wide sum",
    setup: "(def code (cons + (replicate 2000 1)))",
    turn: "(eval code)",
    leastFuel: 200,
  },
  {
    name: "shared subtrees",
    setup: "(def code (ntimes 10 (lambda (x) (list + x x)) 1))",
    turn: "(eval code)",
    leastFuel: 300,
  },
  {
    name: "nested lets",
    setup: `(def code '${nested("(let (a 1) ", "a", 60)})`,
    turn: evalAfresh("code"),
    leastFuel: 80,
  },
  {
    name: "quote with many operands",
    setup: "(def code (cons quote (replicate 9000 1)))",
    turn: "(eval code)",
    leastFuel: 1,
  },
  {
    name: "a macro in eval",
    setup: `(defmacro m (x) begin ${"(+ x 1) ".repeat(9)})`,
    turn: evalAfresh("'(m 1)"),
    leastFuel: 20,
  },
  {
    name: "macros that double their operand",
    setup: "(defmacro t (x) (+ x x))",
    turn: nested("(t ", "1", 14),
    leastFuel: 16000,
  },
  {
    name: "a macro with more expansions than the cache holds",
    setup: "(defmacro fib (n) cond (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))",
    turn: "(fib 19)",
    leastFuel: 45_000,
  },
  {
    name: "a macro whose operand grows",
    setup: "(defmacro down (n) cond (= n 0) 0 (down (- n 1)))",
    turn: evalAfresh("'(down 300)"),
    leastFuel: 4000,
  },
  {
    name: "a macro whose operand grows, in new scopes",
    setup: "(defmacro down (n) let () (cond (= n 0) 0 (down (- n 1))))",
    turn: evalAfresh("'(down 100)"),
    leastFuel: 1500,
  },
  {
    name: "five macros at one place",
    setup: `(def macros (map (lambda (n) (eval '(macro (x) ${"(+ x 1) ".repeat(9)}))) '(1 2 3 4 5)))`,
    turn: "(map (lambda (m) (m 1)) macros)",
    leastFuel: 29,
  },
  {
    name: "apply of a sum",
    setup: "(def ones (replicate 9000 1))",
    turn: "(apply + ones)",
    leastFuel: 280,
  },
  {
    name: "apply of a macro",
    setup: "(def tests (replicate 2000 true)) (defmacro all (tests) and tests)",
    turn: "(apply all tests)",
    leastFuel: 300,
  },
  {
    name: "a long and in eval",
    setup: "(def code (cons and (replicate 2000 true)))",
    turn: "(eval code)",
    leastFuel: 500,
  },
  {
    name: "a small let in eval",
    setup: "",
    turn: evalAfresh("'(let (a 1 b 2) (+ a b))"),
    leastFuel: 2,
  },
  {
    name: "a sum that is not quite large",
    setup: "(def code (ntimes 170 (lambda (x) (list + 1 x)) 1))",
    turn: "(eval code)",
    leastFuel: 30,
  },
  {
    name: "a row of names that is not quite large",
    setup: `(def code (map (lambda (n) (symbol (++ "name" n))) (list-from-to 1 500)))`,
    turn: "(eval code)",
    leastFuel: 30,
  },
  {
    name: "apply of a function to a list that is not quite long",
    setup: "(def ones (replicate 1020 1)) (defn ignore (all) true)",
    turn: "(apply ignore ones)",
    leastFuel: 16,
  },
  {
    name: "a new lambda that gets hot",
    setup: "",
    turn: `(ntimes 310 ${evalAfresh("'(lambda (x) (+ x 1))")} 0)`,
    leastFuel: 600,
  },
  {
    name: "names in deep scopes",
    setup: `(def f (ntimes 900 (lambda (g) (eval-in g let () lambda () ${"pi ".repeat(9)})) (lambda () 0)))`,
    turn: "(f)",
    leastFuel: 100,
  },
  {
    name: "the sine of a huge angle",
    setup: "(edition 2) (def angle 1e300)",
    turn: "(sin angle) ".repeat(5),
    leastFuel: 20,
  },
  {
    name: "fifteen powers in one step",
    setup: "(edition 2) (def base 1.5)",
    turn: "(pow base 2.5) ".repeat(15),
    leastFuel: 3,
  },
  {
    name: "twenty sines in one step",
    setup: "(edition 2) (def angle 1)",
    turn: "(sin angle) ".repeat(20),
    leastFuel: 3,
  },
  {
    name: "twenty roots of a huge integer in one step",
    setup: BIG,
    turn: "(sqrt big) ".repeat(20),
    leastFuel: 2,
  },
  {
    name: "twenty floors of a huge double in one step",
    setup: "(def huge 1e300)",
    turn: "(floor huge) ".repeat(20),
    leastFuel: 2,
  },
  {
    name: "twenty logarithms in one step",
    setup: "(edition 2) (def base 1.5)",
    turn: "(log base) ".repeat(20),
    leastFuel: 3,
  },
  {
    name: "a date of 99 fields",
    setup: `(def format (java (class "java.text.SimpleDateFormat") "new" "${"d:".repeat(99)}")
      date (java (java (class "java.util.Calendar") "getInstance") "getTime"))`,
    turn: '(java format "format" date)',
    leastFuel: 15,
  },
];
