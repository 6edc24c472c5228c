// What the menus and the games are given, and how a match gets from there to its screen.

import type { KeySettings } from "../../../arcade/bindings.ts";
import { LocalMatch, type LocalPlan } from "../../../arcade/local-match.ts";
import type { Storage } from "../../../arcade/storage.ts";
import type { Game } from "../../../kernel/game.ts";
import type { Registry } from "../../../kernel/registry.ts";
import { rematch } from "../../../runner/seating.ts";
import type { NextScene } from "../scene.ts";

/** What the menus and the games get from whoever starts them. */
export interface ArcadeContext {
  readonly registry: Registry;
  readonly storage: Storage;
  readonly keys: KeySettings;
  /** Troubles with storage so far, for the menu to show. */
  readonly troubles: ReadonlySet<string>;
  newSeed(): number;
}

export interface PlayPlan extends Pick<LocalPlan, "match" | "save" | "left"> {
  readonly newestRules?: Game;
  /** A line to show until the first key. */
  readonly notice?: string;
  menu(): NextScene;
}

export function localMatch(
  { storage, newSeed }: ArcadeContext,
  { newestRules, ...plan }: Omit<LocalPlan, "storage" | "next"> & Pick<PlayPlan, "newestRules">,
): LocalMatch {
  return new LocalMatch({
    ...plan,
    storage,
    next: (match, changes) => rematch(match, newSeed(), newestRules, changes),
  });
}
