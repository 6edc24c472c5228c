import { expect, test } from "vitest";
import { generateProgram, INPUT } from "./support/generate.ts";
import { evaluate } from "./support/machine.ts";
import { evaluateSimply, TooLong } from "./support/simple-evaluator.ts";
import { WAYS_TO_RUN } from "./support/ways.ts";

const SEEDS = Number(process.env.LISCRIPT_SEEDS ?? 150);

function programFor(seed) {
  const source = generateProgram(seed);
  try {
    return [{ seed, source, expected: evaluateSimply(source, INPUT) }];
  } catch (error) {
    if (error instanceof TooLong) return [];
    throw error;
  }
}

const PROGRAMS = Array.from({ length: SEEDS }, (_, index) => programFor(index + 1)).flat();

test("generated programs are a fair test: most finish, and some of those with an error", () => {
  const failing = PROGRAMS.filter(({ expected }) => expected.value === undefined);
  expect(PROGRAMS.length - failing.length).toBeGreaterThan(SEEDS / 4);
  expect(failing.length).toBeGreaterThan(SEEDS / 20);
});

test.each(WAYS_TO_RUN)(
  "the machine agrees with the simple evaluator, $name",
  ({ name, ...way }) => {
    for (const { seed, source, expected } of PROGRAMS) {
      const { output, value } = evaluate(source, { ...way, input: INPUT });
      expect({ output, value }, `seed ${seed}`).toEqual(expected);
    }
  },
);
