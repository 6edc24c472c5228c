// The menu's first page: saved games and the list of games. What lies behind it loads on demand.

import { cycled } from "../../../arcade/menu.ts";
import type { Save } from "../../../arcade/storage.ts";
import { grouped } from "../../../common/text.ts";
import type { Color } from "../../../kernel/frame.ts";
import type { Game } from "../../../kernel/game.ts";
import type { OptionValues } from "../../../kernel/options.ts";
import type { ListedGame } from "../../../kernel/registry.ts";
import type { Replay } from "../../../kernel/replay.ts";
import { localTime } from "../drawing/local-time.ts";
import { above, beside, type Picture, space, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import type { Scene } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import { type MenuItem, MenuScene } from "./menu-scene.ts";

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

function logo(theme: Theme): Picture {
  const letters = LETTERS.map(([letter, color, ...rows]) =>
    theme.appearance.ascii
      ? text(letter, theme.bold(color))
      : above(rows.map((row) => text(row, theme.ink(color)))),
  );
  const motto = text("A game is a fold over its inputs.", theme.ink("gray"));
  return above([beside(letters, 1), space(0), motto, space(0)], "center");
}

/** The row that offers saved games, one at a time. Only the one on show is read. */
function continueItems(context: ArcadeContext): () => MenuItem[] {
  const { storage } = context;
  let saves = storage.saves();
  let index = 0;
  let replay: Replay | null = null;
  const forget = (save: Save): void => {
    saves = saves.filter((other) => other !== save);
    index = cycled(index, 0, saves.length);
    replay = null;
  };
  const showAnother = (step: number): void => {
    index = cycled(index, step, saves.length);
    replay = null;
  };
  const item = (save: Save, saved: Replay): MenuItem => ({
    label: `Continue ${saved.title ?? save.game}`,
    value: saves.length > 1 ? `${index + 1} of ${saves.length}` : undefined,
    note: `Score ${grouped(saved.ending.figures.score)}, saved ${localTime(save.date)}.`,
    async choose() {
      const { continueGame } = await import("./game-pages.ts");
      const menu = (): Scene => frontPage(context);
      return continueGame(context, { save, replay: saved, menu, setAside: () => forget(save) });
    },
    adjust: saves.length > 1 ? showAnother : undefined,
    discard() {
      storage.removeSave(save);
      forget(save);
    },
  });
  return () => {
    for (let save = saves[index]; save; save = saves[index]) {
      replay ??= storage.openSave(save);
      if (replay) return [item(save, replay)];
      forget(save);
    }
    return [];
  };
}

/** `last` opens with its options, so that a player finds a game as they left it. */
export function frontPage(
  context: ArcadeContext,
  last?: { readonly game: Game; readonly options: OptionValues },
): Scene {
  const open = async (listed: ListedGame): Promise<Scene> => {
    const [game, { gamePage }] = await Promise.all([listed.load(), import("./game-pages.ts")]);
    const initial = game === last?.game ? last.options : context.storage.preferences(game);
    return gamePage(context, game, initial, (options) => frontPage(context, { game, options }));
  };
  const saved = continueItems(context);
  const games = context.registry.games.map(
    (listed, index): MenuItem => ({
      label: listed.title,
      note: listed.summary,
      apart: index === 0,
      choose: () => open(listed),
    }),
  );
  const quit = { label: "Quit", apart: true, choose: () => null };
  return new MenuScene(context, { banner: logo, items: () => [...saved(), ...games, quit] });
}
