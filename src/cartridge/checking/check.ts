// Looks for faults in a cartridge by playing it at random.
import { LEVEL_OPTION } from "../../kernel/game.ts";
import { applyInputs, type Match, startMatch, tickMatch } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { MAX_SEED, Rng } from "../../kernel/rng.ts";
import type { Cartridge } from "../cartridge.ts";
import { type CartridgeState, positionOf } from "../state.ts";
import { RandomPlayer, type Step } from "./random-player.ts";
import { shortest } from "./shorten.ts";

type Played = Match<CartridgeState>;

export interface CheckPlan {
  /** Of the first game. The others follow on. */
  readonly seed: number;
  readonly games: number;
  /** Ticks and inputs together, in one game. */
  readonly maxSteps: number;
  /** Is given each game as it stands at its end, without the steps that were taken back. */
  readonly afterGame?: (start: Played, steps: readonly Step[]) => void;
}

export const USUAL_PLAN: CheckPlan = { seed: 1, games: 20, maxSteps: 1000 };

export interface Failure {
  readonly match: Played;
  readonly steps: readonly Step[];
  /** How many there were before they were shortened. */
  readonly stepsBefore: number;
}

export interface CheckResult {
  games: number;
  ticks: number;
  /** The inputs that the game took. */
  moves: number;
  endings: number;
  bestScore: number;
  /** Of the first game that failed. */
  failure?: Failure;
}

/** After an ending, play goes back by up to one of these numbers of steps. */
const RETREATS = [2, 4, 4, 8, 8, 16, 64];

export function afterStep(match: Played, step: Step): Played {
  return step === "tick" ? tickMatch(match) : applyInputs(match, [step]);
}

/** Gives the steps that had an effect, and where they lead. */
function replayed(start: Played, steps: readonly Step[]): Omit<Failure, "stepsBefore"> {
  let match = start;
  const effective = steps.filter((step) => {
    const before = match;
    match = afterStep(before, step);
    return match !== before;
  });
  return { match, steps: effective };
}

/** Where the fuel or the memory runs out is a matter of chance. */
function faultOf({ state }: Played): string | undefined {
  const report = positionOf(state).error?.report;
  if (report?.kind !== "runtime") return report?.kind;
  return `${report.position?.line}:${report.position?.column}`;
}

function shortened(start: Played, failing: Played, steps: readonly Step[]): Failure {
  const fewest = shortest(steps, (tried) => {
    const result = replayed(start, tried);
    return faultOf(result.match) === faultOf(failing) ? result.steps : undefined;
  });
  return { ...replayed(start, fewest), stepsBefore: steps.length };
}

/** Random play soon loses. Taking back the last steps lets it reach the later parts of a game. */
function explore(
  start: Played,
  player: RandomPlayer,
  { maxSteps, afterGame }: CheckPlan,
  totals: CheckResult,
): void {
  const steps: Step[] = [];
  /** The matches before the last steps. */
  const recent: Played[] = [];
  let match = start;
  for (let tries = 0; tries < maxSteps && !match.outcome; tries++) {
    const step = player.choose(match);
    const later = step ? afterStep(match, step) : match;
    if (!step || later === match) continue;
    player.noteAccepted(step);
    steps.push(step);
    if (recent.push(match) > Math.max(...RETREATS)) recent.shift();
    match = later;
    totals[step === "tick" ? "ticks" : "moves"]++;
    totals.bestScore = Math.max(totals.bestScore, ...match.state.scores);
    if (!match.outcome || match.outcome.error) continue;
    totals.endings++;
    const back = Math.min(1 + player.rng.below(player.rng.pick(RETREATS)), recent.length);
    steps.length -= back;
    match = recent.splice(-back)[0] as Played;
  }
  afterGame?.(start, steps);
  if (match.outcome?.error) totals.failure = shortened(start, match, steps);
}

/** The levels in turn. The other options have their defaults in the first game, and are then drawn by lot. */
function optionsFor({ options, levels = [] }: Cartridge, game: number, seed: number): OptionValues {
  const rng = new Rng(seed);
  const values = Object.entries(options).map(([name, option]) => {
    if (name === LEVEL_OPTION) return [name, 1 + (game % levels.length)];
    if (game > 0 && option.kind === "choice") return [name, rng.pick(option.choices)];
    if (game > 0 && option.kind === "integer")
      return [name, rng.pick([option.min, option.default, option.max])];
    return [name, option.default];
  });
  return Object.fromEntries(values);
}

export function checkCartridge(cartridge: Cartridge, plan: CheckPlan): CheckResult {
  const totals: CheckResult = { games: 0, ticks: 0, moves: 0, endings: 0, bestScore: 0 };
  const { min, max } = cartridge.seats;
  for (; totals.games < plan.games && !totals.failure; totals.games++) {
    const seed = (plan.seed + totals.games) % (MAX_SEED + 1);
    const seats = min + (seed % (max - min + 1));
    const options = optionsFor(cartridge, totals.games, seed);
    const start = startMatch(cartridge, { seed, seats, options });
    // Not the match's own numbers, or the player's choices would follow the game's.
    explore(start, new RandomPlayer(cartridge, new Rng(~seed)), plan, totals);
  }
  return totals;
}
