// The registry of the games that ship.

import { ABOUT_CARTRIDGES } from "./cartridge/about.ts";
import { EXAMPLE_GAMES } from "./examples.ts";
import { ABOUT_LABYRINTH } from "./games/labyrinth/about.ts";
import { ABOUT_SNAKE } from "./games/snake/about.ts";
import { ABOUT_TETRIS } from "./games/tetris/about.ts";
import { ABOUT_WORDSEARCH } from "./games/wordsearch/about.ts";
import type { Game } from "./kernel/game.ts";
import { loadRulesOf, type Registry } from "./kernel/registry.ts";
import type { Replay } from "./kernel/replay.ts";

/** All that a replay can name. An example's replay holds its source, so `loadGameOf` needs none of them. */
const RULES: Registry = {
  games: [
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
  ],
  families: [
    {
      ...ABOUT_CARTRIDGES,
      load: async () => (await import("./cartridge/cartridge.ts")).loadCartridge,
    },
  ],
};

/** The annotation lets a bundle that only has `loadGameOf` leave the examples out. */
export const REGISTRY: Registry = /* @__PURE__ */ withExamples(RULES);

function withExamples({ games, families }: Registry): Registry {
  return { games: [...games, ...EXAMPLE_GAMES], families };
}

/** The game whose rules the replay was made with. Throws a UserError for none. */
export function loadGameOf(replay: Replay): Promise<Game> {
  return loadRulesOf(RULES, replay);
}
