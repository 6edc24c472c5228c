// The words that declare a game's options, and read what the player has chosen.
import { alternatives, capitalized } from "../../common/text.ts";
import { LEVEL_OPTION } from "../../kernel/game.ts";
import type { OptionDefinition, OptionValue } from "../../kernel/options.ts";
import { expectInteger, Fault, WrongValue } from "../../liscript/extending.ts";
import { isList, sketch, type Value } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { ConstantKind, expectLine, firstItems } from "./constants.ts";
import { type Call, ofEdition, type Stage, TOP_LEVEL, type Word } from "./word.ts";

export interface DeclaredOption {
  readonly name: string;
  readonly definition: OptionDefinition;
  /** What `setting` gives for each choice. A whole number stands for itself. */
  readonly values?: ReadonlyMap<OptionValue, Value>;
}

export const OPTION = new ConstantKind<DeclaredOption>("option");

/** Each is a flag too. */
const OPTION_NAME = /^[a-z][a-z\d]{0,19}(-[a-z\d]{1,19}){0,2}$/;
const CHOICE_NAME = /^[a-z\d-]{1,20}$/;
const LARGEST_NUMBER = 1_000_000_000;
/** A menu steps through every value of a range up to this long, and through as many of a longer one. */
const MOST_STEPS = 200;

type Described = Pick<OptionDefinition, "label" | "description">;
type Declared = Omit<DeclaredOption, "name">;

function numberOption(described: Described, [first, least, most]: readonly Value[]): Declared {
  const min = expectInteger(least, -LARGEST_NUMBER, LARGEST_NUMBER);
  const max = expectInteger(most, min, LARGEST_NUMBER);
  const step = (_: unknown, index: number): number =>
    min + Math.round((index * (max - min)) / MOST_STEPS);
  const steps = max - min > MOST_STEPS && { steps: Array.from({ length: MOST_STEPS + 1 }, step) };
  const initial = expectInteger(first, min, max);
  return { definition: { kind: "integer", ...described, default: initial, min, max, ...steps } };
}

function choiceName(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const name = typeof value === "string" || Number.isInteger(value) ? String(value) : "";
  if (CHOICE_NAME.test(name)) return name;
  throw new WrongValue("choices that are whole numbers, or short symbols in small letters", value);
}

function choiceOption(described: Described, given: Value = null): Declared {
  const items =
    typeof given === "boolean" ? [given, !given] : firstItems(given, LIMITS.choices + 1);
  const values = new Map(items.map((item) => [choiceName(item), item]));
  const choices = [...values.keys()];
  const [first] = choices;
  if (first === undefined || items.length > LIMITS.choices) {
    const forms = `a list of up to ${LIMITS.choices} choices; true or false; or three numbers`;
    throw new WrongValue(`${forms}: the default, the least and the most`, given);
  }
  return { definition: { kind: "choice", ...described, default: first, choices }, values };
}

function readOption([name = null, text, ...values]: readonly Value[]): DeclaredOption {
  if (typeof name !== "string" || !OPTION_NAME.test(name))
    throw new WrongValue("a name first, such as 'size, in small letters", name);
  if (name === LEVEL_OPTION) throw new Fault("the option level comes by itself, with levels");
  const described = {
    label: capitalized(name.replaceAll("-", " ")),
    description: expectLine(text, "a description", LIMITS.sentenceLength).replace(/\.$/, ""),
  };
  const isRange = values.length > 1 && !isList(values[0] ?? null);
  return {
    name,
    ...(isRange ? numberOption(described, values) : choiceOption(described, values[0])),
  };
}

/** The file loads once, and serves matches with any settings. */
function refuseAtTopLevel({ name }: Call, what: string): void {
  if (name === TOP_LEVEL)
    throw new Fault(`${what} is not known until a game begins; ask for it inside a function`);
}

export function levelNumber({ call }: Stage): number {
  refuseAtTopLevel(call, "the level");
  return Number(call.settings?.[LEVEL_OPTION] ?? 1);
}

function setting(name: Value, stage: Stage): Value {
  const hasLevels = stage.find("levels") !== undefined;
  if (name === LEVEL_OPTION && hasLevels) return levelNumber(stage);
  refuseAtTopLevel(stage.call, "a setting");
  const declared = firstItems(stage.find("options"), LIMITS.options).flatMap(
    (item) => OPTION.meaningOf(item) ?? [],
  );
  const option = declared.find((each) => each.name === name);
  if (!option) {
    const names = [...declared.map((each) => each.name), ...(hasLevels ? [LEVEL_OPTION] : [])];
    const advice = names.length > 0 ? `choose ${alternatives(names)}` : "declare it in options";
    throw new Fault(`there is no setting ${sketch(name)}; ${advice}`);
  }
  const chosen = stage.call.settings?.[option.name] ?? option.definition.default;
  return option.values?.get(chosen) ?? chosen;
}

export const OPTION_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(option name description value [least] [most])",
    summary:
      "An option for `options`. The value is a list of choices, with the default first; or `true` or `false`; or a default number, followed by its bounds.",
    run: (args, { call }) => OPTION.make(args, call, () => readOption(args)),
  },
  {
    usage: "(setting name)",
    summary: "What the player chose for that option. `(setting 'level)` counts from 1.",
    run: ([name = null], stage) => setting(name, stage),
  },
]);
