// A game's options as flags.

import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { alternatives } from "../../common/text.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import type { Game } from "../../kernel/game.ts";
import { resolveOptions } from "../../kernel/match.ts";
import {
  describeOption,
  hasEffect,
  type OptionDefinition,
  type OptionValue,
  type OptionValues,
  presetContent,
  readOption,
} from "../../kernel/options.ts";
import { ENCODING_ADVICE, encodingFlag } from "../flags.ts";
import { findGame, namesCartridge } from "./game-names.ts";

const MAX_OPTION_FILE_MEGABYTES = 8;

function flagName(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function usage(option: OptionDefinition): { placeholder: string; values?: string } {
  switch (option.kind) {
    case "integer":
      return { placeholder: "n", values: `${option.min} to ${option.max}` };
    case "choice":
      return { placeholder: "name", values: alternatives(option.choices) };
    case "text":
      return { placeholder: option.placeholder };
    case "file":
      return {
        placeholder: "name|file",
        values: alternatives([...Object.keys(option.presets), "a file"]),
      };
  }
}

function flagFor(name: string, option: OptionDefinition): Option {
  const isSwitch = option.kind === "choice" && option.choices.join() === "off,on";
  if (isSwitch) return new Option(flagName(name), option.description).preset("on");
  const { placeholder, values } = usage(option);
  const notes = [values, `default: ${describeOption(option, option.default)}`].filter(Boolean);
  return new Option(
    `${flagName(name)} <${placeholder}>`,
    `${option.description} (${notes.join("; ")})`,
  );
}

/** Adds the GAME argument and, if `args` name a game, that game's flags. */
export async function addGameArguments(
  command: Command,
  args: readonly string[],
  { choices, takesCartridge }: { readonly choices: string; readonly takesCartridge: boolean },
): Promise<void> {
  command.argument("<game>", choices);
  const isValueOfFlag = (index: number): boolean =>
    command.options.some((option) => option.required && option.long === args[index - 1]);
  const words = args.filter((_, index) => !isValueOfFlag(index));
  const game = await words.map(findGame).find(Boolean)?.load();
  if (!game && takesCartridge && words.some(namesCartridge)) return;
  if (!game) {
    // A misspelt game is the fault to report, not the flags that it would have had.
    command.allowUnknownOption().allowExcessArguments();
    command.addHelpText(
      "after",
      `\nEach game has options too: playfold ${command.name()} snake --help`,
    );
    return;
  }
  const [fileOption] = Object.entries(game.options).find(([, { kind }]) => kind === "file") ?? [];
  if (fileOption) {
    command.argument("[file]", `short for ${flagName(fileOption)} FILE`, (path) => {
      command.setOptionValue(fileOption, path);
    });
    command.addOption(encodingFlag());
  }
  for (const [name, option] of Object.entries(game.options)) {
    command.addOption(flagFor(name, option).helpGroup(`${game.title}:`));
  }
}

async function readFlag(
  name: string,
  option: OptionDefinition,
  typed: string,
  encoding: string | undefined,
): Promise<OptionValue> {
  if (option.kind !== "file" || presetContent(option, typed) !== undefined) {
    return blaming(flagName(name), () => readOption(option, typed));
  }
  const presets = Object.keys(option.presets);
  if (presets.length > 1 && typed !== "-" && !existsSync(typed)) {
    throw new UserError(
      `${flagName(name)}: "${typed}" is not ${alternatives([...presets, "a file"])}`,
    );
  }
  const { fileName, readTextFile } = await import("../../store/text-file.ts");
  const content = await readTextFile(typed, {
    maxMegabytes: MAX_OPTION_FILE_MEGABYTES,
    encoding,
    encodingAdvice: ENCODING_ADVICE,
  });
  return blaming(fileName(typed), () => option.normalize(content));
}

/** What was typed for the options that may name a file. */
export function fileFlags(command: Command, game: Game): string[] {
  const flags = command.opts<Record<string, string | undefined>>();
  return Object.entries(game.options).flatMap(([name, { kind }]) =>
    kind === "file" ? (flags[name] ?? []) : [],
  );
}

/** The options that flags gave, with files read. */
export async function readGameFlags(command: Command, game: Game): Promise<OptionValues> {
  const flags = command.opts<Record<string, string | undefined>>();
  const options: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries(game.options)) {
    const typed = flags[name];
    if (typed !== undefined) options[name] = await readFlag(name, option, typed, flags.encoding);
  }
  const resolved = resolveOptions(game, options);
  for (const [name, option] of Object.entries(game.options)) {
    if (!(name in options) || hasEffect(option, resolved)) continue;
    const needed = Object.entries(option.onlyWhen ?? {}).map(
      ([other, value]) =>
        `${flagName(other)} ${describeOption(game.options[other] ?? option, value)}`,
    );
    throw new UserError(`${flagName(name)} works only with ${needed.join(" and ")}`);
  }
  return options;
}
