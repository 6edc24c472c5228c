// What a host needs from the place where scores and saves live, and the rules for using it.
import type { Game } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import type { OptionValue, OptionValues } from "../kernel/options.ts";
import { type Replay, recordMatch } from "../kernel/replay.ts";
import { type KeptResult, placeOf, placesIn, type Result, ranked, resultOf } from "./scores.ts";

export interface Save {
  readonly id: string;
  readonly game: string;
  /** When it was saved, in ISO 8601. */
  readonly date: string;
}

/** No method throws: storage reports its own troubles, and the game goes on. */
export interface Storage {
  results(game: string): KeptResult[];
  /** False if it could not be kept. */
  addResult(result: Result, replay: Replay): boolean;
  removeResult(result: KeptResult): void;
  replayOf(result: KeptResult): Replay | null;

  /** Newest first. */
  saves(): Save[];
  addSave(replay: Replay): Save | null;
  removeSave(save: Save): void;
  openSave(save: Save): Replay | null;
  /** For a save that reads well but does not verify. */
  setSaveAside(save: Save, reason: string): void;

  /** The personal options that the player has set in the menu. */
  preferences(game: Game): OptionValues;
  setPreference(game: Game, option: string, value: OptionValue): void;
}

/** For play that must leave no trace. */
export const NO_STORAGE: Storage = {
  results: () => [],
  addResult: () => false,
  removeResult() {},
  replayOf: () => null,
  saves: () => [],
  addSave: () => null,
  removeSave() {},
  openSave: () => null,
  setSaveAside() {},
  preferences: () => ({}),
  setPreference() {},
};

/** Enters a finished match in its table. Gives its place, or null if it has earned none. */
export function keepResult(storage: Storage, match: Match): number | null | "failed" {
  const result = resultOf(match);
  const place = result && placeOf(result, storage.results(result.game));
  if (!result || !place) return null;
  if (!storage.addResult(result, recordMatch(match))) return "failed";
  const pushedOut = ranked(storage.results(result.game), result.table).slice(placesIn(result));
  for (const beaten of pushedOut) storage.removeResult(beaten);
  return place;
}

/** Saves an unfinished match in place of its earlier save, which goes only once the new one is safe. */
export function keepGame(storage: Storage, match: Match, earlier: Save | null): Save | null {
  const save = storage.addSave(recordMatch(match));
  if (save && earlier) storage.removeSave(earlier);
  return save ?? earlier;
}

/** The best result so far with these options. */
export function bestResult(
  storage: Storage,
  game: Game,
  options: OptionValues,
): KeptResult | undefined {
  const ranking = game.ranking(options);
  return ranking ? ranked(storage.results(game.id), ranking.table)[0] : undefined;
}
