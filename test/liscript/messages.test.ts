import { describe, expect, test } from "vitest";
import { formatError, formatWarning } from "../../src/liscript/threads/messages.ts";
import { evaluate } from "./support/machine.ts";

const errorOf = (source) => formatError(evaluate(source).error);
const warningsOf = (source) => evaluate(source).warnings.map(({ message }) => message);

describe("an error", () => {
  test("gives the place, the line, and the calls and macros that led there", () => {
    const source = `(defmacro inc (v) set! v (+ v 1))
(defn area (w h) (inc w) (* w h))
(defn total (sizes) (foldl + 0 (map (lambda (size) area (car size) (cadr size)) sizes)))
(total '((1 2) ("a" 3)))`;
    expect(errorOf(source)).toBe(`test:1:26: error: + needs a number, but got "a"
  1 | (defmacro inc (v) set! v (+ v 1))
    |                          ^
  in the macro inc, used at test:2:18
  in area, called at test:3:52
  in map, called at test:3:32
  in total, called at test:4:1`);
  });

  test("counts a recursion rather than listing it", () => {
    const source = "(defn down (n) cond (= n 0) (/ 1 n) (+ 1 (down (- n 1))))\n(down 5000)";
    expect(errorOf(source).split("\n").slice(3)).toEqual([
      "  in down, called at test:1:42 (5000 times)",
      "  in down, called at test:2:1",
    ]);
  });

  test("keeps the innermost of very many calls", () => {
    const { callers, omittedCallers } = evaluate(
      "(defn a (n) + 1 (b n)) (defn b (n) cond (= n 0) (car) (+ 1 (a (- n 1)))) (a 50)",
    ).error;
    expect([callers.length, omittedCallers]).toEqual([12, 90]);
  });

  test("counts columns in characters, with any line ends", () => {
    expect(evaluate('0\r\n"😀" (+ 1 true)\r\n').error.position).toEqual({
      file: "test",
      line: 2,
      column: 5,
      text: '"😀" (+ 1 true)',
    });
  });

  test("shows only the part of a long line that matters", () => {
    const [, line, caret] = errorOf(`${"0 ".repeat(5000)}(/ 1 0)${" 0".repeat(5000)}`).split("\n");
    expect(line.length).toBeLessThan(120);
    expect(line.slice(caret.indexOf("^"))).toMatch(/^\(\/ 1 0\)/);
  });

  test.each([
    [
      "(+ lenght 1)",
      "lenght is not defined: + needs a number, but got the symbol lenght; did you mean length?",
    ],
    [
      "(sort '(1 north))",
      "sort needs a number, but got the symbol north, which may be a name that is not defined",
    ],
    ['(list-ref "a" nil)', 'list-ref needs a number, but got "a"'],
    ["(foldl * 1 '(true))", "* needs a number, but got true"],
    ["(filter abs '(1))", "filter needs true or false, but got 1"],
    ["(if 1 2)", "if needs true or false, but got 1"],
    ["(while nil 0)", "while needs true or false, but got ()"],
    ["(car)", "car takes 1 operand, but got 0"],
    ["(sqrt 1 2)", "sqrt takes 1 argument, but got 2"],
    ["(defn f x (* x x))", "the definition of f needs a list of parameters, but got the symbol x"],
    ["(let a 1)", "let needs a list of names and values, such as (a 1 b 2), but got the symbol a"],
    ["(map abs '(true))", "abs needs a number, but got true"],
    ["(map sort '((1 true)))", "sort needs a number, but got true"],
    ["(sort-by sort '((1 true)))", "sort needs a number, but got true"],
    ["(zipwith take '(true) '((1)))", "take needs a number, but got true"],
    ["(foldl max 0 '(true))", "max needs a number, but got true"],
    ["(filter sort '((1)))", "filter needs true or false, but got (1)"],
    ["(ntimes true sort nil)", "ntimes needs a number, but got true"],
    [
      "(cond false 1 else 2)",
      "cond needs true or false, but got the symbol else; write the last result without else",
    ],
    [
      "(cond ((< 1 2) 'a) (else 'b))",
      "cond needs true or false, but got the symbol a; write (cond test result test result last), with no parentheses around a pair",
    ],
    [
      "(cond ((< 1 2) 7) false)",
      "cond needs true or false, but got 7; write (cond test result test result last), with no parentheses around a pair",
    ],
    [
      "(def key 'up) (= key 'left)",
      "= needs a number, but got the symbol up; symbols are compared with eq?",
    ],
    ["(cond (+ 1 2) (list 3))", "cond needs true or false, but got 3"],
    ["(def class 1)", "class is a keyword, and cannot name a variable"],
    ["(defn f (get) 1)", "get is a keyword, and cannot name a variable"],
    ["(mod 1 0)", "division by zero"],
    ["(+ 1 2))", "this ) closes nothing"],
    ['(print "a)', 'this string has no closing "'],
    ["(print ')", "this ' has nothing to quote"],
  ])("%s says what is wrong", (source, message) =>
    expect(evaluate(source).error.message).toEqual(message),
  );

  test.each(["(+ 1 2)", "(pow 3 9999)", "(list 1)"])(
    "has a place when the last step of %s passes the limit",
    (source) => {
      expect(evaluate(`\n ${source}`, { fuel: 0 }).error).toMatchObject({
        kind: "fuel",
        position: { line: 2, column: 2 },
      });
    },
  );

  test("has a place when that happens after restoring", () => {
    const options = { fuel: 1, input: ["(1 2 3)"], roundTrip: true };
    expect(evaluate("\n(read)", options).error).toMatchObject({
      kind: "fuel",
      position: { line: 2, column: 1 },
    });
  });

  test("is not cut in the middle of a character", () => {
    const long = `"x${"😀".repeat(600)}"`;
    expect(evaluate(`(error ${long})`).error.message).toBe(`x${"😀".repeat(499)}...`);
    expect(evaluate(`(class ${long})`).error.message).toContain(` x${"😀".repeat(99)} here`);
  });

  test("leaves earlier output and definitions", () => {
    const { output, environment } = evaluate('(def a 1) (print "before") (/ 1 0) (def a 2)');
    expect([output, evaluate("a", { environment }).value]).toEqual(["before", "1"]);
  });
});

