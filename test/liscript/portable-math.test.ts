// Edition 2's mathematics: close to the engine's, but fixed to the bit and independent of it.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createCompiler } from "../../src/liscript/compiler/compiler.ts";
import { exp, log, log2, pow } from "../../src/liscript/math/exponential.ts";
import { atan2, cos, sin, tan } from "../../src/liscript/math/trigonometry.ts";
import { writeDouble } from "../../src/liscript/values/numbers.ts";
import { shown } from "./support/machine.ts";

// The library takes these from Math as it loads, so they are watched from before that.
const SPIES = vi.hoisted(() =>
  ["sin", "cos", "tan", "atan", "atan2", "exp", "log", "log2", "pow"].map((name) =>
    vi.spyOn(Math, name),
  ),
);

const FUNCTIONS = { sin, cos, tan, atan2, exp, log, pow };

function bitsOf(x) {
  return new BigInt64Array(new Float64Array([x]).buffer)[0];
}

function ulpsBetween(a, b) {
  if (Number.isNaN(a) || Number.isNaN(b)) return Object.is(a, b) ? 0 : Infinity;
  return Math.abs(Number(bitsOf(a) - bitsOf(b)));
}

/** Evenly spread, where fc.double would mostly give numbers near 0. */
const between = (low, high) =>
  fc
    .noBias(fc.integer({ min: 0, max: 2 ** 31 - 1 }))
    .map((n) => low + ((high - low) * n) / (2 ** 31 - 1));
const anyDouble = fc.noBias(fc.double());
const nearQuarterTurns = fc
  .noBias(fc.integer({ min: 1, max: 3_000_000 }))
  .map((n) => (n * Math.PI) / 2);
const angles = fc.oneof(between(-7, 7), between(-2e6, 2e6), nearQuarterTurns, anyDouble);

describe("is within one ulp of the engine's", () => {
  test.each([
    ["sin", fc.tuple(angles)],
    ["cos", fc.tuple(angles)],
    ["tan", fc.tuple(angles)],
    ["exp", fc.tuple(fc.oneof(between(-1, 1), between(-760, 720), anyDouble))],
    ["log", fc.tuple(fc.oneof(between(0.5, 2), between(0, 1e6), anyDouble))],
    ["atan2", fc.oneof(fc.tuple(between(-9, 9), between(-9, 9)), fc.tuple(anyDouble, anyDouble))],
    [
      "pow",
      fc.oneof(fc.tuple(between(0, 20), between(-20, 20)), fc.tuple(anyDouble, between(-1, 1))),
    ],
  ])("%s", (name, operands) => {
    for (const args of fc.sample(operands, 5000)) {
      const ulps = ulpsBetween(FUNCTIONS[name](...args), Math[name](...args));
      expect(ulps, `${name} of ${args}`).toBeLessThanOrEqual(1);
    }
  });

  test.each(Object.keys(FUNCTIONS))("%s, at zeros, infinities and other edges", (name) => {
    const magnitudes = [0, Number.MIN_VALUE, 0.5, 1, 2, 3, Number.MAX_VALUE, Infinity, NaN];
    const edges = magnitudes.flatMap((x) => [x, -x]);
    for (const args of edges.flatMap((a) => edges.map((b) => [a, b]))) {
      const [ours, theirs] = [FUNCTIONS[name](...args), Math[name](...args)];
      const allowed = theirs === 0 || Math.abs(theirs) === 1 || !Number.isFinite(theirs) ? 0 : 1;
      expect(ulpsBetween(ours, theirs), `${name} of ${args}`).toBeLessThanOrEqual(allowed);
    }
  });
});

test("a power that a double can hold is exact", () => {
  for (let base = 2n; base < 60n; base++) {
    for (let exponent = 1n; base ** exponent < 2n ** 53n; exponent++)
      expect(pow(Number(base), Number(exponent))).toBe(Number(base ** exponent));
    expect(pow(Number(base * base), 0.5)).toBe(Number(base));
  }
  expect([pow(2, -1074), pow(2, 1023), log2(1024)]).toEqual([5e-324, 8.98846567431158e307, 10]);
});

// Each is the correctly rounded result, as computed with 2,000 bits by mpmath.
test.each([
  ["sin", [1], "3feaed548f090cee"],
  ["sin", [-100.25], "3fd1bf00980dc35c"],
  ["sin", [1e22], "bfeb453ab76bf397"],
  ["cos", [0.5], "3fec1528065b7d50"],
  ["cos", [Math.PI / 2], "3c91a62633145c07"],
  ["cos", [1e300], "bfe2699022adc4c1"],
  ["tan", [1.5], "402c33ed50b88777"],
  ["tan", [1000.5], "40247f9f1c1f4871"],
  ["exp", [1], "4005bf0a8b145769"],
  ["exp", [-700.5], "c4ff475c68ca02"],
  ["log", [10], "40026bb1bbb55516"],
  ["log", [1.0000001], "3e7ad7f2847b6492"],
  ["log", [5e-324], "c0874385446d71c3"],
  ["pow", [2, 0.5], "3ff6a09e667f3bcd"],
  ["pow", [1.0001, 100000], "40d57fdd2fe62a3d"],
  ["pow", [10, -300], "1a56e1fc2f8f359"],
  ["atan2", [1, 3], "3fd4978fa3269ee1"],
  ["atan2", [-5, -0.1], "bff973e40dbaed14"],
])("%s of %j has the bits %s", (name, args, bits) => {
  expect(BigInt.asUintN(64, bitsOf(FUNCTIONS[name](...args))).toString(16)).toBe(bits);
});

describe.each([
  ["interpreted", undefined],
  ["compiled", createCompiler({ threshold: 0 })],
])("%s", (_tier, compiler) => {
  const PROGRAM = `(def Math (class "java.lang.Math"))
    (defn all-of (x)
      (+ (sin x) (cos x) (tan x) (atan2 x 2) (exp x) (log x) (pow x 1.5) (pow 3 -2) (* (pow 7 99) 0)
         (car (map sin (list x))) (java Math "sin" x) (java Math "cos" x) (apply java (list Math "pow" x 2))))
    (length (map all-of '(0.5 1.5 2.5 3.5)))`;

  function engineFunctionsUsedBy(source) {
    for (const spy of SPIES) spy.mockClear();
    expect(shown(source, { compiler })).toBe("4");
    return SPIES.filter(({ mock }) => mock.calls.length > 0).length;
  }

  test("edition 1 calls the engine's functions, and edition 2 calls none", () => {
    expect(engineFunctionsUsedBy(PROGRAM)).toBe(SPIES.length - 1);
    expect(engineFunctionsUsedBy(`(edition 2) ${PROGRAM}`)).toBe(0);
  });

  // The operator cannot be watched, so this takes a base for which it gives something else.
  test("edition 1's pow is the engine's **, and edition 2's is not", () => {
    const bases = Array.from({ length: 100_000 }, (_, index) => index + 1.5);
    const base = bases.find((x) => x ** 7.3 !== pow(x, 7.3));
    const program = `(defn f (x) (pow x 7.3)) (f 2.5) (f 2.5) (f ${base})`;
    expect(shown(program, { compiler })).toBe(writeDouble(base ** 7.3));
    expect(shown(`(edition 2) ${program}`, { compiler })).toBe(writeDouble(pow(base, 7.3)));
  });
});
