// One operation meets every pair of awkward numbers, after each of several pasts that shape its code.

import { expect, test } from "vitest";
import { sweep } from "../support/sweep.ts";
import { evaluate, shown } from "./support/machine.ts";
import { EAGER } from "./support/ways.ts";

const NUMBERS = `0 1 -1 7 -7 65536 2147483647 -2147483648 2147483648 9007199254740991
  -9007199254740991 9007199254740992 0.0 -0.0 0.5 -2.0 1e300 NaN Infinity`;

const PASTS = {
  "small integers": "(f 6 3)",
  "large integers": "(f 6000000000 3)",
  doubles: "(f 0.5 1.5)",
  "integers and doubles": "(f 6 3) (f 0.5 3) (f 6 0.5)",
  "a double on either side": "(f 0.5 3) (f 6 0.5)",
  "every kind": "(f 6 3) (f 0.5 3) (f 60000000000000000000 3)",
};

/** Each pair gets a function of its own, since the first surprise changes the code. */
function programFor(operator, past) {
  const divides = operator === "/" || operator === "mod";
  return `(def numbers '(${NUMBERS}))
    (defn try (a b) (def f (eval '(lambda (a b) ${operator} a b))) ${past} ${past} ${past} (f a b))
    (map (lambda (a) map (lambda (b) if (and ${divides} (eq? b 0)) 'none (try a b)) numbers) numbers)`;
}

const PASTS_TRIED = sweep(["small integers", "integers and doubles"], Object.keys(PASTS));

test.each(["+", "-", "*", "/", "mod", "<", "=", "eq?"])("%s", (operator) => {
  for (const name of PASTS_TRIED) {
    const program = programFor(operator, PASTS[name]);
    const [interpreted, compiled] = [undefined, EAGER].map((compiler) => {
      const { value, error, fuel } = evaluate(program, { compiler });
      return { value, error, fuel };
    });
    expect(interpreted.error).toBeUndefined();
    expect(compiled, `after ${name}`).toEqual(interpreted);
  }
});

test.each(Object.entries(PASTS))("no integer is a negative zero after %s", (_, past) => {
  for (const [operator, operands] of [
    ["*", "0 -1"],
    ["mod", "-7 7"],
    ["/", "-1 7"],
  ]) {
    const program = `(defn f (a b) ${operator} a b) ${past} ${past} ${past} (/ 1.0 (f ${operands}))`;
    expect(shown(program, { compiler: EAGER }), operator).toBe("Infinity");
  }
});

test.each(Object.entries(PASTS))("dividing by zero fails after %s", (_, past) => {
  const program = `(defn f (a b) / a b) ${past} ${past} ${past} (f 1 0)`;
  expect(() => shown(program, { compiler: EAGER })).toThrow("division by zero");
});
