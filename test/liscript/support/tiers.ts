import { expect } from "vitest";
import { INPUT } from "./generate.ts";
import { evaluate } from "./machine.ts";
import { EAGER, FORCED } from "./ways.ts";

export const SLICES = [1, 7, 100_000];

function observed(source, options) {
  const { thread, environment, ...seen } = evaluate(source, { input: INPUT, ...options });
  return seen;
}

/** Gives what the interpreter showed. */
export function expectSameInBothTiers(source, options, label) {
  const interpreted = observed(source, options);
  for (const compiler of [FORCED, EAGER])
    expect(observed(source, { ...options, compiler }), label).toEqual(interpreted);
  return interpreted;
}
