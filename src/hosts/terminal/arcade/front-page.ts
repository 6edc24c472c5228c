// The menu's first page: saved games and the list of games. What lies behind it loads on demand.

import type { Color } from "../../../kernel/frame.ts";
import type { Game } from "../../../kernel/game.ts";
import type { OptionValues } from "../../../kernel/options.ts";
import type { ListedGame } from "../../../kernel/registry.ts";
import { above, beside, type Picture, space, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import type { Scene } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import { type MenuItem, MenuScene } from "./menu-scene.ts";
import { SavedGamesRow } from "./saved-games.ts";

const LETTERS: readonly (readonly [letter: string, color: Color, ...rows: string[]])[] = [
  ["P", "red", "█▀▀▄", "█▄▄▀", "█   "],
  ["L", "orange", "█   ", "█   ", "█▄▄▄"],
  ["A", "yellow", "▄▀▀▄", "█▄▄█", "█  █"],
  ["Y", "lime", "█   █", " ▀▄▀ ", "  █  "],
  ["F", "cyan", "█▀▀▀", "█▄▄ ", "█   "],
  ["O", "blue", "▄▀▀▄", "█  █", "▀▄▄▀"],
  ["L", "purple", "█   ", "█   ", "█▄▄▄"],
  ["D", "pink", "█▀▀▄", "█  █", "█▄▄▀"],
];

function logos(theme: Theme): Picture[] {
  const letters = LETTERS.map(([letter, color, ...rows]) =>
    theme.appearance.ascii
      ? text(letter, theme.bold(color))
      : above(rows.map((row) => text(row, theme.ink(color)))),
  );
  const name = beside(letters, 1);
  const motto = text("A game is a fold over its inputs.", theme.ink("gray"));
  return [above([name, space(0), motto, space(0)], "center"), name];
}

/** `last` opens with its options, so that a player finds a game as they left it. */
export function frontPage(
  context: ArcadeContext,
  last?: { readonly game: Game; readonly options: OptionValues },
): Scene {
  const open = async (listed: ListedGame): Promise<Scene> => {
    const [game, { gamePage }] = await Promise.all([listed.load(), import("./game-pages.ts")]);
    const isLast = last && game.id === last.game.id && game.source === last.game.source;
    const initial = isLast ? last.options : context.storage.preferences(game);
    return gamePage(context, game, initial, (options) => frontPage(context, { game, options }));
  };
  const saved = new SavedGamesRow(context, () => frontPage(context));
  const games = context.registry.games.map(
    (listed, index, all): MenuItem => ({
      label: listed.title,
      note: listed.summary,
      apart: index === 0 || listed.isExample !== all[index - 1]?.isExample,
      choose: () => open(listed),
    }),
  );
  const quit = { label: "Quit", apart: true, choose: () => null };
  return new MenuScene(context, {
    banners: logos,
    open: saved.open,
    items: () => [...saved.items(), ...games, quit],
  });
}
