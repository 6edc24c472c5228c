// How output looks: a flag beats the settings file, which beats the environment.
import { type Command, Option } from "commander";
import {
  APPEARANCE_CHOICES,
  type Appearance,
  detectAppearance,
} from "../../hosts/terminal/device/appearance.ts";
import type { Settings } from "./settings.ts";

export function addAppearanceFlags(command: Command): Command {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices);
  return command
    .optionsGroup("Appearance:")
    .addOption(choice("--color <depth>", "how many colours to use", APPEARANCE_CHOICES.color))
    .addOption(
      choice("--background <shade>", "the terminal's background", APPEARANCE_CHOICES.background),
    )
    .addOption(
      choice("--palette <name>", "which set of colours to use", APPEARANCE_CHOICES.palette),
    )
    .option("--ascii", "draw with ASCII characters only")
    .optionsGroup("Options:");
}

/** For a command that has had `addAppearanceFlags`. Get the settings from `loadSettings`. */
export function chooseAppearance(command: Command, settings: Settings): Appearance {
  const flags = command.opts<Partial<Appearance>>();
  const isTerminal = process.stdout.isTTY === true;
  const detected = detectAppearance(process.env, isTerminal);
  // A colour depth in the settings describes the terminal, so it must not leak into a pipe.
  const color = flags.color ?? (isTerminal ? settings.color : undefined) ?? detected.color;
  return {
    color,
    background: flags.background ?? settings.background ?? detected.background,
    palette: flags.palette ?? settings.palette ?? detected.palette,
    ascii: flags.ascii ?? settings.ascii ?? detected.ascii,
    styled: detected.styled || color !== "none",
  };
}
