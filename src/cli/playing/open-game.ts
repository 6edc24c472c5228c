// From a game's name on the command line to the game. Only the code for its kind is loaded.
import type { LoadedCartridge } from "../../cartridge/cartridge.ts";
import type { Game } from "../../kernel/game.ts";
import { cartridgePath, GAME_OR_FILE, gameNamed, namesCartridge } from "./game-names.ts";

export interface OpenedGame {
  readonly game: Game;
  /** Of its file, unless it is built in. */
  readonly path?: string;
  /** The same game, if it is in Liscript. */
  readonly cartridge?: LoadedCartridge;
  /** Likely mistakes that have changed no result, as far as the code has run. */
  warnings(): string[];
}

export async function openGame(name: string): Promise<OpenedGame> {
  if (name !== "-" && !namesCartridge(name))
    return { game: await gameNamed(name, GAME_OR_FILE).load(), warnings: () => [] };
  const path = cartridgePath(name);
  const cartridge = await (await import("./cartridge-file.ts")).readCartridge(path);
  return { game: cartridge, path, cartridge, warnings: () => cartridge.warnings() };
}
