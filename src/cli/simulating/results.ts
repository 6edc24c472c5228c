// What `simulate` prints: a line for each game, and what the games add up to.
import { counted, grouped } from "../../common/text.ts";
import { inputCount, type Match } from "../../kernel/match.ts";
import { playerName } from "../../kernel/phrase.ts";
import type { Played } from "./play-out.ts";

type Counts = Readonly<Record<string, number>>;

/** How long the game has been, and the first seat's figures. */
function countsOf(match: Match): Counts {
  const { game, state, ticks } = match;
  return { ...(game.clock ? { ticks } : { moves: inputCount(match) }), ...game.figures(state, 0) };
}

function listed(counts: Counts): string {
  return Object.entries(counts)
    .map(([name, value]) => `${name} ${grouped(Math.round(value))}`)
    .join(", ");
}

export function progressLine(match: Match): string {
  return `seed ${match.setup.seed}: ${listed(countsOf(match))}`;
}

/** `seats` are who sat where, if that changes from game to game. */
export function jsonLine({ match }: Played, seats?: readonly string[]): string {
  const { setup, ticks, outcome } = match;
  const winners = outcome?.winners ?? [];
  return JSON.stringify({
    seed: setup.seed,
    ticks,
    ...countsOf(match),
    won: winners.includes(0),
    over: outcome !== null,
    winners: winners.map((seat) => seat + 1),
    seats,
  });
}

/** With `seats`, the line names the winners. Without, it says how the first seat did. */
export function textLine(
  { match }: Played,
  seats?: readonly string[],
  whyStopped?: string,
): string {
  const { setup, outcome } = match;
  const start = `Seed ${setup.seed}: ${listed(countsOf(match))}.`;
  if (!outcome) return `${start} Stopped${whyStopped ? `: ${whyStopped}` : ""}.`;
  if (!seats) return `${start} ${outcome.winners.includes(0) ? "Won" : "Lost"}. ${outcome.reason}`;
  const winners = outcome.winners.map((seat) => `${playerName(seat)} (${seats[seat]})`);
  const verdict = winners.length > 0 ? `Won by ${winners.join(" and ")}` : "Drawn";
  return `${start} ${verdict}. ${outcome.reason}`;
}

/** So many standard deviations hold 95% of a normal distribution. */
const Z = 1.959964;

/** Wilson's score interval at 95%, which stays sound for few games and for shares near 0 or 1. */
export function confidenceInterval(successes: number, trials: number): [low: number, high: number] {
  const middle = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const whole = trials + Z ** 2;
  return [Math.max(0, (middle - spread) / whole), Math.min(1, (middle + spread) / whole)];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export class Totals {
  games = 0;
  /** By place in the list of seats. */
  readonly #wins: number[] = [];
  readonly #sums: Record<string, number> = {};
  #draws = 0;
  #unfinished = 0;

  /** `places` has, for each seat, its player's place in the list. */
  add(match: Match, places: readonly number[]): void {
    this.games++;
    const winners = match.outcome?.winners;
    if (!winners) this.#unfinished++;
    else if (winners.length === 0) this.#draws++;
    for (const [seat, place] of places.entries())
      this.#wins[place] = (this.#wins[place] ?? 0) + Number(winners?.includes(seat) ?? false);
    for (const [name, value] of Object.entries(countsOf(match)))
      this.#sums[name] = (this.#sums[name] ?? 0) + value;
  }

  /** For a game that one plays alone. */
  summary(): string {
    const means = Object.entries(this.#sums).map(([name, sum]) => [name, sum / this.games]);
    return `Won ${this.#wins[0]} of ${counted(this.games, "game")}. On average: ${listed(Object.fromEntries(means))}.`;
  }

  /** `names` are in the order of the list. */
  table(names: readonly string[]): string {
    const row = (label: string, count: number): string[] => [
      label,
      grouped(count),
      percent(count / this.games),
      confidenceInterval(count, this.games).map(percent).join(" to "),
    ];
    const rows = [
      [`Of ${counted(this.games, "game")}`, "Count", "Share", "95% interval"],
      ...names.map((name, place) => row(`Wins of ${place + 1}, ${name}`, this.#wins[place] ?? 0)),
      ...(names.length > 1 ? [row("Draws", this.#draws)] : []),
      ...(this.#unfinished > 0 ? [row("Stopped", this.#unfinished)] : []),
    ];
    const widthOf = (column: number): number =>
      Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const padded = (cell: string, column: number): string =>
      column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
    return rows.map((cells) => cells.map(padded).join("  ")).join("\n");
  }
}
