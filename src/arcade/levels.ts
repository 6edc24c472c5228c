// A game's levels, and how far the player has come. Progress is nothing but each level's score table.
import { counted } from "../common/text.ts";
import { type Game, LEVEL_OPTION } from "../kernel/game.ts";
import { resolveOptions } from "../kernel/match.ts";
import type { OptionValues } from "../kernel/options.ts";
import { headlineFigure, type KeptResult, type Result, ranked } from "./scores.ts";
import type { Storage } from "./storage.ts";

/** A line of a level menu. Every level is open from the start. */
export interface LevelRow {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  /** Only for a level that has been won. */
  readonly best?: KeptResult;
}

/** Empty for a game without levels. Progress is kept apart for each choice of the other `options`. */
export function levelRows(storage: Storage, game: Game, options: OptionValues = {}): LevelRow[] {
  if (!game.levels) return [];
  const wins = storage.results(game.id).filter(({ won }) => won);
  return game.levels.map(({ name }, index) => {
    const number = index + 1;
    const ranking = game.ranking(resolveOptions(game, { ...options, [LEVEL_OPTION]: number }));
    return { number, name, best: ranking ? ranked(wins, ranking.table)[0] : undefined };
  });
}

/** Where a player goes on: the first level that is not won, or else the first of all. */
export function levelToPlay(rows: readonly LevelRow[]): number {
  return rows.find(({ best }) => !best)?.number ?? 1;
}

export function describeFigure(best: Result): string {
  if (best.by === "score") return counted(best.figures.score, "point");
  if (best.fewest === "moves") return counted(best.figures.moves ?? 0, "move");
  return [headlineFigure(best), best.fewest].join(" ").trim();
}

/** Such as "12 moves", "300 points, hinted" or "0:41.25". */
export function describeBest(best: Result): string {
  return best.isHinted ? `${describeFigure(best)}, hinted` : describeFigure(best);
}

/** Such as "3 of 10 levels done". */
export function describeProgress(rows: readonly LevelRow[]): string {
  return `${rows.filter(({ best }) => best).length} of ${counted(rows.length, "level")} done`;
}
