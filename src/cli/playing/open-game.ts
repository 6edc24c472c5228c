// From a game's name on the command line to the game. Only the code for its kind is loaded.
import type { Game } from "../../kernel/game.ts";
import {
  cartridgePath,
  GAME_OR_FILE,
  gameNamed,
  namesGameFile,
  namesModule,
} from "./game-names.ts";

export interface OpenedGame {
  readonly game: Game;
  /** Of its file, unless it is built in. */
  readonly path?: string;
  /** The same path, if the game is in JavaScript or TypeScript. */
  readonly module?: string;
  /** Likely mistakes that have changed no result, as far as the code has run. */
  warnings(): string[];
}

export async function openGame(name: string): Promise<OpenedGame> {
  if (name !== "-" && !namesGameFile(name))
    return { game: await gameNamed(name, GAME_OR_FILE).load(), warnings: () => [] };
  if (namesModule(name)) {
    const game = await (await import("../modules/load-module.ts")).loadGameModule(name);
    return { game, path: name, module: name, warnings: () => [] };
  }
  const path = cartridgePath(name);
  const cartridge = await (await import("./cartridge-file.ts")).readCartridge(path);
  return { game: cartridge, path, warnings: () => cartridge.warnings() };
}
