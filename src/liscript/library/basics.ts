import { Fault } from "../values/fault.ts";
import { cutTo, sketch, withDisplay } from "../values/print.ts";
import { type Job, Text, type Value } from "../values/values.ts";
import type { Section } from "./entry.ts";

const LONGEST_MESSAGE = 1000;
const LONGEST_TEST = 200;

function raise(parts: readonly Value[]): Value | Job {
  return withDisplay(parts, ({ value }) => {
    throw new Fault(value.length > LONGEST_MESSAGE ? `${cutTo(value, LONGEST_MESSAGE)}...` : value);
  });
}

/** How a failed assertion's message begins. It shows the test unless there are parts to follow. */
export function assertionHeading(test: Value, hasParts: boolean): Text {
  return new Text(`assertion failed: ${hasParts ? "" : sketch(test, LONGEST_TEST)}`);
}

function failAssertion([test = null, ...parts]: readonly Value[]): Value | Job {
  return raise([assertionHeading(test, parts.length > 0), ...parts]);
}

/** The uses that are in their place have been replaced by their files before anything runs. */
function refuseUse(): never {
  throw new Fault(
    'use stands only at the top level of a file, with one name in quotes: (use "art.liscript")',
  );
}

export const BASICS: Section = {
  title: "Definitions and control",
  entries: [
    {
      usage: "(defn name params body ...)",
      summary: "Defines a function.",
      example: "(defn twice (x) (* 2 x)) (twice 21)",
      gives: "42",
      macro: "(name params body...) def name (lambda params body...)",
      seesCode: true,
    },
    {
      usage: "(defmacro name params body ...)",
      summary: "Defines a macro: a template in which the operands replace the parameters.",
      example: "(defmacro inc (v) (set! v (+ v 1))) (def n 1) (inc n) n",
      gives: "2",
      macro: "(name params body...) def name (macro params body...)",
      seesCode: true,
    },
    {
      usage: "(if test then else)",
      summary: "Gives `then` if the test is true, and otherwise `else`, which may be left out.",
      example: "(if (< 1 2) 'yes 'no)",
      gives: "yes",
      macro: "(operands...) %if operands...",
    },
    {
      usage: "(when test body ...)",
      since: 2,
      summary: "Evaluates the body if the test is true, and gives its last value.",
      example: '(when (< 1 2) (print "so") 7)',
      gives: "7",
      prints: "so",
      macro: '(test body...) %cond "when" test (begin body...)',
    },
    {
      usage: "(let (name value ...) body ...)",
      summary:
        "Evaluates the body with variables of its own. Each value can use the names before it.",
      example: "(let (a 2 b (* a 10)) (+ a b))",
      gives: "22",
      macro: "(bindings body) %let bindings body",
      seesCode: true,
    },
    {
      usage: "(while test body ...)",
      summary: "Repeats the body for as long as the test is true.",
      example: "(def n 1) (while (< n 100) (set! n (* n 2))) n",
      gives: "128",
      macro: "(test body) %while test body",
      seesCode: true,
    },
    {
      usage: "(and test ...)",
      summary: "False at the first false test; otherwise the last value.",
      example: "(and (< 1 2) (< 3 2))",
      gives: "false",
      macro: "(tests...) %and tests...",
    },
    {
      usage: "(or test ...)",
      summary: "True at the first true test; otherwise the last value.",
      example: "(or (< 1 2) (< 3 2))",
      gives: "true",
      macro: "(tests...) %or tests...",
    },
    {
      usage: "(not test)",
      summary: "True for false, and false for true.",
      example: "(not (< 1 2))",
      gives: "false",
      lambda: "(test) cond test false true",
    },
    {
      usage: "(xor a b)",
      summary: "True if the two values differ.",
      example: "(xor true false)",
      gives: "true",
      macro: "(a b) cond (eq? a b) false true",
    },
    {
      usage: "(match value pattern)",
      summary:
        "Defines the pattern's names as the parts of a list, and tells whether it fits. A last name takes all that is left.",
      example: "(match '(1 (2 3) 4 5) '(a (b c) others)) (list a c others)",
      gives: "(1 3 (4 5))",
      macro: "(value pattern) %match value pattern",
      seesCode: true,
    },
    {
      usage: "(make template)",
      summary: "Copies a list, with each name replaced by its value.",
      example: "(def x 1 y 2) (make '(x (y 3)))",
      gives: "(1 (2 3))",
      macro: "(template) %make template",
      seesCode: true,
    },
    {
      usage: "(apply f list)",
      summary: "Calls `f` with the elements of the list as its arguments.",
      example: "(apply + '(1 2 3))",
      gives: "6",
      lambda: "(f items) %apply f items",
    },
    {
      usage: "(id x)",
      summary: "Gives `x`; or, for several arguments, their list.",
      example: "(id 7)",
      gives: "7",
      lambda: "(args) begin args",
    },
    {
      usage: "(use file)",
      since: 2,
      summary:
        "At the top level, evaluates another file here, once. Its name is in quotes, and counts from this file's folder.",
      example: '(list (use "art.liscript"))',
      primitive: { min: 0, max: Infinity, run: refuseUse },
    },
    {
      usage: "(error part ...)",
      summary: "Ends the evaluation with a message made of the parts.",
      example: '(error "no room at " 3)',
      primitive: { min: 1, max: Infinity, run: raise },
    },
    {
      usage: "(assert test part ...)",
      summary: "Ends the evaluation unless the test is true. The parts, if any, make the message.",
      example: "(assert (< 1 2))",
      gives: '"OK"',
      macro: '(test parts...) %cond "assert" test "OK" (@assert:work (quote test) parts...)',
      seesCode: true,
    },
    {
      usage: "(thread-sleep milliseconds)",
      summary: "Waits.",
      example: "(thread-sleep 1)",
      gives: '"OK"',
      macro: '(milliseconds) java (class "java.lang.Thread") "sleep" milliseconds',
    },
    {
      usage: "nil",
      summary: "The empty list.",
      example: "nil",
      gives: "()",
      value: null,
    },
    {
      usage: "\\n",
      summary: "A string that holds one line end.",
      example: '(print "a" \\n "b")',
      gives: '"OK"',
      prints: "a\nb",
      value: new Text("\n"),
    },
  ],
  helpers: {
    "assert:work": { primitive: { min: 1, max: Infinity, run: failAssertion } },
  },
};
