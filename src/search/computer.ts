// Computer players and hints for any game without a clock, from its rules alone.
import type { Action, Bot, BotWishes, Game, Seat, Strength } from "../kernel/game.ts";
import { USUAL_STRENGTH } from "../kernel/game.ts";
import type { Hint, Lookahead } from "../kernel/lookahead.ts";
import type { Rng } from "../kernel/rng.ts";
import { hasKnownMoves, lookaheadOf } from "./lookahead.ts";
import { randomBot, randomPlay, thinkingBot } from "./random-bot.ts";
import { type Solution, type SolverProgress, solve } from "./solver.ts";
import { type Appraisal, appraise, promiseOf, type TreePlan } from "./tree-search.ts";

/** For one move, as a Lookahead counts it. */
const WORK: Readonly<Record<Strength, number>> = {
  easy: 150_000,
  medium: 4_000_000,
  hard: 40_000_000,
};

/** In a game with secrets, the work is shared among so many imagined states. */
const IMAGINED_STATES: Readonly<Record<Strength, number>> = { easy: 4, medium: 24, hard: 64 };

const HINT_LIMITS = { maxStates: 500_000, maxWork: 300_000_000 };

const PLAYS_AT_RANDOM = "This game has secrets, so the computer plays at random.";

/** Whether a state holds something that one of the seats has not been shown. */
export function keepsSecrets({ hasSecrets, isOpen, seats }: Game): boolean {
  return hasSecrets ?? (!isOpen && seats.max > 1);
}

/** Sure wins come first, the quickest ahead, and sure losses last, the slowest ahead. */
function rankOf(appraisal: Appraisal): [tier: number, within: number] {
  const { reward, turnsLeft } = appraisal;
  if (turnsLeft !== undefined && reward === 1) return [2, -turnsLeft];
  if (turnsLeft !== undefined && reward === 0) return [0, turnsLeft];
  return [1, promiseOf(appraisal)];
}

function bestOf(appraisals: readonly Appraisal[]): readonly Action[] | undefined {
  const isEachCertain = appraisals.every(({ turnsLeft }) => turnsLeft !== undefined);
  const ranked = appraisals
    .map((appraisal) => ({ ...appraisal, rank: rankOf(appraisal) }))
    .sort(
      (a, b) =>
        (isEachCertain ? b.reward - a.reward : 0) || b.rank[0] - a.rank[0] || b.rank[1] - a.rank[1],
    );
  return ranked[0]?.actions;
}

/** The real state may refuse what an imagined one took. A person would learn as much by trying. */
function isTaken(
  lookahead: Lookahead,
  actions: readonly Action[],
  { seat, rng }: TreePlan,
): boolean {
  const chance = rng.state;
  let node = lookahead.start;
  for (const action of actions) {
    node = lookahead.step(node, action, seat, rng);
    if (node === undefined) return false;
  }
  return node !== lookahead.start || rng.state !== chance;
}

/** The play that does best over several states that the seat cannot tell from the real one. */
function* bestInImagination(
  lookahead: Lookahead,
  plan: TreePlan,
  count: number,
): Generator<void, readonly Action[] | undefined> {
  const totals = new Map<string, { readonly actions: readonly Action[]; reward: number }>();
  for (let round = 0; round < count; round++) {
    const node = lookahead.imagine?.(lookahead.start, plan.seat, plan.rng);
    if (node === undefined) return undefined;
    const appraisals = yield* appraise(lookahead, node, {
      ...plan,
      work: plan.work / count,
      triesAll: true,
    });
    for (const { actions, reward } of appraisals) {
      const key = JSON.stringify(actions);
      totals.set(key, { actions, reward: reward + (totals.get(key)?.reward ?? 0) });
    }
    yield;
  }
  const ranked = [...totals.values()].sort((a, b) => b.reward - a.reward);
  return ranked.find(({ actions }) => isTaken(lookahead, actions, plan))?.actions;
}

function* quietly(
  search: Generator<SolverProgress, Solution>,
  stopsAtChance: boolean,
): Generator<void, Solution | undefined> {
  for (let progress = search.next(); ; progress = search.next()) {
    if (stopsAtChance && progress.value.metChance) return undefined;
    if (progress.done) return progress.value;
    yield;
  }
}

/** The first move of the shortest win, in a puzzle without chance. */
function* firstOfSolution(
  lookahead: Lookahead,
  work: number,
): Generator<void, Action[] | undefined> {
  const solution = yield* quietly(solve(lookahead, 0, { ...HINT_LIMITS, maxWork: work }), true);
  return solution?.result === "won" ? (solution.steps.slice(0, 1) as Action[]) : undefined;
}

/** For a game of turns, or for one player, that has no clock. */
function searchingBot<State>(game: Game<State>, seat: Seat, wishes?: BotWishes): Bot<State> {
  const { strength = USUAL_STRENGTH, seats = game.seats.min } = wishes ?? {};
  const hasSecrets = keepsSecrets(game);
  if (hasSecrets && !game.imagine) return randomBot(game, seat, PLAYS_AT_RANDOM);
  /** Once the solver has failed in a game for one, it is not tried again at every move. */
  let isWorthSolving = seats === 1;

  function* search(state: State, rng: Rng): Generator<void, readonly Action[] | undefined> {
    const lookahead = lookaheadOf(game, state, { isHurried: true });
    const joinsActions = seats > 1 && !game.legalMoves;
    const plan = { seats, seat, work: WORK[strength], joinsActions, rng };
    if (hasSecrets) return yield* bestInImagination(lookahead, plan, IMAGINED_STATES[strength]);
    const solved = isWorthSolving ? yield* firstOfSolution(lookahead, WORK.hard) : undefined;
    isWorthSolving = solved !== undefined;
    return solved ?? bestOf(yield* appraise(lookahead, lookahead.start, plan));
  }

  return thinkingBot(function* (state, rng) {
    return (yield* search(state, rng)) ?? (yield* randomPlay(game, state, seat, rng));
  });
}

function* hintFor<State>(game: Game<State>, state: State, rngState: number): Generator<void, Hint> {
  const lookahead = lookaheadOf(game, state, { isHurried: true });
  const solution = (yield* quietly(solve(lookahead, rngState, HINT_LIMITS), false)) as Solution;
  if (solution.result !== "won") return { result: solution.result };
  return { result: "won", moves: solution.steps as Action[] };
}

const searchingBots = new WeakSet<NonNullable<Game["bot"]>>();

/** Whether its author wrote it a bot, and not `withSearch`. */
export function hasOwnBot({ bot }: Game): boolean {
  return bot !== undefined && !searchingBots.has(bot);
}

/** Gives a game that has no clock whatever it lacks of these: a computer player and, if it is a puzzle, hints. */
export function withSearch<Rules extends Game>(game: Rules, { hasHints = true } = {}): Rules {
  if (game.clock || !hasKnownMoves(game)) return game;
  const isForOne = game.seats.max === 1;
  const bot: Game["bot"] = (seat, _, wishes) => searchingBot(game, seat, wishes);
  const hint: Game["hint"] = (state, rngState) => hintFor(game, state, rngState);
  searchingBots.add(bot);
  return {
    ...((isForOne || game.turn) && { bot }),
    ...(isForOne && hasHints && !keepsSecrets(game) && { hint }),
    ...game,
  };
}
