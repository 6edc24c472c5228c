// The menu's row that offers saved games, one at a time. Only the one on show is read.

import { cycled } from "../../../arcade/menu.ts";
import {
  continueSave,
  type OpenedSave,
  saveKind,
  saveProgress,
  savesIn,
  saveTitle,
} from "../../../arcade/saves.ts";
import type { Save } from "../../../arcade/storage.ts";
import { capitalized } from "../../../common/text.ts";
import type { Game } from "../../../kernel/game.ts";
import { localTime } from "../drawing/local-time.ts";
import type { Scene } from "../scene.ts";
import type { ArcadeContext } from "./context.ts";
import type { MenuItem } from "./menu-scene.ts";

export class SavedGamesRow {
  #refresh = (): void => {};
  readonly #context: ArcadeContext;
  readonly #menu: () => Scene;
  readonly #game: Game | undefined;
  #saves: Save[];
  #index = 0;
  #shown: (OpenedSave & { kind?: string }) | undefined;

  /** With a game, it has only that game's saves. */
  constructor(context: ArcadeContext, menu: () => Scene, game?: Game) {
    const { storage } = context;
    this.#context = context;
    this.#menu = menu;
    this.#game = game;
    this.#saves = game ? Array.from(savesIn(storage, game), ({ save }) => save) : storage.saves();
  }

  /** For its page. The row has more to say once the save's game has loaded. */
  readonly open = (refresh: () => void): void => {
    this.#refresh = refresh;
  };

  #move(step: number): void {
    this.#index = cycled(this.#index, step, this.#saves.length);
    this.#shown = undefined;
  }

  #forget(save: Save): void {
    this.#saves = this.#saves.filter((other) => other !== save);
    this.#move(0);
  }

  #read(save: Save): void {
    const replay = this.#context.storage.openSave(save);
    if (!replay) {
      this.#forget(save);
      return;
    }
    const shown: OpenedSave & { kind?: string } = { save, replay };
    this.#shown = shown;
    saveKind(this.#context.registry, replay).then((kind) => {
      shown.kind = capitalized(kind);
      this.#refresh();
    });
  }

  async #continue(opened: OpenedSave): Promise<Scene> {
    const { playScene } = await import("./play-scene.ts");
    try {
      const start = await continueSave(this.#context, opened, this.#game);
      return playScene(this.#context, { ...start, menu: this.#menu });
    } finally {
      // If it was damaged it has been set aside, which the next reading finds out.
      this.#shown = undefined;
    }
  }

  items(): MenuItem[] {
    while (!this.#shown && this.#saves.length > 0) this.#read(this.#saves[this.#index] as Save);
    const shown = this.#shown;
    if (!shown) return [];
    const { save, replay, kind } = shown;
    const count = this.#saves.length;
    return [
      {
        label: `Continue ${saveTitle(replay)}`,
        value: count > 1 ? `${this.#index + 1} of ${count}` : undefined,
        note: `${kind ? `${kind}. ` : ""}${saveProgress(replay)}, saved ${localTime(save.date)}.`,
        choose: () => this.#continue(shown),
        adjust: count > 1 ? (step) => this.#move(step) : undefined,
        discard: () => {
          this.#context.storage.removeSave(save);
          this.#forget(save);
        },
      },
    ];
  }
}
