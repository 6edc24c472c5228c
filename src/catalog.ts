// The games that ship, for the menus and the commands.
import { type Catalog, loadGames } from "./arcade/catalog.ts";
import { CARTRIDGE_ID } from "./cartridge/about.ts";
import { ABOUT_LABYRINTH } from "./games/labyrinth/about.ts";
import { ABOUT_SNAKE } from "./games/snake/about.ts";
import { ABOUT_TETRIS } from "./games/tetris/about.ts";
import { ABOUT_WORDSEARCH } from "./games/wordsearch/about.ts";
import type { Game } from "./kernel/game.ts";
import { gameOf, type Replay } from "./kernel/replay.ts";

export const GAMES: Catalog = [
  { ...ABOUT_SNAKE, load: async () => (await import("./games/snake/snake.ts")).snake },
  { ...ABOUT_TETRIS, load: async () => (await import("./games/tetris/tetris.ts")).tetris },
  {
    ...ABOUT_WORDSEARCH,
    load: async () => (await import("./games/wordsearch/wordsearch.ts")).wordsearch,
  },
  {
    ...ABOUT_LABYRINTH,
    load: async () => (await import("./games/labyrinth/labyrinth.ts")).labyrinth,
  },
];

/** The game whose rules the replay was made with. Throws a UserError for none. */
export async function loadGameOf(replay: Replay): Promise<Game> {
  if (replay.game !== CARTRIDGE_ID)
    return gameOf(replay, await loadGames(GAMES.filter(({ id }) => id === replay.game)));
  const { loadCartridge } = await import("./cartridge/cartridge.ts");
  return gameOf(replay, [loadCartridge(replay.material ?? "")]);
}
