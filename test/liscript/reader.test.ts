import fc from "fast-check";
import { expect, test } from "vitest";
import { isUnfinished, read, SyntaxFault } from "../../src/liscript/syntax/reader.ts";
import { tokensOf } from "../../src/liscript/syntax/tokens.ts";
import { form, keywordsIn } from "../../src/liscript/values/forms.ts";
import { listOf } from "../../src/liscript/values/kinds.ts";
import { double, integer } from "../../src/liscript/values/numbers.ts";
import { sketch } from "../../src/liscript/values/print.ts";
import { Text } from "../../src/liscript/values/values.ts";
import { shown } from "./support/machine.ts";

const written = (value) => sketch(value, 1e6);

const atoms = fc.oneof(
  fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }).map(integer),
  fc.integer(),
  fc.double().map(double),
  fc.boolean(),
  fc.string({ unit: "binary" }).map((text) => new Text(text.replace(/["\r]/g, ""))),
  fc.stringMatching(/^[x-zя_?][a-z0-9'+.!?-]{0,8}$/),
  fc.constantFrom(...keywordsIn(1)).map(form),
);

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    atoms,
    fc.array(tie("data"), { maxLength: 5 }).map((items) => listOf(items)),
  ),
}));

test("what is written reads back as the same value", () => {
  fc.assert(fc.property(data, (value) => void expect(read(written(value))).toEqual(value)));
});

test("the machine prints what the reader read", () => {
  fc.assert(
    fc.property(
      data,
      (value) => void expect(shown(`'(${written(value)})`)).toBe(`(${written(value)})`),
    ),
  );
});

test("white space and comments between tokens change nothing", () => {
  const gap = fc.constantFrom(" ", "\r\n", "\t", "\u00a0", "\ufeff ", ' ; a ( " \n ; ');
  const property = fc.property(data, gap, (value, between) => {
    const tokens = Array.from(tokensOf(written(value)), ({ text }) => text);
    expect(read(between + tokens.join(between))).toEqual(value);
  });
  fc.assert(property);
});

test("any text is read, or refused with a place in it", () => {
  const soup = fc.string({ unit: fc.constantFrom(..."()'\"; \n1.e-a") });
  const property = fc.property(soup, (text) => {
    try {
      read(text);
    } catch (fault) {
      expect(fault).toBeInstanceOf(SyntaxFault);
      expect("()'\";").toContain(text[fault.offset]);
    }
  });
  fc.assert(property, { numRuns: 2000 });
});

test.each([
  ["''(1 2)", "(quote (quote (1 2)))"],
  ["(1d 2f 0x1p3)", "(1d 2f 0x1p3)"],
  [
    "(2e23 1e7 9999999.0 0.001 0.00099 -0.0 -0 +Infinity -NaN)",
    "(2.0E23 1.0E7 9999999.0 0.001 9.9E-4 -0.0 0 Infinity NaN)",
  ],
  ["(3000000000 -9007199254740993)", "(3000000000 -9007199254740993)"],
  ['"a\r\nb"', '"a\nb"'],
])("%j is read as %j", (text, expected) => expect(written(read(text))).toBe(expected));

test("only a text that more could mend is unfinished", () => {
  expect(["(a", '"a', "'", "(a ; b)", "a", "a)", "a ; b"].map(isUnfinished)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
