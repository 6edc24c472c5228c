// The word that writes down an example, for `check` to play.
import type { OptionValue, OptionValues } from "../../kernel/options.ts";
import { expectString, Fault, spendOnItems, WrongValue } from "../../liscript/extending.ts";
import { isFunction, isList, itemsOf, OK, Text, type Value } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { ConstantKind, expectLine, expectOneOf } from "./constants.ts";
import { ofEdition, type Word } from "./word.ts";

const RESULTS = ["win", "lose", "playing"] as const;

export interface Example {
  readonly name: string;
  /** A string of presses and gestures, or else lines to type. */
  readonly moves: string | readonly string[];
  /** One of RESULTS, the number of the winner, or a test of the last state. */
  readonly expected: Value;
  /** Options, and also `seed` and `players`. */
  readonly settings: OptionValues;
}

export const EXAMPLE = new ConstantKind<Example>("example");

function expectMoves(value: Value = null): Example["moves"] {
  if (value instanceof Text) return value.value;
  if (!isList(value)) throw new WrongValue("moves in a string, or a list of lines to type", value);
  const lines = itemsOf(value).map(expectString);
  spendOnItems(lines.length);
  return lines;
}

function settingValue(value: Value = null): OptionValue {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return value;
  throw new WrongValue("a number, a symbol or a boolean for each setting", value);
}

function readExample([name, moves, expected = null, ...rest]: readonly Value[]): Example {
  if (!isFunction(expected) && !Number.isInteger(expected))
    expectOneOf(expected, RESULTS, "a result, a winner's number or a function");
  const settings = new Map<string, OptionValue>();
  for (let index = 0; index < rest.length; index += 2) {
    const setting = rest[index] ?? null;
    if (typeof setting !== "string")
      throw new WrongValue("a setting's name, such as 'level", setting);
    settings.set(setting, settingValue(rest[index + 1]));
  }
  return {
    name: expectLine(name, "a name first", LIMITS.sentenceLength),
    moves: expectMoves(moves),
    expected: expected instanceof Text ? expected.value : expected,
    settings: Object.fromEntries(settings),
  };
}

export const EXAMPLE_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(example name moves expected setting ...)",
    summary: "Moves for `check` to play, and what they must lead to.",
    run(args, { call }) {
      const example = EXAMPLE.make(args, call, () => readExample(args));
      if (call.examples && call.examples.push(example) > LIMITS.examples)
        throw new Fault(`a game has at most ${LIMITS.examples} examples`);
      return OK;
    },
  },
]);
