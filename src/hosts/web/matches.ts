// The browser's end of a match that runs in the page: how it begins, and where it waits if storage is full.
import type { LocalPlan } from "../../arcade/local-match.ts";
import type { Game } from "../../kernel/game.ts";
import { Observable } from "./observable.ts";

export interface Start extends Pick<LocalPlan, "match" | "save" | "outdatedSave"> {
  /** For a restart, where the match's own rules may be outdated. */
  readonly newestRules?: Game;
}

/** Matches that were left while storage was full. They last until the tab is closed. */
export const unsaved = new Set<Start>();
export const unsavedChanges = new Observable();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