describe("a warning", () => {
  test.each([
    ["(prnit 1)", "1", "prnit is not defined, so nothing is called; did you mean print?"],
    [
      "(defn f (speed) spede 2) (f 1)",
      "2",
      "spede is not defined, so nothing is called; did you mean speed?",
    ],
    ["(evn? 2)", "2", "evn? is not defined, so nothing is called; did you mean even?"],
    ["(map '(1 2) 7)", "(7)", "(1 2) is given where a function belongs, so nothing is called"],
    ["(def state 'idle) (state 1)", "1", "state is idle, so nothing is called"],
    [
      "(abs (10 20))",
      "20",
      "10 is no function, so nothing is called; for a list, write '(10 20) or (list ...)",
    ],
    ['(length ("a" "b"))', "1", expect.stringContaining(`write '("a" "b")`)],
    [
      "(+1 2)",
      "2",
      expect.stringContaining("+1 is a number, so nothing is called; put a space after +"),
    ],
    ["(def x 1) (-5 x)", "1", expect.stringContaining("-5 is a number")],
    ["(def 3 x) 1", "1", "def takes the name first, and 3 is no name"],
    [
      "(elem '(1 2) 1)",
      "false",
      "elem takes the item first and then the list, but got 1 for the list",
    ],
    ["(elem-index '(a) 'a)", "-1", expect.stringContaining("elem-index takes the item first")],
    [
      "(map (lambda (i) (list-ref i '(a))) '(0 1 2))",
      "(a () ())",
      "list-ref is past the end of the list, and gives (); indices count from 0",
    ],
    ["(5 + 1)", "1", "+ does nothing here; it comes first, as in (+ a b)"],
    ["(defn f (x) (x < 2)) (f 1)", "2", "< does nothing here; it comes first, as in (< a b)"],
    ["(define x 2)", "2", "define is not defined, so nothing is called; did you mean def?"],
    ["(map frobnicate '(1))", "(1)", "frobnicate is not defined, so nothing is called"],
    [
      "(def score 0) (set! scroe 1) score",
      "0",
      "scroe is not defined, so set! does nothing; did you mean score?",
    ],
    ["(defn f (a b) list a b) (f 1)", "(1 ())", "f takes 2 arguments, but got 1, so b is ()"],
    [
      "(defn f (a) length a) (f 1 2)",
      "2",
      "f takes 1 argument, but got 2, so a is a list of the last 2 (name it a... if that is meant)",
    ],
    ["(take 1)", "()", "take takes 2 arguments, but got 1, so items is ()"],
    ["(defmacro m (a b) list a b) (m 1)", "(1 ())", "m takes 2 operands, but got 1, so b is ()"],
    ["(car '(1) 2)", "1", "car takes 1 operand, but got 2, so the rest are ignored"],
    [
      "(def a 1 b) a",
      "1",
      "def takes names and values in pairs, so the last operand, b, is ignored",
    ],
    [
      "1 ; open\n(print 2)",
      "1",
      expect.stringContaining("this comment swallows the code below it"),
    ],
    [
      "; one\n(def a 1)\n; 2",
      "2",
      expect.stringContaining("this comment swallows the code below it"),
    ],
    [
      "(list 1 ; first\n 2 ; second\n 3)",
      "(1 second 3)",
      expect.stringContaining("the words after that are code"),
    ],
    [
      "0 ; Plays a game.\n; print the score\n1",
      "1",
      expect.stringContaining("the words after that are code"),
    ],
    [";; 5", "5", expect.stringContaining(";; is an empty comment")],
  ])("for %j changes no result", (source, value, message) => {
    expect(evaluate(source)).toMatchObject({ value, warnings: [{ message }] });
  });

  test.each([
    "(defn direction () north) (direction)",
    "(defn f (first more...) length more...) (f 1) (f 1 2 3)",
    "(id 1 2 3)",
    "; a comment\n  over two lines ; 1",
    "(list ; two\nlines ;\n north)",
    "(list ; one line ; north)",
    "1 ; the last line",
    "(def state 'idle) (state)",
    "((print 1) (print 2) +)",
    "(nil (print 1) (print 2))",
  ])("is not given for %j", (source) => expect(warningsOf(source)).toEqual([]));

  test("is given once for each place, and shows it", () => {
    const { warnings } = evaluate("(ntimes 5000\n  (lambda (x) (shwo x)) 0)");
    expect(warnings.map((warning) => formatWarning(warning))).toEqual([
      "test:2:15: warning: shwo is not defined, so nothing is called\n  2 |   (lambda (x) (shwo x)) 0)\n    |               ^",
    ]);
  });
});

test("a slip that shows only inside the library is warned of at each place that made it", () => {
  const { warnings } = evaluate("(defn square (x) * x x)\n(map sqare '(1 2))\n(map sqare '(3))");
  const message = "sqare is not defined, so nothing is called; did you mean square?";
  expect(warnings).toMatchObject([
    { message, position: { line: 2, column: 1 } },
    { message, position: { line: 3, column: 1 } },
  ]);
});

test.each([
  ";\n(print 1)\n(print 2)\n;\n3",
  '(defn f (x) "Doubles it." (* 2 x)) (f 1)',
  "1 2",
  "(elem '(1) '((1) (2)))",
  "(list-ref 1 '(a ()))",
  '(def "name" 1)',
])("%j is meant as it is, and gets no warning", (text) => {
  expect(evaluate(text).warnings).toEqual([]);
});

test.each(["(defn f x 1)", "(defmacro f x 1)"])(
  "%s is not blamed on a word that it lacks",
  (text) => {
    expect(evaluate(text).error.message).toMatch(/^the definition of f needs a list of parameters/);
  },
);
