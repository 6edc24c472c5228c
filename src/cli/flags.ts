// Flags that several commands have.
import { InvalidArgumentError, Option } from "commander";
import { MAX_SEED } from "../kernel/rng.ts";

export const ENCODING_ADVICE =
  "Name its encoding, as in --encoding windows-1252, or save it as UTF-8.";

export function encodingFlag(): Option {
  return new Option("--encoding <name>", "for files that are not Unicode, such as windows-1252");
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seedFlag(description: string): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber(0, MAX_SEED));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
