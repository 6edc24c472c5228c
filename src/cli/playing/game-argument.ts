// The GAME argument of a command. The game is loaded before the command parses its words, since it brings flags.

import type { Command } from "commander";
import { printableLines } from "../../hosts/terminal/device/printable.ts";
import type { Game } from "../../kernel/game.ts";
import { GameFlags } from "./game-flags.ts";
import { findGame, namesGameFile } from "./game-names.ts";
import { type OpenedGame, openGame } from "./open-game.ts";

export interface GameArgument {
  readonly flags: GameFlags;
  /** Reads the file only if that has not been done, since a pipe can be read but once. */
  open(name: string): Promise<OpenedGame>;
}

/** A word that follows an unknown flag may be that flag's value, and so is the last to be considered. */
function wordNamingGame(command: Command, args: readonly string[]): string | undefined {
  const takesValue = (word: string): boolean =>
    command.options.some((option) => option.required && option.long === word);
  const words = args.filter((_, index) => !takesValue(args[index - 1] ?? ""));
  const free = args.filter((_, index) => !/^--[^=]+$/.test(args[index - 1] ?? ""));
  return (
    free.find((word) => findGame(word) || namesGameFile(word)) ??
    words.find(findGame) ??
    words.find(namesGameFile)
  );
}

/** Adds the argument and, if `args` name a game, that game's flags. `choices` says what it may be. */
export async function addGameArgument(
  command: Command,
  args: readonly string[],
  choices: string,
): Promise<GameArgument> {
  command.argument("<game>", choices);
  const readings = new Map<string, Promise<OpenedGame>>();
  const open = (name: string): Promise<OpenedGame> => {
    readings.set(name, readings.get(name) ?? openGame(name));
    return readings.get(name) as Promise<OpenedGame>;
  };
  const name = wordNamingGame(command, args);
  let advice = `Each game has options too: playfold ${command.name()} snake --help`;
  let game: Game | undefined;
  try {
    game = name === undefined ? undefined : (await open(name)).game;
  } catch (error) {
    // The command's action meets the same fault again, and reports it.
    advice = printableLines(`The game's options cannot be shown: ${(error as Error).message}`);
  }
  if (!game) {
    // A misspelt game is the fault to report, not the flags that it would have had.
    command.allowUnknownOption().allowExcessArguments().addHelpText("after", `\n${advice}`);
  }
  return { flags: new GameFlags(command, game), open };
}
