// Finding a game's saves, and telling one from another.

import { counted, grouped } from "../common/text.ts";
import { UserError } from "../common/user-error.ts";
import type { Game } from "../kernel/game.ts";
import { type Match, resolveOptions } from "../kernel/match.ts";
import { isReplayOf, loadRulesOf, type Registry } from "../kernel/registry.ts";
import { type Replay, ReplayMismatch, verifyReplay } from "../kernel/replay.ts";
import type { Save, Storage } from "./storage.ts";

export interface OpenedSave {
  readonly save: Save;
  readonly replay: Replay;
}

/** A cartridge's saves include those of its earlier versions, which go on under their own source. */
function belongsTo(game: Game, replay: Replay): boolean {
  return isReplayOf(game, replay) || (replay.game === game.id && replay.title === game.title);
}

/** Newest first, and each is read only when it is asked for. Without a game, all of them. */
export function* savesIn(storage: Storage, game?: Game): Generator<OpenedSave> {
  for (const save of storage.saves()) {
    const replay = !game || save.game === game.id ? storage.openSave(save) : null;
    if (replay && (!game || belongsTo(game, replay))) yield { save, replay };
  }
}

/** A save on its way back into play. */
export interface Continued {
  readonly match: Match;
  readonly save: Save;
  /** For the matches that follow it, since the save's own rules may be outdated. */
  readonly newestRules: Game;
}

/** `verifyReplay`, or a host's way to do the same without holding up its screen. */
export type Verifier = (game: Game, replay: Replay) => Match | Promise<Match>;

/** A save that does not verify is set aside. Throws a UserError. */
export async function continued(
  storage: Storage,
  opened: OpenedSave,
  rules: Game,
  newestRules: Game,
  verify: Verifier,
): Promise<Continued> {
  try {
    return { match: await verify(rules, opened.replay), save: opened.save, newestRules };
  } catch (error) {
    if (!(error instanceof ReplayMismatch)) throw error;
    storage.setSaveAside(opened.save, error.message);
    throw new UserError("the saved game is damaged");
  }
}

/** The same, with its rules loaded. `current` is the game as the player has it now, if that is known. */
export async function continueSave(
  { storage, registry }: { readonly storage: Storage; readonly registry: Registry },
  opened: OpenedSave,
  current?: Game,
  verify: Verifier = verifyReplay,
): Promise<Continued> {
  const { replay } = opened;
  const rules =
    current && isReplayOf(current, replay) ? current : await loadRulesOf(registry, replay);
  const listed = registry.games.find(({ id }) => id === replay.game);
  return continued(storage, opened, rules, current ?? (await listed?.load()) ?? rules, verify);
}

export function saveTitle(replay: Replay): string {
  return replay.title ?? replay.game;
}

/** How far the game has come, such as "Score 120, lines 4, level 1, 36 moves". */
export function saveProgress({ ending, inputs }: Replay): string {
  const { score, moves: _, ...others } = ending.figures;
  const figures = Object.entries(others).map(([name, value]) => `${name} ${grouped(value)}`);
  const moves = inputs.filter(({ input }) =>
    input.kind === "point" ? input.gesture && input.phase === "up" : input.kind !== "release",
  );
  const played = moves.length > 0 ? [counted(moves.length, "move")] : [];
  const hasNoScore = score === 0 && figures.length === 0 && played.length > 0;
  return [...(hasNoScore ? [] : [`Score ${grouped(score)}`]), ...figures, ...played].join(", ");
}

/**
 * What kind of game it is, such as "sprint" or "classic, 5x5, 2 players". A cartridge is told only by
 * its options, since listing saves must run nobody's code.
 */
export async function saveKind(registry: Registry, replay: Replay): Promise<string> {
  const family = registry.families.find(({ id }) => id === replay.game);
  const forPeople = (kind: string, people: number): string => {
    if (replay.players) return `${kind}, with the computer`;
    return people > 1 ? `${kind}, ${people} players` : kind;
  };
  const settings = Object.entries(replay.options).map((option) => option.join(" "));
  if (family) return forPeople(settings.join(", ") || family.title.toLowerCase(), replay.seats);
  try {
    const game = await loadRulesOf(registry, replay);
    const options = resolveOptions(game, replay.options);
    const people = replay.seats - (game.opponents?.(options) ?? 0);
    return forPeople(game.ranking(options)?.table ?? "practice", people);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
