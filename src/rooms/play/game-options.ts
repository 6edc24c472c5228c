// A game's options as they are typed after !play: "treasure size 6x6", "--pits=1".

import { alternatives } from "../../common/text.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import { type Game, LEVEL_OPTION, STRENGTHS } from "../../kernel/game.ts";
import {
  type FileOption,
  type OptionDefinition,
  type OptionValues,
  readOption,
} from "../../kernel/options.ts";

import { type Player, readPlayer } from "../../runner/players.ts";

const typedName = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

type TypedOption = Exclude<OptionDefinition, FileOption>;

/** Nobody can hand in a file, and a size that no menu offers could take long to make or to send. */
function offeredOptions({ options }: Game): [string, TypedOption][] {
  return Object.entries(options).filter((entry): entry is [string, TypedOption] => {
    const [, option] = entry;
    return option.kind !== "file" && (option.kind !== "text" || option.steps.length > 1);
  });
}

function describeValues(option: TypedOption): string {
  if (option.kind === "integer") return `${option.min} to ${option.max}`;
  return alternatives(option.kind === "choice" ? option.choices : option.steps);
}

/** Such as "preset classic or treasure; pits 0 to 9". */
export function describeGameOptions(game: Game): string {
  return offeredOptions(game)
    .map(([name, option]) => `${typedName(name)} ${describeValues(option)}`)
    .join("; ");
}

function readValue(option: OptionDefinition, typed: string): string | number {
  const value = readOption(option, typed);
  if (option.kind === "text" && !option.steps.includes(String(value)))
    throw new UserError(`choose ${describeValues(option)}`);
  return value;
}

/** A choice needs no name if only one option has it. Throws a UserError. */
export function readGameOptions(game: Game, text: string): OptionValues {
  const offered = offeredOptions(game);
  const words = text
    .toLowerCase()
    .split(/[\s=:,]+/)
    .filter(Boolean);
  const values: Record<string, string | number> = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const bare = word.replace(/^[-–—]+/, "");
    // A number alone is a level.
    const isLevel = game.levels !== undefined && /^\d+$/.test(bare);
    if (isLevel) words.unshift(bare);
    const named = offered.find(([name]) => typedName(name) === (isLevel ? LEVEL_OPTION : bare));
    const having = offered.filter(
      ([, option]) => option.kind === "choice" && option.choices.includes(bare),
    );
    const [name, option] = named ?? (having.length === 1 ? having[0] : undefined) ?? [];
    if (!name || !option) {
      const names = alternatives(offered.map(([known]) => typedName(known)));
      throw new UserError(`${game.title} has no option ${bare}${names && `, only ${names}`}`);
    }
    values[name] = blaming(typedName(name), () =>
      readValue(option, named ? (words.shift() ?? "") : bare),
    );
  }
  return values;
}

const COMPUTER = new RegExp(
  `(?<![^\\s,])computer(?:(?::|\\s+)(${STRENGTHS.join("|")}))?(?![^\\s,])`,
  "gi",
);

/** Takes each "computer" or "computer hard" out of what was typed after a game's name. */
export function withoutComputers(text: string): [rest: string, computers: Player[]] {
  const computers = Array.from(text.matchAll(COMPUTER), ([, strength]) =>
    readPlayer(strength ? `computer:${strength}` : "computer"),
  );
  return [text.replace(COMPUTER, ""), computers];
}
