// Which results are worth keeping, and in what order.

import { clockTime, grouped } from "../common/text.ts";
import type { Figures, Game, Ranking } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { peopleAt } from "../runner/seating.ts";
import { PLAYER } from "./keyboard.ts";

const PLACES_IN_A_TABLE = 10;

/** Nobody wants the ten best ways through each level, and each would keep a replay. */
export function placesIn({ fewest }: Ranking): number {
  return fewest ? 1 : PLACES_IN_A_TABLE;
}

export interface Result extends Ranking {
  readonly game: string;
  readonly won: boolean;
  readonly isHinted?: boolean;
  readonly seconds: number;
  readonly figures: Figures;
}

/** A result that is in storage, with its replay. */
export interface KeptResult extends Result {
  readonly id: string;
  /** When it was played, in ISO 8601. */
  readonly date: string;
}

export interface ScoreTable {
  readonly name: string;
  /** Best first. */
  readonly results: readonly KeptResult[];
}

/** Null if the match does not compete: it is practice, had several players or a computer that was asked for, scored nothing, or is a race or a level not won. */
export function resultOf(match: Match): Result | null {
  const { game, setup, state, outcome, seconds } = match;
  const ranking = game.ranking(setup.options);
  if (!ranking || !outcome || peopleAt(match) > 1 || setup.players) return null;
  const won = outcome.winners.includes(PLAYER);
  const figures = game.figures(state, PLAYER);
  const counts = ranking.by === "time" || game.levels ? won : figures.score > 0;
  const hinted = match.isHinted && { isHinted: true };
  return counts ? { game: game.id, ...ranking, won, ...hinted, seconds, figures } : null;
}

/** Negative when `a` is the better. Any result without hints is better, and of equal scores, the quicker. */
function compare(a: Result, b: Result): number {
  const byScore = a.by === "score" ? b.figures.score - a.figures.score : 0;
  const byFewest = a.fewest ? (a.figures[a.fewest] ?? 0) - (b.figures[a.fewest] ?? 0) : 0;
  const byHints = Number(a.isHinted ?? false) - Number(b.isHinted ?? false);
  return byHints || byScore || byFewest || a.seconds - b.seconds;
}

/** A level keeps its table when an edit changes what it is ranked by, as from moves to a score. */
function isRankedAlike(a: Ranking, b: Ranking): boolean {
  return headlineName(a) === headlineName(b);
}

/** The results of one table, best first. The earlier of two equals stays ahead, and those of an outdated ranking come last. */
export function ranked(results: readonly KeptResult[], table: string): KeptResult[] {
  const byDate = results
    .filter((result) => result.table === table)
    .sort((a, b) => (a.date < b.date ? -1 : 1));
  const isCurrent = (result: Result): boolean => isRankedAlike(result, byDate.at(-1) ?? result);
  return [...byDate.filter(isCurrent).sort(compare), ...byDate.filter((each) => !isCurrent(each))];
}

/** The place, from 1, that a new result would take among `results`; null if it misses the table. */
export function placeOf(result: Result, results: readonly KeptResult[]): number | null {
  const ahead = ranked(results, result.table).filter(
    (other) => isRankedAlike(other, result) && compare(other, result) <= 0,
  );
  return ahead.length < placesIn(result) ? ahead.length + 1 : null;
}

export function scoreTables(results: readonly KeptResult[]): ScoreTable[] {
  const names = [...new Set(results.map((result) => result.table))].sort();
  return names.map((name) => ({
    name,
    results: ranked(results, name).slice(0, PLACES_IN_A_TABLE),
  }));
}

/** The name of a cartridge's table ends in a hash of its rules, as in "Catch (0b4b3c)". */
export function withoutRulesHash(table: string): string {
  return table.replace(/ \(\w+\)$/, "");
}

/** Cartridges share an id, so their tables are told apart by how their names begin. Those of earlier versions count. */
export function isTableOf({ source, title, levels, options }: Game, table: string): boolean {
  if (source === undefined || withoutRulesHash(table) === title) return true;
  const beginnings = Object.keys(options).map((name) => `${title}, ${name} `);
  return [...beginnings, ...(levels ? [`${title}: `] : [])].some((start) =>
    table.startsWith(start),
  );
}

/** What a result is ranked by: "score", "time", or a figure such as "moves". */
export function headlineName({ by, fewest }: Ranking): string {
  return fewest ?? by;
}

/** The figure that a result is ranked by. */
export function headlineFigure(result: Result): string {
  const name = headlineName(result);
  return name === "time" ? clockTime(result.seconds, 2) : grouped(result.figures[name] ?? 0);
}

/** All but the figure that the result is ranked by, as in "length 12, time 0:41". */
export function otherFigures(result: Result): string {
  const headline = headlineName(result);
  const counts = Object.entries(result.figures)
    .filter(([name, value]) => name !== headline && !(result.fewest && value === 0))
    .map(([name, value]) => `${name} ${grouped(value)}`);
  const time = headline === "time" ? [] : [`time ${clockTime(result.seconds)}`];
  return [...counts, ...time, ...(result.isHinted ? ["with hints"] : [])].join(", ");
}
