// Looks after one match's save and score, in the same way on every screen.
import type { Match } from "../kernel/match.ts";
import { type KeptResult, type Result, ranked, resultOf } from "./scores.ts";
import { keepGame, keepResult, NO_STORAGE, type Save, type Storage } from "./storage.ts";

export interface Standing {
  readonly result: Result | null;
  /** In the table of best results, from 1. */
  readonly place: number | null;
}

/** A restart discards a shorter game, so that someone who races for a good start leaves no heap of saves. */
const SECONDS_WORTH_KEEPING = 60;

export class Keeper {
  save: Save | null;
  /** Once the match is over. */
  standing: Standing | null = null;
  /** The storage has refused the match or its score. Each later `keep` tries again. */
  hasFailed = false;
  readonly #storage: Storage;
  readonly #wasContinued: boolean;
  /** The match that is in storage, and so needs no keeping. */
  #kept: Match | undefined;
  /** This match's entry in its table. Undo can lead to a second ending, and only the better counts. */
  #entry: KeptResult | undefined;

  /** For a match that is being continued: its `save`, and the match that this holds if it is up to date. */
  constructor(storage: Storage, save: Save | null, kept?: Match) {
    this.#storage = storage;
    this.#wasContinued = save !== null;
    this.#kept = kept;
    this.save = save;
  }

  /** Saves an unfinished match, and enters a finished one in its table. Asking twice does no harm. */
  keep(match: Match): void {
    if (!match.outcome) this.standing = null;
    const isUntouched = match.ticks === 0 && match.history === null && !match.outcome;
    if (isUntouched || match === this.#kept) return;
    const isKept = match.outcome ? this.#keepEnding(match) : this.#keepUnfinished(match);
    this.hasFailed = !isKept && this.#storage !== NO_STORAGE;
    if (isKept) this.#kept = match;
  }

  #keepUnfinished(match: Match): boolean {
    const earlier = this.save;
    this.save = keepGame(this.#storage, match, earlier);
    return this.save !== earlier;
  }

  /** The save goes only once the score is safe. After a fault in the game's code it stays, for another try. */
  #keepEnding(match: Match): boolean {
    const result = resultOf(match);
    const place = keepResult(this.#storage, match);
    this.standing = { result, place: place === "failed" ? null : place };
    if (place === "failed") return false;
    if (result && place && match.game.canUndo) this.#keepBetterEntry(result, place);
    if (!match.outcome?.error) this.dropSave();
    return true;
  }

  #keepBetterEntry(result: Result, place: number): void {
    const table = ranked(this.#storage.results(result.game), result.table);
    const [better, worse] = table.filter(
      ({ id }, index) => index === place - 1 || id === this.#entry?.id,
    );
    if (worse) this.#storage.removeResult(worse);
    if (better !== table[place - 1]) this.standing = { result, place: null };
    this.#entry = better;
  }

  /** Whether the match stays among the saves when it is restarted. */
  outlivesRestart(match: Match): boolean {
    if (this.#storage === NO_STORAGE) return false;
    return match.outcome !== null || this.#wasContinued || match.seconds >= SECONDS_WORTH_KEEPING;
  }

  dropSave(): void {
    if (this.save) this.#storage.removeSave(this.save);
    this.save = null;
  }
}
